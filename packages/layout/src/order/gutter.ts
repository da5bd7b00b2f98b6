import { median } from '@pdfx/core/internal';
import { decision } from '../decisions/decision.ts';
import { isBareLabel, labelLength } from '../labels.ts';
import { leadOf } from '../line-parts.ts';
import { lineText } from '../text/write.ts';
import type { Piece } from './piece.ts';
import { crossingShare, MIN_COLUMN, runOpposite, type Side, type Sides } from './sides.ts';
import { isMirrored } from './signatures.ts';

/**
 * How the two sides of a corridor are read: `columns` one after the other; `pairs` as each entry of the first side
 * and then the text beside it; `rows` line by line, as if the corridor were a word space. `centred` is by rows unless
 * the entries are centred on their paragraphs, and so is `labels`, whose entries are of one line.
 */
export type Reading = 'columns' | 'pairs' | 'centred' | 'labels' | 'rows';

/** In ems: word spaces that happen to line up leave a river that is narrower than this. */
const CLEAR_GUTTER = 1.6;
/** Lines on each side from which a narrow corridor is no accident. */
const RIVER_LINES = 5;
/** A typewriter justifies with whole spaces, so its rivers are this many times as wide and as long. */
const TYPED = 2.5;
/** In ems: lines that start at one tab stop differ by less. */
const FLUSH = 0.05;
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
/** With this many lines, a side may have headings and spaces and still be one text. */
const MIN_SIDE_BAR_LINES = 12;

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

const leadingLabel = (piece: Piece, rightToLeft: boolean): string => {
  const lead = piece.line ? leadOf(piece.line, rightToLeft) : '';
  return isBareLabel(lead) ? lead : lead.slice(0, labelLength(lead)).trim();
};

/** The place of "12.", "(c)" or "C)" in its list, or NaN. */
function ordinalOf(label: string): number {
  const mark = /^\(?(\d+|[a-z])[.)]$/i.exec(label)?.[1];
  return mark === undefined ? NaN : Number(mark) || mark.charCodeAt(0);
}

/** The first label of the second side follows the last of the first, or is the same bullet as one level with it. */
function isOneList({ first, second, rightToLeft }: Sides): boolean {
  const top = second.edge[0]!;
  const label = leadingLabel(top, rightToLeft);
  const hasSameBullet = (piece: Piece): boolean => piece.y1 === top.y1 && leadingLabel(piece, rightToLeft) === label;
  if (label === '•') return first.pieces.some(hasSameBullet);
  const resumed = ordinalOf(label);
  if (Number.isNaN(resumed)) return false;
  const before = first.pieces.map((piece) => ordinalOf(leadingLabel(piece, rightToLeft))).filter(Boolean);
  return before.some((ordinal, index) => ordinal === resumed - 1 && before[index - 1] === resumed - 2);
}

const isFilledIn = ({ edge }: Side): boolean =>
  edge.filter((piece) => piece.words[0]?.tag?.role === 'Form').length >= MOST * edge.length;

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

/** Its lines follow each other closely: all of them, or most of many. The terms beside definitions stand apart. */
function isStack({ edge }: Side): boolean {
  let close = 0;
  for (let index = 1; index < edge.length; index++)
    if (edge[index]!.y1 - edge[index - 1]!.y1 < STACK_PITCH * edge[index]!.size) close++;
  return close > 0 && close >= (edge.length - 1) * (edge.length < MIN_SIDE_BAR_LINES ? 1 : MOST);
}

/** The lines of a stamp or a side bar do not keep step with the lines beside them. */
function areOutOfStep({ first, second }: Sides, level: readonly Piece[]): boolean {
  const fewer = Math.min(first.edge.length, second.edge.length);
  return 2 * level.length < fewer && isStack(first) && isStack(second);
}

/** Whether both sides are mostly running text. */
export function isProse({ first, second, turns }: Sides): boolean {
  const size = Math.min(sizeOf(first), sizeOf(second));
  const fewer = Math.min(first.edge.length, second.edge.length);
  return (
    turns >= Math.min(fewer, 2 * RIVER_LINES) &&
    Math.min(proseLines(first, size), proseLines(second, size)) >= Math.max(2, MIN_PROSE * fewer)
  );
}

