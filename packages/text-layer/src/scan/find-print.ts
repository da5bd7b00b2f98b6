import { type Box, containsCenter, type Limits } from '@pdfx/core/internal';
import type { Shape } from '../content/canvas.ts';
import type { Codecs, EncodedImage, Samples } from '../pdfjs/codecs.ts';
import { isJpeg, loadGreyJpeg } from '../render/native.ts';
import { composePictures, greyAt } from './picture.ts';
import { looksLikePrint } from './print.ts';

/** In pixels: the longer side of a picture that fills a page at 170 dpi, at which small print still has its strokes. */
const ENOUGH = 2000;

/** The pictures whose own pixels look like print. One that cannot be decoded here is left to the renderer and OCR. */
export async function findPrint<Picture extends Box & { inline: boolean }>(
  pictures: readonly Picture[],
  shapes: readonly Shape[],
  codecs: Codecs,
  limits: Limits,
): Promise<Picture[]> {
  const decode = async (image: EncodedImage): Promise<Samples> =>
    isJpeg(image)
      ? { ...(await loadGreyJpeg(image.bytes, ENOUGH, ENOUGH, 'inside')), bits: 8, components: 1 }
      : codecs.decode(image);
  const printed: Picture[] = [];
  for (const picture of pictures) {
    let failed = false;
    const own = shapes.filter((shape) => shape.kind === 'image' && containsCenter(picture, shape));
    const layers = await composePictures(own, { decode }, limits, () => {
      failed = true;
    });
    if (failed || layers.length < own.length || looksLikePrint(picture, (x, y) => greyAt(layers, x, y)))
      printed.push(picture);
  }
  return printed;
}
