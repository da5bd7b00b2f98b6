import type * as Canvas from '@napi-rs/canvas';
import type { OpenFile, OpenOptions } from '@pdfx/core';
import { imageMeta } from 'image-meta';
import { load } from '../render/load.ts';
import { asShown, damagedImage, onSheet, openPictures, requireFewerPixels } from './pictures.ts';

export function isPhoto([first, second, third]: Uint8Array): boolean {
  return (first === 0x89 && second === 0x50 && third === 0x4e) || (first === 0xff && second === 0xd8 && third === 0xff);
}

/** In pixels, as the picture is shown. Only its header is read. */
function sizeOf(bytes: Uint8Array): [number, number] {
  try {
    const { width, height, orientation } = imageMeta(bytes);
    if (width && height) return asShown(width, height, orientation);
  } catch {}
  throw damagedImage();
}

/** The decoder applies the EXIF orientation. */
async function draw(bytes: Uint8Array, width: number, height: number): Promise<Uint8Array> {
  const { createCanvas, loadImage } = (await load('@napi-rs/canvas')) as typeof Canvas;
  const image = await loadImage(bytes).catch(() => Promise.reject(damagedImage()));
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return new Uint8Array(canvas.data());
}

/** A PNG or JPEG as a file of one scanned page. */
export function openPhoto(bytes: Uint8Array, { limits }: OpenOptions): OpenFile {
  const size = sizeOf(bytes);
  requireFewerPixels(size[0] * size[1], limits);
  return openPictures(1, () => ({ ...onSheet(size), draw: (columns, rows) => draw(bytes, columns, rows) }), limits);
}
