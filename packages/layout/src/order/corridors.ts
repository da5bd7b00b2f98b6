import { median } from '@pdfx/core/internal';
import { MIN_GUTTER, type Piece } from './piece.ts';

/** Pieces that no horizontal cut can part, from left to right. */
export interface Band {
  y0: number;
  y1: number;
  size: number;
  pieces: Piece[];
}

/** White space from `x0` to `x1` that runs down the bands from `start` to before `end`, with text on both sides. */
export interface Corridor {
  x0: number;
  x1: number;
  start: number;
  end: number;
}

/** `pieces` come from top to bottom. */
export function bandsOf(pieces: readonly Piece[]): Band[] {
  const bands: Band[] = [];
  const jumbled: Band[] = [];
  let band: Band | undefined;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    if (band && piece.y0 < band.y1) {
      if (piece.x0 < pieces[index - 1]!.x0 && jumbled.at(-1) !== band) jumbled.push(band);
      band.pieces.push(piece);
      band.y1 = Math.max(band.y1, piece.y1);
      band.size = Math.min(band.size, piece.size);
    } else {
      band = { y0: piece.y0, y1: piece.y1, size: piece.size, pieces: [piece] };
      bands.push(band);
    }
  }
  for (const { pieces } of jumbled) pieces.sort((a, b) => a.x0 - b.x0);
  return bands;
}

/** Bounds the work on a band of thousands of words; no page has more columns. */
const MAX_GAPS = 32;
/** A gap carries on this many corridors at most, the oldest ones and its own, which keeps the sweep linear. */
const MAX_NESTED = 6;

/** Whether one of the corridors from `from` on has nearly these sides. */
function holdsAlike(corridors: readonly Corridor[], from: number, x0: number, x1: number, slack: number): boolean {
  for (let index = from; index < corridors.length; index++) {
    const { x0: left, x1: right } = corridors[index]!;
    if (left - slack <= x0 && left + slack >= x0 && right - slack <= x1 && right + slack >= x1) return true;
  }
  return false;
}

/** Leads the `open` corridors, oldest first, into `gap`, and adds them to `next`. Those that fit get the gap's `end`. */
function leadInto(gap: Corridor, open: readonly Corridor[], minWidth: number, next: Corridor[]): void {
  const { x0: left, x1: right, end } = gap;
  const from = next.length;
  for (let index = 0; index < open.length; index++) {
    const corridor = open[index]!;
    const x0 = Math.max(corridor.x0, left);
    const x1 = Math.min(corridor.x1, right);
    if (x1 - x0 < minWidth) continue;
    corridor.end = end;
    if (next.length - from < MAX_NESTED && !holdsAlike(next, from, x0, x1, minWidth)) {
      next.push({ x0, x1, start: corridor.start, end });
    }
  }
  if (!holdsAlike(next, from, left, right, minWidth)) next.push(gap);
}

/** An insertion sort: the lists are so short that calling `sort` costs more than sorting them. */
function sortByAge(corridors: Corridor[]): Corridor[] {
  for (let index = 1; index < corridors.length; index++) {
    const corridor = corridors[index]!;
    let at = index;
    for (; at > 0 && corridors[at - 1]!.start > corridor.start; at--) corridors[at] = corridors[at - 1]!;
    corridors[at] = corridor;
  }
  return corridors;
}

/** The corridors that are open below band `start`: they pass its white stretches, those at its two ends included. */
function leadThrough({ pieces }: Band, start: number, open: readonly Corridor[], minWidth: number): Corridor[] {
  const next: Corridor[] = [];
  let x0 = -Infinity;
  for (let index = 0, gaps = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    if (piece.x0 - x0 >= minWidth && gaps++ < MAX_GAPS)
      leadInto({ x0, x1: piece.x0, start, end: start + 1 }, open, minWidth, next);
    if (piece.x1 > x0) x0 = piece.x1;
  }
  leadInto({ x0, x1: Infinity, start, end: start + 1 }, open, minWidth, next);
  return sortByAge(next);
}

function collectEnded(open: readonly Corridor[], end: number, found: Corridor[]): void {
  for (let index = 0; index < open.length; index++) {
    const corridor = open[index]!;
    if (corridor.end !== end || end - corridor.start < 2) continue;
    if (corridor.x0 > -Infinity && corridor.x1 < Infinity) found.push(corridor);
  }
}

/** The maximal white rectangles between the pieces, two bands tall or more, found in one sweep down the bands. */
export function findCorridors(bands: readonly Band[]): Corridor[] {
  const found: Corridor[] = [];
  let open: Corridor[] = [];
  // A heading in large type does not close a gutter that is wide enough for the text.
  const usualSize = median(bands.map((band) => band.size));
  for (let index = 0; index < bands.length; index++) {
    const next = leadThrough(bands[index]!, index, open, MIN_GUTTER * Math.min(bands[index]!.size, usualSize));
    collectEnded(open, index, found);
    open = next;
  }
  collectEnded(open, bands.length, found);
  return found;
}
