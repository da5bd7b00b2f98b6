import { areaOf, type Box, containsCenter, heightOf, overlapX, overlapY, sharedArea, widthOf } from '../model/box.ts';
import type { PageGeometry } from '../model/geometry.ts';

/** The share of the page under images. A scan can come in strips, so they are added up. */
export function imageCover({ images, width, height }: PageGeometry): number {
  const page = { x0: 0, y0: 0, x1: width, y1: height };
  return images.reduce((area, image) => area + sharedArea(image, page), 0) / areaOf(page);
}

/** The resolution of the finest image that is large enough to hold the text, when images make up the page. */
export function scanResolution(page: PageGeometry): number | undefined {
  if (imageCover(page) < 0.5) return undefined;
  const largest = page.images.reduce((area, image) => Math.max(area, areaOf(image)), 0);
  return page.images.reduce((dpi, image) => (areaOf(image) >= largest / 4 ? Math.max(dpi, image.dpi) : dpi), 0);
}

/** Shares of the page's sides that are margin, where stamps and Bates numbers go. */
const MARGIN = { side: 0.08, end: 0.12 };
/** In points: larger type over a scan is a watermark. */
const MAX_BODY_SIZE = 30;

/** Characters that stand where body text does, and look like it. */
export function bodyCharacters({ spans, width, height }: PageGeometry): number {
  const [side, end] = [MARGIN.side * width, MARGIN.end * height];
  const body = { x0: side, y0: end, x1: width - side, y1: height - end };
  return spans
    .filter((span) => span.style.angle % 90 === 0 && span.style.size <= MAX_BODY_SIZE && containsCenter(body, span))
    .reduce((count, span) => count + span.text.length, 0);
}

/** In points: the heights that a letter, a word or a line drawn as a path can have. */
const TEXT_HEIGHT = { min: 2.5, max: 60 };

export const isTextSized = (box: Box): boolean => heightOf(box) >= TEXT_HEIGHT.min && heightOf(box) <= TEXT_HEIGHT.max;

/** Drawings that stand beside the one before, as letters do. The marks of a chart overlap, stand apart or are all alike. */
export function outlinedLetters({ drawings }: PageGeometry): number {
  let letters = 0;
  for (let index = 1; index < drawings.length; index++) {
    const [before, box] = [drawings[index - 1]!, drawings[index]!];
    if (!isTextSized(box) || !isTextSized(before) || Math.abs(widthOf(box) - widthOf(before)) < 0.01) continue;
    const [low, gap] = [Math.min(heightOf(box), heightOf(before)), -overlapX(before, box)];
    if (overlapY(before, box) > 0.6 * low && gap > -0.15 * low && gap < low) letters++;
  }
  return letters;
}
