import { median } from '@pdfx/core/internal';
import { isBareLabel } from '../labels.ts';
import { leadOf } from '../line-parts.ts';
import type { Piece } from './piece.ts';
import { crossingShare, MIN_COLUMN, runOpposite, type Side, type Sides } from './sides.ts';

/**
 * How the two sides of a corridor are read: `columns` one after the other; `pairs` as each entry of the first side
 * and then the text beside it; `rows` line by line, as if the corridor were a word space.
 */
export type Reading = 'columns' | 'pairs' | 'rows';

/** In ems: word spaces that happen to line up leave a river that is narrower than this. */
const CLEAR_GUTTER = 1.6;
/** Lines on each side from which a narrow corridor is no accident. */
const RIVER_LINES = 5;
/** A typewriter justifies with whole spaces, so its rivers are this many times as wide and as long. */
const TYPED = 2.5;
/** In ems: baselines that differ by less are level. */
const LEVEL = 0.3;
/** In ems: a line this wide is running text, and so is one that fills `FULL_LINE` of a narrower column. */
const PROSE_WIDTH = 11;
const FULL_LINE = 0.7;
/** In ems: a line that is further than this below the last does not carry it on, even when double spaced. */
const MAX_PITCH = 2.6;
/** In ems: the lines of an address or a stamp are no further apart. */
const STACK_PITCH = 1.8;
/** The share of a side's lines that decides what the side is. */
const MOST = 0.6;
/** The share of a column's lines that are running text, among its headings and last lines. */
const MIN_PROSE = 0.4;

/** A painter of columns crosses the gutter at most this share of the times that a reader of rows would. */
const BY_COLUMNS = 1 / 3;

/** A defined term, and a card with its title, have no more lines than these. */
const MAX_TERM_LINES = 3;
const MAX_CARD_LINES = 4;

const widthOfSide = (side: Side): number => side.x1 - side.x0;

const sizeOf = ({ edge }: Side): number => median(edge.map((piece) => piece.size));

/** The first side's pieces along the corridor that share a baseline with one across it. */
function levelPieces({ first, second }: Sides): Piece[] {
  let index = 0;
  return first.edge.filter(({ y1, size }) => {
    while (index < second.edge.length && second.edge[index]!.y1 < y1 - LEVEL * size) index++;
    return index < second.edge.length && second.edge[index]!.y1 <= y1 + LEVEL * size;
  });
}

/** How many lines of a side are wide and have another close below, as in running text. */
function proseLines(side: Side, size: number): number {
  if (widthOfSide(side) < MIN_COLUMN * size) return 0;
  const wide = Math.min(FULL_LINE * widthOfSide(side), PROSE_WIDTH * size);
  return side.edge.filter((piece, index) => {
    const next = side.edge[index + 1];
    return side.widths[index]! >= wide && next && next.y1 - piece.y1 < MAX_PITCH * size;
  }).length;
}

/** A label has no more words or parts of words: "Article ( 12 )". */
const MAX_LABEL_PARTS = 6;

const isLabel = ({ line, words }: Piece, rightToLeft: boolean): boolean =>
  line !== undefined && words.length <= MAX_LABEL_PARTS && isBareLabel(leadOf(line, rightToLeft));

/** Clause numbers, bullets and a form's labels belong to the text beside them. */
function holdsLabels({ first, rightToLeft }: Sides, level: readonly Piece[]): boolean {
  if (level.length < MOST * first.edge.length) return false;
  const labels = level.filter((piece) => {
    return piece.words.at(rightToLeft ? 0 : -1)?.text.endsWith(':') || isLabel(piece, rightToLeft);
  });
  return labels.length >= MOST * first.edge.length;
}

const isFilledIn = ({ edge }: Side): boolean =>
  edge.filter((piece) => piece.words[0]?.tag?.role === 'Form').length >= MOST * edge.length;

