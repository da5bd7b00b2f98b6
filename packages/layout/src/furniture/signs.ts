/** What one page shows about the text at its edge. `evidence.ts` weighs it. */

import {
  type Box,
  centerY,
  heightOf,
  type Line,
  overlapX,
  overlapY,
  type PageGeometry,
  widthOf,
} from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { findPageNumber, isPageNumber, labelKind } from '../labels.ts';
import { endsSentence } from '../punctuation.ts';
import { isRightToLeft } from '../text/direction.ts';
import { isSuperscript, lineText } from '../text/write.ts';
import { patternTest } from '../vocabulary.ts';
import type { EdgeText } from './edge-text.ts';
import { isBates, isDateline, isImprint } from './wording.ts';

/** The type of a page's running text, in points. */
export interface BodyType {
  size: number;
  /** The usual white between its lines. */
  leading: number;
  font: string;
  /** Where its widest line starts. */
  x0: number;
}

export interface Wording {
  text: string;
  /** Whether it has a page number, and whether that is all. */
  number: 'none' | 'among words' | 'alone';
  imprint: boolean;
}

/** Text at the edge of a page that may be a header or a footer. */
export class Candidate {
  readonly edge: EdgeText;
  readonly page: PageGeometry;
  readonly body: BodyType;
  /** How many others were taken between it and the edge. */
  readonly rank: number;
  #texts: string[] | undefined;
  #wording: Wording | undefined;

  constructor(edge: EdgeText, page: PageGeometry, body: BodyType, rank: number) {
    this.edge = edge;
    this.page = page;
    this.body = body;
    this.rank = rank;
  }

  /** The text of each of its lines. */
  get texts(): string[] {
    this.#texts ??= this.edge.lines.map(lineText);
    return this.#texts;
  }

  get wording(): Wording {
    this.#wording ??= readWording(this);
    return this.#wording;
  }
}

/** In points: a little under an inch, or 2.5 cm. */
export const USUAL_MARGIN = 66;
/** In ems: a rule, a picture or a note's text that belongs with a line is no further from it. */
const NEAR = 1.5;
/** In ems: the furthest that a clause's text starts from its number. */
const HANG = 5;
/** As a share of the body's size: type that is smaller is small print. */
const BODY_SIZE = 0.97;
/** In characters: a shorter line in lower case is a name, not the end of a sentence. */
const MIN_SENTENCE_TAIL = 30;
/** Two pieces over two columns of text are as likely a running header. */
const MIN_TABLE_COLUMNS = 3;
/** As a share of the page's height: a Bates number is stamped in the margin. Further in, it is a reference. */
const BATES_DEPTH = 0.15;
/** In characters. */
const LONGEST_PAGE_NUMBER = 15;

const FURNITURE_ROLES: ReadonlySet<string | undefined> = new Set(['Header', 'Footer', 'Artifact']);
const NOTE_NUMBER = /^\(?\d{1,3}[.)]?(?: |$)/;
const endsInAbbreviation = patternTest(
  (vocabulary) => `\\b(?:${vocabulary.topic('prose').phrases('abbreviations')}|[a-z])\\.$|\\.\\.$`,
);

/** How far in from its edge the text reaches, as a share of the page's height. */
export const depthOf = (edge: EdgeText, { height }: PageGeometry): number =>
  (edge.side === 'top' ? edge.y1 : height - edge.y0) / height;

export const hasBodySize = (line: Line, body: BodyType): boolean => line.size >= BODY_SIZE * body.size;

const widestOf = ({ lines }: EdgeText): Line => lines.reduce((a, b) => (widthOf(b) > widthOf(a) ? b : a));

/** Its size as a share of the body's. */
export const relativeSize = ({ edge, body }: Candidate): number => widestOf(edge).size / body.size;

export const isBoldHeading = (candidate: Candidate): boolean =>
  candidate.edge.side === 'top' &&
  relativeSize(candidate) > BODY_SIZE &&
  widestOf(candidate.edge).words.every((word) => word.style.bold);

