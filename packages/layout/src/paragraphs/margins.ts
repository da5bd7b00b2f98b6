import type { Row } from './row.ts';

/** Where a run of rows starts and ends, in the direction of reading. */
export interface Margins {
  start: number;
  end: number;
}

/** In ems: edges that differ by less are aligned. */
export const ALIGNED = 0.5;
/** In ems: how far off centre a heading may be, after a stray indent. */
const OFF_CENTRE = 1.5;
/** In ems: a centred line stands at least this far inside the margins. */
const INSET = 2;

/** The share of its column that a wrapped line may leave empty. */
export const RAGGED_SHARE = 0.2;

export function marginsOf(rows: readonly Row[]): Margins {
  let start = Infinity;
  let end = -Infinity;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    if (row.start < start) start = row.start;
    if (row.end > end) end = row.end;
  }
  return { start, end };
}

const centresApart = (a: Margins, b: Margins): number => Math.abs(a.start + a.end - b.start - b.end) / 2;

export const areCentred = (rows: readonly Row[], margins: Margins): boolean =>
  centresApart(rows[0]!, margins) < OFF_CENTRE * rows[0]!.size &&
  rows.every((row) => centresApart(row, rows[0]!) < ALIGNED * row.size) &&
  rows.some(({ start, end, size }) => Math.min(start - margins.start, margins.end - end) > INSET * size);

export const shareCentre = (a: Row, b: Row): boolean =>
  centresApart(a, b) < ALIGNED * a.size && Math.abs(a.start - b.start) > ALIGNED * a.size;

/** In ems: how much would have been left before `end` had the next row's first word stood on this one. */
export const roomAfter = (above: Row, below: Row, end: number): number =>
  (end - above.end - (below.first.x1 - below.first.x0)) / above.size;
