import { overlapY } from '@pdfx/core/internal';
import type { Band, Corridor } from './corridors.ts';
import { isProse } from './gutter.ts';
import type { Piece } from './piece.ts';
import { crossingShare, runOpposite, type Side, type Sides } from './sides.ts';
import { isMirrored } from './signatures.ts';

/** In ems of white across the whole width: enough to part two sections when paint order does so too. */
const PAINTED_BREAK = 1.3;
/** In ems of white across the whole width: enough to part a few stray lines from the columns. */
const WIDE_BREAK = 2.8;
/** In ems: more than the width of a digit, by which the numbers of a list may stand out. */
const OUTDENT = 0.8;
/** A heading, a running title or a note has no more bands than this. */
const STRAY_BANDS = 2;
/** Of two columns that are set to end level, the first is longer by this many bands at most. */
const UNEVEN_BANDS = 1;
/** A painter that follows the text goes back up a column no more often than this: for a float, or a note. */
const MAX_RETURNS = 2;

/** A painter that crosses the corridor more often than this share of the rows goes row by row, and tells nothing. */
const BY_CELLS = 0.6;
/** Running text in more sections than this is two parallel texts, whose paragraphs are level. */
const MAX_SECTIONS = 3;

const returnsOf = ({ edge }: Side): number =>
  edge.filter((piece, index) => index > 0 && piece.order < edge[index - 1]!.order).length;

const isPaintTelling = (sides: Sides): boolean =>
  crossingShare(sides) <= BY_CELLS &&
  returnsOf(sides.first) + returnsOf(sides.second) <= MAX_RETURNS &&
  !runOpposite(sides);

/** Whether the painter took both sides in turn above a cut, and both in turn below it. */
function isPaintedInTurn({ first, second }: Sides, firstBelow: number, secondBelow: number): boolean {
  const order = ({ edge }: Side, index: number): number =>
    index >= 0 && index < edge.length ? edge[index]!.order : NaN;
  const above = [order(first, firstBelow - 1), order(second, secondBelow - 1)].filter(Number.isFinite);
  const below = [order(first, firstBelow), order(second, secondBelow)].filter(Number.isFinite);
  if (above[0]! > above.at(-1)! || below[0]! > below.at(-1)!) return false;
  return Math.max(...above) < Math.min(...below) || Math.max(...below) < Math.min(...above);
}

/** Under a list in two columns, the page's own text starts again: further out, or with a bold heading. */
function startsAfresh({ first, second, rightToLeft }: Sides, firstBelow: number): boolean {
  const next = first.edge[firstBelow];
  const { y0 } = second.edge[0]!;
  const beside = first.pieces.filter((piece) => next && piece.y1 > y0 && piece.y1 <= next.y0);
  if (!next || beside.length === 0) return false;
  const startOf = (piece: Piece): number => (rightToLeft ? -piece.x1 : piece.x0);
  const isBold = ({ words }: Piece): boolean => words[0]?.style.bold ?? false;
  const margin = beside.reduce((least, piece) => Math.min(least, startOf(piece)), Infinity);
  const row = first.pieces.filter((piece) => overlapY(piece, next) > 0);
  return row.some((piece) => startOf(piece) < margin - OUTDENT * piece.size) || (isBold(next) && !beside.some(isBold));
}

const hasBothSides = ({ pieces }: Band, x: number): boolean => pieces[0]!.x0 < x && pieces.at(-1)!.x1 > x;

/**
 * White space can run on past the columns that it parts: through a heading above them, the short lines below them, or a
 * second set of columns. This cuts a corridor at such places.
 */
export function sectionsOf(bands: readonly Band[], corridor: Corridor, sides: Sides): Corridor[] {
  const { first, second } = sides;
  if (second.edge.length === 0) return [corridor];
  const sections: Corridor[] = [];
  const { x0, x1 } = corridor;
  let { start } = corridor;
  let firstBelow = 0;
  let secondBelow = 0;
  const isInset = corridor.start > 0 || corridor.end < bands.length;
  let paintTells: boolean | undefined;
  let pastSecond = 0;
  let mirrored: boolean | undefined;
  for (let index = start + 1; index < corridor.end; index++) {
    const above = bands[index - 1]!;
    const below = bands[index]!;
    const white = (below.y0 - above.y1) / Math.min(above.size, below.size);
    if (above.y1 >= second.edge.at(-1)!.y1) pastSecond++;
    const endsSecond = pastSecond > 0 && pastSecond <= UNEVEN_BANDS + 1;
    if (white < PAINTED_BREAK && !endsSecond) continue;
    while (firstBelow < first.edge.length && first.edge[firstBelow]!.y0 < below.y0) firstBelow++;
    while (secondBelow < second.edge.length && second.edge[secondBelow]!.y0 < below.y0) secondBelow++;
    paintTells ??= isPaintTelling(sides);
    const isStray = index - corridor.start <= STRAY_BANDS || corridor.end - index <= STRAY_BANDS;
    const isParted = (isStray && white >= WIDE_BREAK) || (endsSecond && isInset && startsAfresh(sides, firstBelow));
    // The short last line of a paragraph is no part of the blocks under it.
    const opensBlocks =
      index === corridor.start + 1 && secondBelow === 0 && hasBothSides(below, x0) && isMirrored(sides);
    // Nor is a heading that stands well below both sides, whenever it was painted.
    const isBelowBoth =
      pastSecond > 0 && white >= WIDE_BREAK && corridor.end - index === 1 && corridor.end < bands.length;
    if (opensBlocks || isBelowBoth || (paintTells ? isPaintedInTurn(sides, firstBelow, secondBelow) : isParted)) {
      // Signature blocks leave room between their lines, and are often painted row by row.
      mirrored ??= isMirrored(sides);
      if (mirrored && hasBothSides(above, x0) && hasBothSides(below, x0)) continue;
      sections.push({ x0, x1, start, end: index });
      start = index;
    }
  }
  if (sections.length === 0 || (sections.length > MAX_SECTIONS && isProse(sides))) return [corridor];
  return [...sections, { x0, x1, start, end: corridor.end }];
}