export const isTagged = ({ edge }: Candidate): boolean =>
  edge.lines.every((line) => FURNITURE_ROLES.has(line.words[0]!.tag?.role));

export function isPartedByRule({ edge, page }: Candidate): boolean {
  const { size } = edge.lines[0]!;
  const out = size / 3;
  const reach = Math.min(edge.gap, NEAR * size);
  const from = edge.side === 'top' ? edge.y1 - out : edge.y0 - reach;
  const to = edge.side === 'top' ? edge.y1 + reach : edge.y0 + out;
  return page.rules.some((rule) => rule.y0 >= from && rule.y1 <= to && widthOf(rule) > page.width / 2);
}

export function hasRuledCells({ edge, page }: Candidate): boolean {
  const y = centerY(edge);
  const crosses = (rule: Box): boolean => rule.y0 < y && rule.y1 > y && rule.x0 > edge.x0 && rule.x1 < edge.x1;
  return edge.lines.length > 1 && page.rules.some((rule) => !rule.horizontal && crosses(rule));
}

/** Each of its pieces stands over or under a piece of the next row, as the header of a table does. */
export const headsColumns = ({ edge: { lines, next } }: Candidate): boolean =>
  lines.length >= MIN_TABLE_COLUMNS &&
  next.length === lines.length &&
  lines.every((line) => next.some((cell) => overlapX(line, cell) > 0));

/** It is the first or last row of a table that runs over pages, even if one of its cells could be a page number. */
export function isTableRow({ edge: { lines, next, gap } }: Candidate): boolean {
  const linesUp = (line: Line, cell: Line): boolean =>
    line.size === cell.size && Math.min(Math.abs(line.x0 - cell.x0), Math.abs(line.x1 - cell.x1)) < 1;
  return (
    lines.length > 1 &&
    next.length === lines.length &&
    gap < NEAR * lines[0]!.size &&
    next.some((cell) => cell.words.length === 1) &&
    lines.every((line) => next.some((cell) => linesUp(line, cell)))
  );
}

/** A picture, not an ornament or the scan of the page, lies just inside the text, which is then its caption or a label. */
export function adjoinsPicture({ edge, page, body }: Candidate): boolean {
  const y = edge.side === 'top' ? edge.y1 + body.size : edge.y0 - NEAR * body.size;
  const isPicture = (box: Box): boolean => heightOf(box) > 0.1 * page.height && heightOf(box) < 0.8 * page.height;
  return page.images.some((box) => box.y0 < y && box.y1 > y && overlapX(box, edge) > 0 && isPicture(box));
}

export const isFlushRight = ({ edge, page }: Candidate): boolean =>
  edge.x0 > 0.45 * page.width && edge.x1 > 0.75 * page.width && !isRightToLeft(edge.lines);

/** It starts or ends where the text next to it does, in the same type. */
export function isSetLikeBody({ edge: { lines, rows, next, x0, x1 } }: Candidate): boolean {
  const beside = next[0];
  if (!beside || lines.length > rows) return false;
  const isAligned = Math.min(Math.abs(x0 - beside.x0), Math.abs(x1 - beside.x1)) < 1;
  return isAligned && lines[0]!.words.at(-1)!.style === beside.words.at(-1)!.style;
}

/** It is as large as the body, and no nearer the edge than a word processor starts the body. */
export function isInTypeArea({ edge, page, body }: Candidate): boolean {
  const margin = edge.side === 'top' ? edge.y0 : page.height - edge.y1;
  return margin >= USUAL_MARGIN && edge.lines.some((line) => hasBodySize(line, body));
}

export const isSentence = (text: string): boolean => endsSentence(text) && !endsInAbbreviation(text);
export const isSentenceTail = (text: string): boolean => text.length > MIN_SENTENCE_TAIL && startsInLowerCase(text);

/** The line starts with a raised mark, or is one that hangs beside the line after it. */
function opensNote(line: Line, index: number, lines: readonly Line[]): boolean {
  const note = line.words.length > 1 ? line : lines[index + 1];
  if (!note || overlapY(line, note) <= 0 || note.x1 <= line.x0) return false;
  return note.x0 - line.x1 < 2 * NEAR * note.size && isSuperscript(line.words[0]!, note);
}

