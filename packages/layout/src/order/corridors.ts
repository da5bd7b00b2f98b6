import { widthOf } from '@pdfx/core';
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
  let band: Band | undefined;
  for (const piece of pieces) {
    if (band && piece.y0 < band.y1) {
      band.pieces.push(piece);
      band.y1 = Math.max(band.y1, piece.y1);
      band.size = Math.min(band.size, piece.size);
    } else {
      band = { y0: piece.y0, y1: piece.y1, size: piece.size, pieces: [piece] };
      bands.push(band);
    }
  }
  for (const { pieces } of bands) if (pieces.length > 1) pieces.sort((a, b) => a.x0 - b.x0);
  return bands;
}

/** Bounds the work on a band of thousands of words; no page has more columns. */
const MAX_GAPS = 32;

/** The white stretches of a band, those at its two ends included, as corridors that start there. */
function gapsOf({ pieces, size }: Band, index: number): Corridor[] {
  const gaps: Corridor[] = [];
  let x0 = -Infinity;
  for (const piece of pieces) {
    if (piece.x0 - x0 >= MIN_GUTTER * size && gaps.length < MAX_GAPS)
      gaps.push({ x0, x1: piece.x0, start: index, end: index + 1 });
    if (piece.x1 > x0) x0 = piece.x1;
  }
  gaps.push({ x0, x1: Infinity, start: index, end: index + 1 });
  return gaps;
}

/** A gap carries on this many corridors at most, the oldest ones and its own, which keeps the sweep linear. */
const MAX_NESTED = 6;

function holdsAlike(corridors: readonly Corridor[], x0: number, x1: number, slack: number): boolean {
  for (let index = 0; index < corridors.length; index++) {
    const other = corridors[index]!;
    if (other.x0 - slack <= x0 && other.x0 + slack >= x0 && other.x1 - slack <= x1 && other.x1 + slack >= x1)
      return true;
  }
  return false;
}

/** Leads the `open` corridors, oldest first, into `gap`, and adds them to `next`. Those that fit get the gap's `end`. */
function leadInto(gap: Corridor, open: readonly Corridor[], minWidth: number, next: Corridor[]): void {
  const nested: Corridor[] = [];
  for (let index = 0; index < open.length; index++) {
    const corridor = open[index]!;
    const x0 = Math.max(corridor.x0, gap.x0);
    const x1 = Math.min(corridor.x1, gap.x1);
    if (x1 - x0 < minWidth) continue;
    corridor.end = gap.end;
    if (nested.length < MAX_NESTED && !holdsAlike(nested, x0, x1, minWidth)) {
      nested.push({ x0, x1, start: corridor.start, end: gap.end });
    }
  }
  if (!holdsAlike(nested, gap.x0, gap.x1, minWidth)) nested.push(gap);
  for (let index = 0; index < nested.length; index++) next.push(nested[index]!);
}

const byAge = (a: Corridor, b: Corridor): number => a.start - b.start;

function collectEnded(open: readonly Corridor[], end: number, found: Corridor[]): void {
  for (let index = 0; index < open.length; index++) {
    const corridor = open[index]!;
    const isBounded = corridor.x0 > -Infinity && corridor.x1 < Infinity;
    if (isBounded && corridor.end === end && end - corridor.start > 1) found.push(corridor);
  }
}

/** The maximal white rectangles between the pieces, two bands tall or more, found in one sweep down the bands. */
export function findCorridors(bands: readonly Band[]): Corridor[] {
  const found: Corridor[] = [];
  let open: Corridor[] = [];
  for (let index = 0; index < bands.length; index++) {
    const band = bands[index]!;
    const next: Corridor[] = [];
    for (const gap of gapsOf(band, index)) leadInto(gap, open, MIN_GUTTER * band.size, next);
    collectEnded(open, index, found);
    open = next.sort(byAge);
  }
  collectEnded(open, bands.length, found);
  return found;
}

/** In ems: a hanging number or a bullet is narrower, and so is the gap after it. */
const LABEL_WIDTH = 3;

const isLabelled = (left: Piece, right: Piece): boolean =>
  Math.max(Math.min(widthOf(left), widthOf(right)), right.x0 - left.x1) < LABEL_WIDTH * left.size;

/** A quick test that most pages of a contract fail: text stands beside other text, other than its label, more than once. */
export function mayHoldColumns(bands: readonly Band[]): boolean {
  let beside = 0;
  for (let index = 0; index < bands.length && beside < 2; index++) {
    const { pieces } = bands[index]!;
    const first = pieces[0]!;
    const last = pieces[pieces.length - 1]!;
    const above = bands[index > 0 ? index - 1 : 0]!.pieces;
    if (pieces.length > 2 || (first !== last && !isLabelled(first, last))) beside++;
    else if (above[above.length - 1]!.x1 < first.x0 || last.x1 < above[0]!.x0) beside++;
  }
  return beside > 1;
}