/** Signature blocks side by side repeat their labels: "Name:" faces "Name:". */
function isMirrored({ first, second, rightToLeft }: Sides): boolean {
  const labelOf = ({ words }: Piece): string => {
    const { text } = words.at(rightToLeft ? -1 : 0) ?? { text: '' };
    return text.slice(0, text.indexOf(':') + 1);
  };
  const labels = new Set(second.edge.map(labelOf).filter((label) => label.length > 2));
  if (labels.size < 2) return false;
  const repeated = first.pieces.map(labelOf).filter((label) => labels.has(label));
  return new Set(repeated).size > 1;
}

/** Two short stacks side by side, each under a title in the same type, which the lines below lack. */
function areCards({ first, second }: Sides): boolean {
  const [title, other] = [first.edge[0]!, second.edge[0]!];
  const style = title.words[0]?.style;
  const isCard = ({ edge }: Side): boolean =>
    edge.length > 1 &&
    edge.length <= MAX_CARD_LINES &&
    edge.every((piece, index) => (piece.words[0]?.style === style) === (index === 0));
  return title.y1 === other.y1 && isCard(first) && isCard(second);
}

/** The lines of a stamp or a side note follow each other closely, and do not keep step with the lines beside them. */
function areOutOfStep({ first, second }: Sides, level: readonly Piece[]): boolean {
  const isStack = ({ edge }: Side): boolean =>
    edge.length > 1 &&
    edge.every((piece, index) => index === 0 || piece.y1 - edge[index - 1]!.y1 < STACK_PITCH * piece.size);
  const fewer = Math.min(first.edge.length, second.edge.length);
  return 2 * level.length < fewer && isStack(first) && isStack(second);
}

/** Whether both sides are mostly running text. */
export function isProse({ first, second, turns }: Sides): boolean {
  const size = Math.min(sizeOf(first), sizeOf(second));
  const fewer = Math.min(first.edge.length, second.edge.length);
  return (
    turns >= fewer && Math.min(proseLines(first, size), proseLines(second, size)) >= Math.max(2, MIN_PROSE * fewer)
  );
}

/** A few short lines, level with the start of a much wider paragraph of the same size. */
function isHangingTerm({ first, second }: Sides, level: readonly Piece[]): boolean {
  const [term, text] = [first.edge[0]!, second.edge[0]!];
  const isShort =
    first.edge.length <= Math.min(MAX_TERM_LINES, level.length) && 2 * widthOfSide(first) < widthOfSide(second);
  return isShort && term.size === text.size && term.y0 < text.y1 && proseLines(second, text.size) > 0;
}

export function readingOf(sides: Sides): Reading {
  const { first, second, turns } = sides;
  if (turns < 2) return 'rows';
  const level = levelPieces(sides);
  const size = Math.min(sizeOf(first), sizeOf(second));
  const scale = second.edge[0]!.words[0]?.style.monospace ? TYPED : 1;
  const isClear = Math.max(second.x0 - first.x1, first.x0 - second.x1) >= CLEAR_GUTTER * scale * size;
  const isNarrow = Math.min(widthOfSide(first), widthOfSide(second)) < MIN_COLUMN * size;
  if (isMirrored(sides)) return 'columns';
  if (holdsLabels(sides, level) || isFilledIn(second)) return 'rows';
  if (isClear && areCards(sides)) return 'columns';

  if (isClear && isHangingTerm(sides, level)) return 'pairs';

  const fewer = Math.min(first.edge.length, second.edge.length);
  if (crossingShare(sides) <= BY_COLUMNS && !(isNarrow && level.length === fewer)) return 'columns';
  if (!isClear && fewer < RIVER_LINES * scale) return 'rows';
  if (isProse(sides)) return 'columns';
  if (isClear && ((!isNarrow && runOpposite(sides)) || areOutOfStep(sides, level))) return 'columns';
  return isClear && level.length > 1 && proseLines(second, size) > 0 && widthOfSide(first) < widthOfSide(second)
    ? 'pairs'
    : 'rows';
}
