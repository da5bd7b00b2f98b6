import { isRightToLeft } from '../text/direction.ts';
import type { Band, Corridor } from './corridors.ts';
import type { Piece } from './piece.ts';

/** The text on one side of a corridor. */
export interface Side {
  /** From top to bottom. */
  pieces: Piece[];
  /** In each band that has text on this side, the piece next to the corridor. */
  edge: Piece[];
  x0: number;
  x1: number;
}

/** A corridor's two sides, in reading order. */
export interface Sides {
  first: Side;
  second: Side;
  rightToLeft: boolean;
}

/** In ems: the narrowest column of running text, and the widest column of labels or page numbers. */
export const MIN_COLUMN = 7;

const emptySide = (): Side => ({ pieces: [], edge: [], x0: Infinity, x1: -Infinity });

export function sidesOf(bands: readonly Band[], { x0, start, end }: Corridor): Sides {
  const left = emptySide();
  const right = emptySide();
  for (let index = start; index < end; index++) {
    let lastLeft: Piece | undefined;
    let firstRight: Piece | undefined;
    for (const piece of bands[index]!.pieces) {
      const side = piece.x1 <= x0 ? left : right;
      if (side === left) lastLeft = piece;
      else firstRight ??= piece;
      side.pieces.push(piece);
      if (piece.x0 < side.x0) side.x0 = piece.x0;
      if (piece.x1 > side.x1) side.x1 = piece.x1;
    }
    if (lastLeft) left.edge.push(lastLeft);
    if (firstRight) right.edge.push(firstRight);
  }
  // Texts in both directions are read from the left, so that their order is the same on every page.
  const isNarrow = left.x1 - left.x0 < MIN_COLUMN * bands[start]!.size;
  const rightToLeft = readsRightToLeft(left) || (isNarrow && readsRightToLeft(right));
  return rightToLeft ? { first: right, second: left, rightToLeft } : { first: left, second: right, rightToLeft };
}

export const readsRightToLeft = ({ pieces }: Side): boolean =>
  isRightToLeft(pieces.flatMap((piece) => piece.line ?? []));
