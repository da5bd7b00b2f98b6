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

/** The white stretches of a band, those at its two ends included, as corridors that start there. */
function gapsOf({ pieces, size }: Band, index: number): Corridor[] {
  const gaps: Corridor[] = [];
  let x0 = -Infinity;
  for (const piece of pieces) {
    if (piece.x0 - x0 >= MIN_GUTTER * size) gaps.push({ x0, x1: piece.x0, start: index, end: index + 1 });
    if (piece.x1 > x0) x0 = piece.x1;
  }
  gaps.push({ x0, x1: Infinity, start: index, end: index + 1 });
  return gaps;
}

/** A gap carries on this many corridors at most, the oldest ones and its own, which keeps the sweep linear. */
const MAX_NESTED = 6;

/** Leads the `open` corridors, oldest first, into `gap`. Those that fit get the gap's `end`. */
function leadInto(gap: Corridor, open: readonly Corridor[], minWidth: number): Corridor[] {
  const nested: Corridor[] = [];
  let filled = false;
  for (const corridor of open) {
    const x0 = Math.max(corridor.x0, gap.x0);
    const x1 = Math.min(corridor.x1, gap.x1);
    if (x1 - x0 < minWidth) continue;
    corridor.end = gap.end;
    if (nested.length >= MAX_NESTED || nested.some((older) => isAlike(older, x0, x1, minWidth))) continue;
    nested.push({ x0, x1, start: corridor.start, end: gap.end });
  }
  for (const corridor of nested) filled ||= isAlike(corridor, gap.x0, gap.x1, minWidth);
  if (!filled) nested.push(gap);
  return nested;
}

const isAlike = (corridor: Corridor, x0: number, x1: number, slack: number): boolean =>
  corridor.x0 - slack <= x0 && corridor.x0 + slack >= x0 && corridor.x1 - slack <= x1 && corridor.x1 + slack >= x1;

const isBounded = ({ x0, x1 }: Corridor): boolean => x0 > -Infinity && x1 < Infinity;

/** The maximal white rectangles between the pieces, found in one sweep down the bands. */
export function findCorridors(bands: readonly Band[]): Corridor[] {
  const found: Corridor[] = [];
  let open: Corridor[][] = [];
  let gapsAbove: Corridor[] = [];
  for (const [index, band] of bands.entries()) {
    const gaps = gapsOf(band, index);
    let first = 0;
    const next = gaps.map((gap) => {
      while (gapsAbove[first] && gapsAbove[first]!.x1 <= gap.x0) first++;
      let last = first + 1;
      while (gapsAbove[last] && gapsAbove[last]!.x0 < gap.x1) last++;
      const above = last - first > 1 ? open.slice(first, last).flat().sort(byAge) : (open[first] ?? []);
      return leadInto(gap, above, MIN_GUTTER * band.size);
    });
    for (const nested of open)
      for (const ended of nested) if (ended.end === index && isBounded(ended)) found.push(ended);
    open = next;
    gapsAbove = gaps;
  }
  return found.concat(open.flat().filter(isBounded));
}

const byAge = (a: Corridor, b: Corridor): number => a.start - b.start;
