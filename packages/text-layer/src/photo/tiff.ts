import { type Limits, type OpenFile, type OpenOptions, PdfxError } from '@pdfx/core/internal';
import type { Sharp } from 'sharp';
import { loadSharp } from '../render/native.ts';
import { asShown, damagedImage, onSheet, openPictures, type Picture, requireFewerPixels } from './pictures.ts';

/** Either byte order, and BigTIFF. */
export const isTiff = (bytes: Uint8Array): boolean =>
  /^(II[*+]\0|MM\0[*+])/.test(String.fromCharCode(...bytes.subarray(0, 4)));

const damaged = (): Promise<never> => Promise.reject(damagedImage());
const undecodable = (): Promise<never> =>
  Promise.reject(new PdfxError('DAMAGED_PDF', 'The image is damaged, or has a compression that cannot be read.'));

/** A fax's pixels can be twice as high as they are wide. sharp tells only one resolution, but writes both to a PNG. */
async function pixelHeight(page: Sharp): Promise<number> {
  const corner = { left: 0, top: 0, width: 1, height: 1 };
  const png = await page.clone().extract(corner).keepMetadata().png().toBuffer().catch(undecodable);
  const resolutions = png.indexOf('pHYs') + 'pHYs'.length;
  const ratio = png.readUInt32BE(resolutions) / png.readUInt32BE(resolutions + 4);
  return Number.isFinite(ratio) && ratio > 0 ? ratio : 1;
}

async function pictureOf(page: Sharp, limits: Limits): Promise<Picture> {
  const { width: columns, height: rows, orientation } = await page.metadata().catch(damaged);
  requireFewerPixels(columns * rows, limits);
  return {
    ...onSheet(asShown(columns, rows * (await pixelHeight(page)), orientation)),
    draw(width, height) {
      const upright = page.autoOrient().flatten({ background: 'white' });
      return upright
        .resize(width, height, { fit: 'fill' })
        .toColourspace('srgb')
        .ensureAlpha()
        .raw()
        .toBuffer()
        .catch(undecodable);
    },
  };
}

/** Each image of a TIFF is a scanned page. */
export async function openTiff(bytes: Uint8Array, { limits }: OpenOptions): Promise<OpenFile> {
  const sharp = await loadSharp();
  // Scanners write tags of their own, which libtiff warns of.
  const open = (pageNum: number): Sharp =>
    sharp(bytes, { page: pageNum - 1, failOn: 'error', limitInputPixels: false });
  const { pages = 1 } = await open(1).metadata().catch(damaged);
  return openPictures(pages, (pageNum) => pictureOf(open(pageNum), limits), limits);
}
