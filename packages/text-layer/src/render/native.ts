/** Work on images that native code does ten times as fast. */
import { greysOf, type PageImage } from '@pdfx/core/internal';
import type { Sharp, default as sharp } from 'sharp';
import { Codecs, type EncodedImage, jpegFrame, type Samples, sampledSize } from '../pdfjs/codecs.ts';
import { load } from './load.ts';

type Grey = Omit<PageImage, 'dpi'>;

export const loadSharp = async (): Promise<typeof sharp> =>
  ((await load('sharp')) as { default: typeof sharp }).default;

export const isJpeg = ({ bytes }: EncodedImage): boolean => bytes[0] === 0xff && bytes[1] === 0xd8;

/** sharp's own `greyscale` goes through linear light, which takes three times as long as decoding. */
async function pixelsOf(
  image: Sharp,
  isGrey: boolean,
  width: number,
  height: number,
  fit: 'fill' | 'inside',
): Promise<Grey> {
  const resized = image.resize(width, height, { fit, withoutEnlargement: fit === 'inside' });
  const { data, info } = await (isGrey ? resized.toColourspace('b-w') : resized.ensureAlpha())
    .raw()
    .toBuffer({ resolveWithObject: true });
  // Always a copy, since memory that native code owns cannot be handed to another thread.
  return { data: isGrey ? new Uint8Array(data) : greysOf(data), width: info.width, height: info.height };
}

/** At a size (`fill`), or at most at that size (`inside`). */
export async function loadGreyJpeg(
  bytes: Uint8Array,
  width: number,
  height: number,
  fit: 'fill' | 'inside',
): Promise<Grey> {
  const open = await loadSharp();
  const image = open(bytes, { failOn: 'error', limitInputPixels: false, ignoreIcc: true });
  return pixelsOf(image, jpegFrame(bytes)?.components === 1, width, height, fit);
}

/** A pixel more or less is the rounding of the page's size, and no reason to blur the image. */
export async function resizeGrey(image: Grey, width: number, height: number): Promise<Grey> {
  if (Math.abs(image.width - width) <= 1 && Math.abs(image.height - height) <= 1) return image;
  const open = await loadSharp();
  const raw = { width: image.width, height: image.height, channels: 1 } as const;
  return pixelsOf(open(image.data, { raw, limitInputPixels: false }), true, width, height, 'fill');
}

/** A smaller JPEG is decoded in JavaScript before the native decoder has loaded. */
const PIXELS_WORTH_LOADING = 500_000;
/** With more, a JPEG holds inks, which its decoders read in different ways. */
const RGB_COMPONENTS = 3;

/** The codecs of a reader that may load native code. */
export class NativeCodecs extends Codecs {
  override async decode(image: EncodedImage): Promise<Samples> {
    const frame = jpegFrame(image.bytes);
    if (!frame || frame.components! > RGB_COMPONENTS || frame.width * frame.height < PIXELS_WORTH_LOADING)
      return super.decode(image);
    const { width, height } = sampledSize(frame);
    return loadGreyJpeg(image.bytes, width, height, 'fill').then(
      (grey) => ({ ...grey, bits: 8, components: 1 }),
      // pdf.js makes what it can of a damaged image.
      () => super.decode(image),
    );
  }
}
