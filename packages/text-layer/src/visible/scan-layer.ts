import { type Box, heightOf, type PageImage, type Span, widthOf } from '@pdfx/core';

/** Enough to tell print from a black box and from bare paper. */
export const SCAN_CHECK_DPI = 72;

// Grey levels.
const DARK = 80;
/** Paper, with its grain, varies by less than this; the faintest print varies by more. */
const BLANK_RANGE = 20;

// In ems.
/** Transcripts are placed loosely, so ink is looked for this far around a word. */
const SLACK = 0.15;
/** The part of a word's height, at its top and at its bottom, that a box over it may miss. */
const EDGE = 0.25;
/** No letters are solid for this long. */
const SOLID_LENGTH = 0.9;

function pixelsOf({ width, height, dpi }: PageImage, { x0, y0, x1, y1 }: Box, growX: number, growY: number): Box {
  const pixel = (points: number, limit: number): number =>
    Math.min(limit, Math.max(0, Math.round((points * dpi) / 72)));
  return {
    x0: pixel(x0 - growX, width),
    y0: pixel(y0 - growY, height),
    x1: pixel(x1 + growX, width),
    y1: pixel(y1 + growY, height),
  };
}

function greyRange(
  { data, width }: PageImage,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
): { darkest: number; lightest: number } {
  let darkest = 255;
  let lightest = 0;
  for (let y = y0; y < y1; y++) {
    for (let at = y * width + x0, end = y * width + x1; at < end; at++) {
      darkest = Math.min(darkest, data[at]!);
      lightest = Math.max(lightest, data[at]!);
    }
  }
  return { darkest, lightest };
}

/** Some stretch of the word is black from top to bottom, and for longer than any letter is. */
function isBlackedOut(image: PageImage, span: Span): boolean {
  const level = span.style.angle % 180 < 45 || span.style.angle % 180 > 135;
  const inset = -EDGE * (level ? heightOf(span) : widthOf(span));
  const { x0, y0, x1, y1 } = level ? pixelsOf(image, span, 0, inset) : pixelsOf(image, span, inset, 0);
  const length = level ? x1 - x0 : y1 - y0;
  const needed = Math.min(length, (SOLID_LENGTH * span.style.size * image.dpi) / 72);
  let solid = 0;
  for (let step = 0; step < length && solid < needed; step++) {
    const slice = level
      ? greyRange(image, x0 + step, y0, x0 + step + 1, y1)
      : greyRange(image, x0, y0 + step, x1, y0 + step + 1);
    solid = slice.lightest <= DARK && slice.darkest <= slice.lightest ? solid + 1 : 0;
  }
  return length > 0 && solid >= needed;
}

/** What the image shows where its transcript has a word. */
export function inkUnder(image: PageImage, span: Span): 'print' | 'black' | 'blank' {
  if (isBlackedOut(image, span)) return 'black';
  const slack = SLACK * span.style.size;
  const { x0, y0, x1, y1 } = pixelsOf(image, span, slack, slack);
  const { darkest, lightest } = greyRange(image, x0, y0, x1, y1);
  return lightest - darkest < BLANK_RANGE ? 'blank' : 'print';
}