/** It starts with a number, under the short rule that word processors draw over notes. */
function isUnderNoteRule({ edge, texts, page, body }: Candidate): boolean {
  const isSeparator = (rule: Box): boolean =>
    Math.abs(rule.y1 - edge.y0) < body.size &&
    Math.abs(rule.x0 - edge.x0) < body.size &&
    widthOf(rule) > 3 * body.size &&
    widthOf(rule) < page.width / 3;
  return /^\d{1,3}\D{4}/.test(texts[0]!) && page.rules.some(isSeparator);
}

/** It opens with a raised mark, or with a number and goes on as a sentence or stands under a note's rule. */
export function isFootnote(candidate: Candidate): boolean {
  const { edge, texts } = candidate;
  if (edge.side === 'top') return false;
  if (edge.lines.some(opensNote) || isUnderNoteRule(candidate)) return true;
  const endsRow = (line: Line): boolean => line.words.length === 1 && line.x1 === edge.x1 && !isRightToLeft(edge.lines);
  return texts.some((text, index) => NOTE_NUMBER.test(text) && !endsRow(edge.lines[index]!)) && texts.some(isSentence);
}

/** The date of a letter is set like its text. A printer's date is smaller. */
export const datesLetter = ({ edge, texts, body }: Candidate): boolean =>
  edge.side === 'top' &&
  texts.length === 1 &&
  hasBodySize(edge.lines[0]!, body) &&
  isDateline(texts[0]!) &&
  !isImprint(texts[0]!);

/** It is a sentence that fills a line and wraps, in the size of the body. */
export const isParagraph = ({ edge, texts, page, body }: Candidate): boolean =>
  edge.rows > 1 &&
  isSentence(texts.at(-1)!) &&
  edge.lines.some((line) => widthOf(line) > page.width / 2 && hasBodySize(line, body));

const isBeside = (a: Line, b: Line): boolean => a !== b && overlapX(a, b) >= -b.size && overlapY(a, b) > b.size / 5;

/** The number hangs at the left of a sentence, or over the number of the next row, as a clause's does. */
function headsClause(number: Line, { texts, edge: { lines, next, x0, gap } }: Candidate): boolean {
  const text = lines.find((line) => line !== number && line.x0 - number.x1 < HANG * line.size);
  if (!text || number.x0 !== x0) return false;
  const hasBelow = (line: Line): boolean => next.some((cell) => Math.abs(cell.x0 - line.x0) < line.size / 2);
  const hasSubclause = next[0]?.words[0]?.text.startsWith(`${number.words[0]!.text}.1`);
  return hasSubclause || texts.some(isSentence) || (gap < NEAR * text.size && hasBelow(number) && hasBelow(text));
}

/** It holds one page number, on its own or in so many words, or a Bates number. More numbers are figures. */
function isNumbered(candidate: Candidate): boolean {
  const { texts } = candidate;
  const { lines } = candidate.edge;
  const numbers = lines.filter((line, index) => {
    const text = texts[index]!;
    if (!isPageNumber(text)) return false;
    const isLabel = lines.length > 1 && (labelKind(text) === 'item' || headsClause(line, candidate));
    return !isLabel && !lines.some((other) => isBeside(line, other));
  });
  return (
    numbers.length === 1 ||
    (texts.some(isBates) && depthOf(candidate.edge, candidate.page) < BATES_DEPTH) ||
    texts.some(findPageNumber)
  );
}

function readWording(candidate: Candidate): Wording {
  const { texts } = candidate;
  const text = texts.join(' ');
  const numbered = isNumbered(candidate);
  if (numbered && texts.length === 1 && text.length <= LONGEST_PAGE_NUMBER)
    return { text, number: 'alone', imprint: false };
  return { text, number: numbered ? 'among words' : 'none', imprint: texts.some(isImprint) };
}
