import type { PageImage } from '@pdfx/core';
import type { EncodedImage } from '../pdfjs/codecs.ts';
import { load } from './load.ts';

export const isJpeg = ({ bytes }: EncodedImage): boolean => bytes[0] === 0xff && bytes[1] === 0xd8;

/** Decodes natively, ten times as fast as pdf.js, to a size (`fill`) or to at most that size (`inside`). */
export async function loadGreyJpeg(
  bytes: Uint8Array,
  width: number,
  height: number,
  fit: 'fill' | 'inside',
): Promise<Omit<PageImage, 'dpi'>> {
  const { default: sharp } = (await load('sharp')) as typeof import('sharp');
  const { data, info } = await sharp(bytes, { failOn: 'error', limitInputPixels: false, ignoreIcc: true })
    .resize(width, height, { fit, withoutEnlargement: fit === 'inside', kernel: 'cubic' })
    .toColourspace('b-w')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}
