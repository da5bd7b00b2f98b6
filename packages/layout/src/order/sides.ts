import { isRightToLeft } from '../text/direction.ts';
import type { Band, Corridor } from './corridors.ts';
import type { Piece } from './piece.ts';

/** The text on one side of a corridor. */
export interface Side {
  /** Band by band. */
  pieces: Piece[];
  /** In each band that has text on this side, the piece next to the corridor. */
  edge: Piece[];
  /** How wide the side's text is in each of those bands. */
  widths: number[];
  x0: number;
  x1: number;
}

/** A corridor's two sides, in reading order. */
export interface Sides {
  first: Side;
  second: Side;
  rightToLeft: boolean;
  /** How often a reader who went line by line would cross the corridor. */
  turns: number;
}

/** In ems: the narrowest column of running text, and the widest column of labels or page numbers. */
export const MIN_COLUMN = 7;

const emptySide = (): Side => ({ pieces: [], edge: [], widths: [], x0: Infinity, x1: -Infinity });

function addBand(side: Side, pieces: readonly Piece[], start: number, end: number, edge: number): void {
  const { x0 } = pieces[start]!;
  let x1 = x0;
  for (let index = start; index < end; index++) {
    side.pieces.push(pieces[index]!);
    x1 = Math.max(x1, pieces[index]!.x1);
  }
  side.edge.push(pieces[edge]!);
  side.widths.push(x1 - x0);
  side.x0 = Math.min(side.x0, x0);
  side.x1 = Math.max(side.x1, x1);
}

export function sidesOf(bands: readonly Band[], { x0, start, end }: Corridor): Sides {
  const left = emptySide();
  const right = emptySide();
  let turns = -1;
  let last: Side | undefined;
  for (let index = start; index < end; index++) {
    const { pieces } = bands[index]!;
    let split = 0;
    while (split < pieces.length && pieces[split]!.x1 <= x0) split++;
    if (split > 0) {
      addBand(left, pieces, 0, split, split - 1);
      if (last !== left) turns++;
      last = left;
    }
    if (split < pieces.length) {
      addBand(right, pieces, split, pieces.length, split);
      if (last !== right) turns++;
      last = right;
    }
  }
  // Texts in both directions are read from the left, so that their order is the same on every page.
  const isNarrow = left.x1 - left.x0 < MIN_COLUMN * bands[start]!.size;
  const rightToLeft = readsRightToLeft(left) || (isNarrow && readsRightToLeft(right));
  return { first: rightToLeft ? right : left, second: rightToLeft ? left : right, rightToLeft, turns };
}

const readsRightToLeft = ({ pieces }: Side): boolean => isRightToLeft(pieces);

export const runOpposite = ({ first, second }: Sides): boolean => readsRightToLeft(first) !== readsRightToLeft(second);

/** How often paint order crosses the corridor after the first time, as a share of how often a reader of rows would. */
export function crossingShare({ first, second, turns }: Sides): number {
  const marks = new Float64Array(first.edge.length + second.edge.length);
  for (let index = 0; index < first.edge.length; index++) marks[index] = first.edge[index]!.order * 2;
  for (let index = 0; index < second.edge.length; index++)
    marks[first.edge.length + index] = second.edge[index]!.order * 2 + 1;
  marks.sort();
  let crossings = 0;
  for (let index = 1; index < marks.length; index++) if (marks[index]! % 2 !== marks[index - 1]! % 2) crossings++;
  return turns > 1 ? (crossings - 1) / (turns - 1) : 1;
}
