/** Where the bars go. On a scan, the boxes of words only come near their print, so the pixels have the last word. */
import { type Box, centerX, centerY, containsCenter, heightOf, widened, widthOf } from '@pdfx/core/internal';
import type { PageEvidence } from './evidence.ts';
import { eachRow, pixelsAPoint, type Size } from './pixels.ts';

export interface Scan extends Size {
  greys: Uint8Array;
  /** The shade of its paper. */
  paper: number;
}

/** In points. Print reaches outside its box, and typed text only with its accents. */
const MARGIN = { print: 2, type: 0.7 };
/** Shades below the paper's from which a pixel is part of a letter. */
const PRINT_CONTRAST = 80;
/** A scan's text layer lies on its print when this share of the gaps between its words is clear, out of this many at least. */
const CLEAR_GAPS = { share: 0.9, least: 8 };
// In heights of a word.
/** Letters stand closer than this, and words further apart. */
const LETTER_GAP = 0.18;
/** OCR can miss this much of a word's end. */
const MAX_MISSED = 2;

function hasPrint(scan: Scan, box: Box): boolean {
  let found = false;
  eachRow(scan, box, (start, end) => {
    found ||= scan.greys.subarray(start, end).some((shade) => shade < scan.paper - PRINT_CONTRAST);
  });
  return found;
}

/** The middle half of a word's height, from `x0` to `x1`. */
const bandOf = (word: Box, x0: number, x1: number): Box => ({
  x0,
  x1,
  y0: centerY(word) - heightOf(word) / 4,
  y1: centerY(word) + heightOf(word) / 4,
});

/** A scan's invisible text is often spread evenly over its line, and a value may then stand anywhere on that line. */
function liesOnPrint(words: readonly Box[], scan: Scan): boolean {
  const gaps = words.slice(1).flatMap((next, index) => {
    const word = words[index]!;
    const gap = bandOf(word, Math.min(word.x1, next.x1), Math.max(word.x0, next.x0));
    return Math.abs(centerY(word) - centerY(next)) < heightOf(word) / 2 && widthOf(gap) > 0 ? gap : [];
  });
  const pixel = 1 / pixelsAPoint(scan);
  const clear = gaps.filter((gap) => !hasPrint(scan, { ...gap, x0: centerX(gap) - pixel, x1: centerX(gap) + pixel }));
  return gaps.length >= CLEAR_GAPS.least && clear.length >= CLEAR_GAPS.share * gaps.length;
}

/** The box of a level value, with the letters that touch its ends and belong to no other word. */
function withMissedLetters(box: Box, words: readonly Box[], scan: Scan): Box {
  if (widthOf(box) < heightOf(box)) return box;
  const step = LETTER_GAP * heightOf(box);
  const endFrom = (start: number, sign: number): number => {
    let end = start;
    for (; Math.abs(end - start) < MAX_MISSED * heightOf(box); end += sign * step) {
      const next = bandOf(box, Math.min(end, end + sign * step), Math.max(end, end + sign * step));
      if (!hasPrint(scan, next) || words.some((word) => !containsCenter(box, word) && containsCenter(word, next)))
        break;
    }
    return end;
  };
  return { ...box, x0: endFrom(box.x0, -1), x1: endFrom(box.x1, 1) };
}

/** An overlay that was left out of the page needs no bar. */
export function placeBars({ redactions, overlays, printed }: PageEvidence, omitted: readonly Box[], scan: Scan): Box[] {
  const isExact = redactions.some(({ line }) => line) && liesOnPrint(printed, scan);
  return redactions.flatMap(({ box, line, overlay, isPrinted }) => {
    if (overlay && overlays.every((word) => !containsCenter(box, word) || omitted.includes(word))) return [];
    if (!isPrinted) return widened(box, MARGIN.type);
    return widened(line && !isExact ? line : withMissedLetters(box, printed, scan), MARGIN.print);
  });
}
