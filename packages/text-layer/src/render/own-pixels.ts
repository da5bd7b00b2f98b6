import type { PageImage } from '@pdfx/core';
import type { Shape } from '../content/canvas.ts';
import type { PaintedPage } from '../page/paint-page.ts';
import { type Codecs, type EncodedImage, pixelsOf } from '../pdfjs/codecs.ts';
import { asName, listAt, nameAt, numberAt } from '../pdfjs/objects.ts';
import { salvageBytes } from '../pdfjs/streams.ts';
import { isJpeg, loadGreyJpeg, resizeGrey } from './native.ts';

const POINTS_AN_INCH = 72;
/** In points: scanners round the size of the page. */
const FIT = 0.75;
const WHITE = 255;

/** The image of a page that shows nothing else, upright and from edge to edge. */
function soleImage({ page, frame, painter: { canvas, losses } }: PaintedPage): Shape | undefined {
  const [shape, other] = canvas.shapes;
  const showsText = canvas.runs.some(({ style }) => style.opacity > 0);
  if (!shape?.placement || other || showsText || losses.size > 0 || listAt(page, 'Annots').length > 0) return undefined;
  const { a, b, c, d, e, f } = shape.placement.ctm;
  const { x1, y1 } = frame.box;
  const sides = [b, c, e, f + d, a - x1, f - y1, shape.x0, shape.y0, shape.x1 - x1, shape.y1 - y1];
  const isPlain = shape.solid && !shape.outline && shape.opacity === 1 && !shape.blended;
  return isPlain && sides.every((off) => Math.abs(off) <= FIT) ? shape : undefined;
}

async function loadBilevel(image: EncodedImage, codecs: Codecs): Promise<Omit<PageImage, 'dpi'>> {
  const { data: bits, width, height } = await codecs.decode(image);
  const ink = listAt(image.dict, 'Decode')[0] === 1 ? 0xff : 0;
  const rowBytes = Math.ceil(width / 8);
  const data = new Uint8Array(width * height).fill(WHITE);
  for (let y = 0; y < height; y++) {
    for (let column = 0; column < rowBytes; column++) {
      const paper = (bits[y * rowBytes + column] ?? ~ink) ^ ink;
      if ((paper & 0xff) === 0xff) continue;
      for (let x = 8 * column, bit = 0x80; bit > 0 && x < width; x++, bit >>= 1)
        if (!(paper & bit)) data[y * width + x] = 0;
    }
  }
  return { data, width, height };
}

/**
 * A scanned page straight from its JPEG or its black and white image, which spares loading the renderer and drawing
 * in colour. `undefined` for any other page.
 */
export async function ownPixels(
  painted: PaintedPage,
  dpi: number,
  codecs: Codecs,
  maxPixels: number,
): Promise<PageImage | undefined> {
  const stream = soleImage(painted)?.placement?.stream;
  if (!stream) return undefined;
  const { dict } = stream;
  const image = { dict, bytes: salvageBytes(stream).bytes };
  const { x1, y1 } = painted.frame.box;
  const [width, height] = [x1, y1].map((points) => Math.max(1, Math.floor((points * dpi) / POINTS_AN_INCH + 1e-6))) as [
    number,
    number,
  ];
  if (Math.max(pixelsOf(image), width * height) > maxPixels) return undefined;
  const space = nameAt(dict, 'ColorSpace') ?? asName(listAt(dict, 'ColorSpace')[0]);
  if (isJpeg(image) && !dict.has('Decode') && ['DeviceGray', 'DeviceRGB', 'ICCBased'].includes(space ?? ''))
    return { ...(await loadGreyJpeg(image.bytes, width, height, 'fill')), dpi };
  if (space !== 'DeviceGray' || numberAt(dict, 'BitsPerComponent') !== 1) return undefined;
  return { ...(await resizeGrey(await loadBilevel(image, codecs), width, height)), dpi };
}
