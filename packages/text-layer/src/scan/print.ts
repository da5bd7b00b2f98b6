import { type Box, heightOf, isSquare, widthOf } from '@pdfx/core/internal';

/** The grey at a point of the page, from 0 (black) to 255. */
export type Greys = (x: number, y: number) => number;

/** In points: the steps between samples. Small print has strokes this far apart, and several rows cross each line. */
const STEP = { along: 0.5, across: 2.5, acrossLine: 0.75 };
/** In samples: a stretch of a few letters. */
const STRETCH = 48;
/** A picture is sampled more thinly when it would take more stretches than this. */
const MAX_STRETCHES = 3000;
/** In grey levels: how far ink stands out from its ground, and how even that is. Only paper has a grain. */
const DARK_INK = { contrast: 50, grain: 14 };
const LIGHT_INK = { contrast: 100, grain: 4 };
/** Paper is no darker, even in a shadow. */
const DARKEST_PAPER = 130;
/** At least this share of a stretch through print is bare ground. The texture of a photograph leaves none. */
const MIN_GROUND = 0.3;
/** The strokes that a stretch crosses in a word, in a label such as "1.", and in one as square as a bullet, such as "(a)". */
const MIN_STROKES = { word: 4, label: 2, square: 3 };
/** A picture holds print when this many of its stretches, and this share of those with any contrast, cross words. */
const MIN_PRINT = { stretches: 7, share: 0.03 };

/** How many strokes a stretch crosses on an even ground, light or dark; `undefined` when it has no contrast. */
function strokesIn(greys: Uint8Array): number | undefined {
  const [darkest, lightest] = [Math.min(...greys), Math.max(...greys)];
  if (lightest - darkest < DARK_INK.contrast) return undefined;
  const isGround = (ground: number, { contrast, grain }: typeof DARK_INK): boolean =>
    lightest - darkest >= contrast &&
    greys.filter((grey) => Math.abs(grey - ground) <= grain).length >= MIN_GROUND * greys.length;
  const isOnPaper = lightest >= DARKEST_PAPER && isGround(lightest, DARK_INK);
  if (!isOnPaper && !isGround(darkest, LIGHT_INK)) return 0;
  const ground = isOnPaper ? lightest : darkest;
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
      const strokes = strokesIn(greys.subarray(0, Math.ceil((box.x1 - left) / STEP.along)));
      if (strokes === undefined) continue;
      if (isLabel && strokes >= (isSquare(box) ? MIN_STROKES.square : MIN_STROKES.label)) return true;
      contrasted++;
      if (strokes >= MIN_STROKES.word) printed++;
    }
  }
  return printed >= Math.max(MIN_PRINT.stretches, MIN_PRINT.share * contrasted);
}
