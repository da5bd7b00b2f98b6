import { type Box, boundsOf, type Line, overlapY } from '@pdfx/core/internal';
import type { Side } from './aside.ts';

/** Lines near an edge of the page that white space parts from the rest. */
export interface EdgeText extends Box {
  side: Side;
  /** From top to bottom. */
  lines: Line[];
  rows: number;
  /** In points: the white between it and the next text inwards. */
  gap: number;
  /** The first row of that text. */
  next: Line[];
}

/** In ems, between the letters of two lines: lines of one paragraph are closer. */
const PARTING_GAP = 0.75;
/** Longer blocks are text, wherever they stand. */
const MAX_ROWS = 8;
const MAX_LINES = 24;
/** In ems: how far letters stand above and below their baseline. Boxes vary too much with the font. */
const ASCENT = 0.75;
const DESCENT = 0.2;

const topOf = (line: Line): number => line.baseline - ASCENT * line.size;
const bottomOf = (line: Line): number => line.baseline + DESCENT * line.size;

/** `first`, and the lines of `inner` that stand level with it. */
function rowAt(first: Line, inner: readonly Line[]): Line[] {
  const { y0, y1, size } = first;
  return inner.filter((line) => line === first || (line.y0 < y1 && line.y1 > y0 && overlapY(line, first) > size / 2));
}

/** The outermost lines, up to a gap of more than `parting` ems. */
function edgeTextAt(side: Side, lines: readonly Line[], parting: number): EdgeText | undefined {
  const atTop = side === 'top';
  const taken: Line[] = [];
  /** Its inner edge, measured inwards. */
  let reach = -Infinity;
  let rows = 0;
  let gap = Infinity;
  let next: Line[] = [];
  for (let step = 0; step < lines.length; step++) {
    const line = lines[atTop ? step : lines.length - 1 - step]!;
    const white = (atTop ? topOf(line) : -bottomOf(line)) - reach;
    if (step > 0 && white > parting * taken[step - 1]!.size) {
      gap = white;
      next = rowAt(line, atTop ? lines.slice(step, step + MAX_LINES) : lines.slice(-step - MAX_LINES, -step).reverse());
      break;
    }
    if (white > -DESCENT * line.size) rows++;
    if (rows > MAX_ROWS || taken.push(line) > MAX_LINES) return undefined;
    reach = Math.max(reach, atTop ? bottomOf(line) : -topOf(line));
  }
  if (taken.length === 0) return undefined;
  const { x0, y0, x1, y1 } = boundsOf(taken);
  return { x0, y0, x1, y1, side, lines: atTop ? taken : taken.reverse(), rows, gap, next };
}

/** What may be furniture at one end of `lines`, which run from top to bottom: the outermost lines, or just their outer row. */
export function edgeTextsAt(side: Side, lines: readonly Line[]): EdgeText[] {
  const whole = edgeTextAt(side, lines, PARTING_GAP);
  const row = whole?.rows === 1 ? undefined : edgeTextAt(side, lines, -DESCENT);
  return [whole, row].filter((edge) => edge !== undefined);
}

export const isParted = ({ gap, lines }: EdgeText): boolean => gap > PARTING_GAP * lines[0]!.size;
