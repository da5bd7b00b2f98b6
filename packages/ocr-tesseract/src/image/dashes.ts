import { areaOf, type Box, boundsOf, heightOf, overlapX, overlapY, type Rule, widthOf } from '@pdfx/core/internal';
import type { Blob } from './blobs.ts';

/** A dash fills this share of its box, and is this many times as long as it is thick. */
const DASH = { fill: 0.8, slenderness: 2 };
/** In lengths of a dash. Strokes of letters on lines below each other stand further apart. */
const MAX_GAP = 0.9;
const MIN_DASHES = 7;
/** In letter heights: a stroke with ink this close beside it is a letter of a word. */
const WORD_GAP = 0.25;

const transposed = ({ x0, y0, x1, y1 }: Box): Box => ({ x0: y0, y0: x0, x1: y1, y1: x1 });

/** Rows of dashes that follow each other from left to right, as `view` shows them. */
function rowsOfDashes(blobs: readonly Blob[], view: (box: Box) => Box): Blob[][] {
  const dashes = blobs
    .filter((blob) => blob.area >= DASH.fill * areaOf(blob))
    .map((blob) => ({ blob, box: view(blob) }))
    .filter(({ box }) => widthOf(box) >= DASH.slenderness * heightOf(box))
    .sort((a, b) => a.box.x0 - b.box.x0);
  const rows: Blob[][] = [];
  const open = new Map<number, Blob[]>();
  for (const { blob, box } of dashes) {
    const continues = (row: Blob[] | undefined): boolean => {
      const last = row && view(row.at(-1)!);
      return last !== undefined && overlapY(last, box) > 0 && -overlapX(last, box) <= MAX_GAP * widthOf(last);
    };
    const middle = (box.y0 + box.y1) >> 1;
    const row = [middle, middle - 1, middle + 1].map((y) => open.get(y)).find(continues) ?? [];
    if (row.push(blob) === MIN_DASHES) rows.push(row);
    open.set(middle, row);
  }
  return rows;
}

/** Takes dashed lines, which would be read as letters and ones, out of the ink. */
export function liftDashes(blobs: readonly Blob[], letter: number): { blobs: Blob[]; rules: Rule[] } {
  const isInWord = (dash: Blob): boolean =>
    blobs.some((other) => other !== dash && overlapY(other, dash) > 0 && -overlapX(other, dash) < WORD_GAP * letter);
  const across = rowsOfDashes(blobs, (box) => box);
  const down = rowsOfDashes(blobs, transposed).filter(
    (column) => column.slice(0, MIN_DASHES).filter(isInWord).length < MIN_DASHES / 2,
  );
  const lifted = new Set([...across, ...down].flat());
  return {
    blobs: blobs.filter((blob) => !lifted.has(blob)),
    rules: [...across, ...down].map((row, index) => ({ ...boundsOf(row), horizontal: index < across.length })),
  };
}