/** A few short lines, level with the start of a much wider paragraph of the same size. */
function isHangingTerm({ first, second }: Sides, level: readonly Piece[]): boolean {
  const [term, text] = [first.edge[0]!, second.edge[0]!];
  const isShort =
    first.edge.length <= Math.min(MAX_TERM_LINES, level.length) && 2 * widthOfSide(first) < widthOfSide(second);
  return isShort && term.size === text.size && term.y0 < text.y1 && proseLines(second, text.size) > 0;
}

/** A corridor, measured. */
interface Gutter extends Sides {
  /** See `levelPieces`. */
  level: Piece[];
  size: number;
  /** How many lines the shorter side has. */
  fewer: number;
  /** Too wide for word spaces that line up. */
  isClear: boolean;
  /** One side is too narrow for running text. */
  isNarrow: boolean;
  /** Too short as well to be no accident. */
  isRiver: boolean;
}

function measure(sides: Sides): Gutter {
  const { first, second, rightToLeft, turns } = sides;
  const size = Math.min(sizeOf(first), sizeOf(second));
  const scale = second.edge[0]!.words[0]?.style.monospace ? TYPED : 1;
  const fewer = Math.min(first.edge.length, second.edge.length);
  const isClear = Math.max(second.x0 - first.x1, first.x0 - second.x1) >= CLEAR_GUTTER * scale * size;
  const isNarrow = Math.min(widthOfSide(first), widthOfSide(second)) < MIN_COLUMN * size;
  const isRiver = !isClear && fewer < RIVER_LINES * scale;
  return { first, second, rightToLeft, turns, level: levelPieces(sides), size, fewer, isClear, isNarrow, isRiver };
}

const isPaintedInTurn = (it: Gutter): boolean =>
  crossingShare(it) <= BY_COLUMNS && !(it.isNarrow && it.level.length === it.fewer);

const isForm = (it: Gutter): boolean => holdsLabels(it, it.level) || isFilledIn(it.second);

/** Words beside a text whose lines all start at one tab stop. Word spaces never line up so exactly. */
function isTabbed({ first, second, rightToLeft, size }: Gutter): boolean {
  const isFlush = (piece: Piece): boolean => (rightToLeft ? second.x1 - piece.x1 : piece.x0 - second.x0) < FLUSH * size;
  const isWordy = ({ words }: Piece): boolean => words.some(({ text }) => /\p{L}{4}/u.test(text));
  if (second.edge.length < RIVER_LINES || second.edge[0]!.words[0]?.style.monospace) return false;
  return (
    second.edge.filter(isFlush).length >= MOST * second.edge.length &&
    first.edge.filter(isWordy).length >= MOST * first.edge.length
  );
}

const topTextOf = ({ edge }: Side): string => (edge[0]!.line ? lineText(edge[0]!.line) : 'a table');

const columnsScore = decision<Gutter>({
  name: 'columns',
  bar: 0,
  evidence: [
    {
      firstOf: [
        ['the same fields on both sides', 1, isMirrored],
        ['labels beside their text', -1, isForm],
        ['one list that goes on at the top', 1, isOneList],
        ['two cards', 1, (it) => it.isClear && areCards(it)],
        ['a term beside its definition', -1, (it) => it.isClear && isHangingTerm(it, it.level)],
        ['painted one side at a time', 1, isPaintedInTurn],
        ['word spaces that line up', -1, (it) => it.isRiver],
        ['running text on both sides', 1, isProse],
        ['two directions', 1, (it) => it.isClear && !it.isNarrow && runOpposite(it)],
        ['lines that do not keep step', 1, (it) => it.isClear && areOutOfStep(it, it.level)],
      ],
    },
  ],
  describe: ({ first, second }) => ({ text: `${topTextOf(first)} | ${topTextOf(second)}` }),
});

export function readingOf(sides: Sides): Reading {
  const gutter = measure(sides);
  if (columnsScore(gutter) > 0) return 'columns';
  const { first, second, level, size, isClear } = gutter;
  if (isForm(gutter)) return 'labels';
  if (!(isClear || isTabbed(gutter)) || proseLines(second, size) === 0) return 'rows';
  if ((level.length > 1 && widthOfSide(first) < widthOfSide(second)) || isHangingTerm(sides, level)) return 'pairs';
  return 2 * widthOfSide(first) < widthOfSide(second) ? 'centred' : 'rows';
}
