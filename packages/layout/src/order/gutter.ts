import { labelLength } from '../labels.ts';
import { textOf } from '../line-parts.ts';
import type { Piece } from './piece.ts';
import { MIN_COLUMN, readsRightToLeft, type Side, type Sides } from './sides.ts';

/**
 * How the two sides of a corridor are read: `columns` one after the other; `pairs` as each entry of the first side
 * and then the text beside it; `rows` line by line, as if the corridor were a word space.
 */
export type Reading = 'columns' | 'pairs' | 'rows';

/** In ems: word spaces that happen to line up leave a river that is narrower than this. */
const CLEAR_GUTTER = 1.6;
/** Lines on each side from which a narrow corridor is no accident. */
const RIVER_LINES = 5;
/** In ems: baselines that differ by less are one row. */
const SAME_ROW = 0.25;
/** A line of running text fills this share of its column. */
const FULL_LINE = 0.7;
/** In ems: a line that is further than this below the last does not carry it on, even when double spaced. */
const MAX_PITCH = 2.6;

const widthOfSide = (side: Side): number => side.x1 - side.x0;

function sizeOf({ edge }: Side): number {
  return edge.map((piece) => piece.size).sort((a, b) => a - b)[edge.length >> 1]!;
}

/** The pieces along a corridor that share a baseline with one across it. */
function facingPairs({ first, second }: Sides): [Piece, Piece][] {
  const pairs: [Piece, Piece][] = [];
  let index = 0;
  for (const piece of first.edge) {
    const slack = SAME_ROW * piece.size;
    while (index < second.edge.length && second.edge[index]!.y1 < piece.y1 - slack) index++;
    const facing = second.edge[index];
    if (facing && facing.y1 <= piece.y1 + slack) pairs.push([piece, facing]);
  }
  return pairs;
}

/** How often paint order crosses the corridor: once when it paints a side at a time. */
export function crossings({ first, second }: Sides): number {
  const marks = [...first.edge.map((piece) => piece.order * 2), ...second.edge.map((piece) => piece.order * 2 + 1)];
  marks.sort((a, b) => a - b);
  return marks.filter((mark, index) => index > 0 && (mark & 1) !== (marks[index - 1]! & 1)).length;
}

/** How many lines of a side are wide and have another close below, as in running text. */
function proseLines(side: Side, size: number): number {
  if (widthOfSide(side) < MIN_COLUMN * size) return 0;
  const wide = Math.min(FULL_LINE * widthOfSide(side), 1.5 * MIN_COLUMN * size);
  return side.edge.filter((piece, index) => {
    const next = side.edge[index + 1];
    return piece.x1 - piece.x0 >= wide && next && next.y1 - piece.y1 < MAX_PITCH * size;
  }).length;
}

const textAt = (piece: Piece, rightToLeft: boolean): string => (piece.line ? textOf(piece.line, rightToLeft) : '');

function isLabel(text: string): boolean {
  return text.endsWith(':') || (text !== '' && text.length <= Math.max(2, labelLength(text)));
}

/** Signature blocks side by side repeat their labels: "Name:" faces "Name:". */
function isMirrored({ first, second, rightToLeft }: Sides): boolean {
  const startOf = (piece: Piece): string => textAt(piece, rightToLeft).split(/[\s_]/, 1)[0]!;
  const labels = new Set(first.pieces.map(startOf).filter((word) => word.length > 2 && word.endsWith(':')));
  return second.edge.filter((piece) => labels.has(startOf(piece))).length >= 2;
}

function overlapInHeight({ first, second }: Sides): boolean {
  const [a, b] = [first.edge, second.edge];
  return a.length > 0 && b.length > 0 && a[0]!.y0 < b.at(-1)!.y1 && b[0]!.y0 < a.at(-1)!.y1;
}

export function readingOf(sides: Sides): Reading {
  if (!overlapInHeight(sides)) return 'rows';
  const { first, second, rightToLeft } = sides;
  const size = Math.min(sizeOf(first), sizeOf(second));
  const gutter = Math.max(second.x0 - first.x1, first.x0 - second.x1) / size;
  const fewer = Math.min(first.edge.length, second.edge.length);
  const pairs = facingPairs(sides);
  const level = pairs.length / fewer;
  if (level <= 0.5) return 'columns';

  const labels = pairs.filter(([piece]) => isLabel(textAt(piece, rightToLeft))).length;
  if (gutter >= CLEAR_GUTTER && isMirrored(sides)) return 'columns';
  if (labels > 0.6 * pairs.length && pairs.length >= 0.6 * first.edge.length) return 'rows';

  const narrow = Math.min(widthOfSide(first), widthOfSide(second)) < MIN_COLUMN * size;
  if (fewer > 1 && crossings(sides) <= Math.max(1, fewer / 4) && !(narrow && level > 0.9)) return 'columns';
  if (gutter < CLEAR_GUTTER && fewer < RIVER_LINES) return 'rows';
  const prose = Math.min(proseLines(first, size), proseLines(second, size));
  if (prose >= 2 && prose >= 0.4 * fewer) return 'columns';
  if (!narrow && gutter >= CLEAR_GUTTER && readsRightToLeft(first) !== readsRightToLeft(second)) return 'columns';
  return fewer > 1 && gutter >= CLEAR_GUTTER && proseLines(second, size) > 0 ? 'pairs' : 'rows';
}
