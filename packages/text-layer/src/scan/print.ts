import { type Box, heightOf, widthOf } from '@pdfx/core/internal';

/** The grey at a point of the page, from 0 (black) to 255. */
export type Greys = (x: number, y: number) => number;

/** In points: the steps between samples. Small print has strokes this far apart, and several rows cross each line. */
const STEP = { along: 0.5, across: 2.5, acrossLine: 0.75 };
/** In samples: a stretch of a few letters. */
const STRETCH = 48;
/** A picture is sampled more thinly when it would take more stretches than this. */
const MAX_STRETCHES = 3000;
/** In grey levels: how far ink stands out from its ground, and how even the ground is. */
const CONTRAST = 50;
const GRAIN = 14;
/** At least this share of a stretch through print is bare ground. The texture of a photograph leaves none. */
const MIN_GROUND = 0.3;
/** A stretch through a word crosses this many strokes; one through a short label, such as "1.", the second number. */
const MIN_STROKES = { word: 4, label: 2 };
/** A picture holds print when this many of its stretches, and this share of those with any contrast, cross words. */
const MIN_PRINT = { stretches: 8, share: 0.06 };

/** How many strokes a stretch crosses on an even ground, light or dark; `undefined` when it has no contrast. */
function strokesIn(greys: Uint8Array): number | undefined {
  const [darkest, lightest] = [Math.min(...greys), Math.max(...greys)];
  if (lightest - darkest < CONTRAST) return undefined;
  const evenAt = (ground: number): number => greys.filter((grey) => Math.abs(grey - ground) <= GRAIN).length;
  const ground = evenAt(lightest) >= evenAt(darkest) ? lightest : darkest;
  if (evenAt(ground) < MIN_GROUND * greys.length) return 0;
  const isInk = (grey = ground): boolean => Math.abs(grey - ground) > (lightest - darkest) / 3;
  return greys.filter((grey, at) => isInk(grey) && !isInk(greys[at - 1])).length;
}

/** Whether a picture looks like print, and not like a photograph, a bullet or an empty frame. It takes a few milliseconds. */
export function looksLikePrint(box: Box & { inline: boolean }, greyAt: Greys): boolean {
  const length = STRETCH * STEP.along;
  const stretchesARow = Math.ceil(widthOf(box) / length);
  const rowStep = Math.max(box.inline ? STEP.acrossLine : STEP.across, (heightOf(box) * stretchesARow) / MAX_STRETCHES);
  const isLabel = box.inline && stretchesARow <= 2;
  const greys = new Uint8Array(STRETCH);
  let [contrasted, printed] = [0, 0];
  for (let y = box.y0 + rowStep / 2; y < box.y1; y += rowStep) {
    for (let left = box.x0; left < box.x1; left += length) {
      for (let at = 0; at < STRETCH; at++) greys[at] = greyAt(left + at * STEP.along, y);
      const strokes = strokesIn(greys);
      if (strokes === undefined) continue;
      if (isLabel && strokes >= MIN_STROKES.label) return true;
      contrasted++;
      if (strokes >= MIN_STROKES.word) printed++;
    }
  }
  return printed >= Math.max(MIN_PRINT.stretches, MIN_PRINT.share * contrasted);
}
