import { type Box, type Line, overlapX, type PageGeometry, widthOf } from '@pdfx/core';
import { isCaption, labelKind, startsInLowerCase } from '../labels.ts';
import { endsSentence } from '../punctuation.ts';
import { isRightToLeft } from '../text/direction.ts';
import { isSuperscript } from '../text/write.ts';
import { isParted, type Strip } from './strips.ts';
import { hasNumberAtEnd, isBates, isDated, isImprint, isPageNumber, isSignature, namesPage } from './wording.ts';

/** The type of a page's running text, in points. */
export interface BodyType {
  size: number;
  /** The usual white between its lines. */
  leading: number;
}

export interface Candidate {
  strip: Strip;
  /** The text of each of its lines. */
  texts: string[];
  page: PageGeometry;
  body: BodyType;
  /** How many strips were taken between it and the edge. */
  rank: number;
}

/** In points: a little under an inch, or 2.5 cm. */
const USUAL_MARGIN = 66;
const FURNITURE_ROLES: ReadonlySet<string | undefined> = new Set(['Header', 'Footer', 'Artifact']);
const NOTE_NUMBER = /^\(?\d{1,3}[.)]?(?: |$)/;
const ABBREVIATION = /\b(?:al|cols|inc|ltd|co|corp|[a-z])\.$|\.\.$/i;
const SOURCE_NOTE = /^(?:sources?|notes?|nb|المصدر)\b ?[:.]|^[*†‡]/i;

/** Runs from `from` at `low` to `to` at `high`, and is level beyond them. */
const ramp = (value: number, low: number, high: number, from: number, to: number): number =>
  from + (to - from) * Math.min(1, Math.max(0, (value - low) / (high - low)));

/** How far in from its edge the strip reaches, as a share of the page's height. */
export const depthOf = (strip: Strip, { height }: PageGeometry): number =>
  (strip.side === 'top' ? strip.y1 : height - strip.y0) / height;

function isPartedByRule({ strip, page }: Candidate): boolean {
  const reach = Math.min(strip.gap, 1.5 * strip.lines[0]!.size);
  const [from, to] = strip.side === 'top' ? [strip.y1 - 3, strip.y1 + reach] : [strip.y0 - reach, strip.y0 + 3];
  return page.rules.some((rule) => rule.y0 >= from && rule.y1 <= to && widthOf(rule) > page.width / 2);
}

/** Upright rules pass from the strip on to the text next to it: it is a row of a table. */
function isInTable({ strip, page }: Candidate): boolean {
  const y = (strip.y0 + strip.y1) / 2;
  const crosses = (rule: Box): boolean => rule.y0 < y && rule.y1 > y && rule.x0 > strip.x0 && rule.x1 < strip.x1;
  return strip.lines.length > 1 && page.rules.some((rule) => !rule.horizontal && crosses(rule));
}

/** A picture lies just inside the strip, which is then its caption or a label. */
function adjoinsPicture({ strip, page, body }: Candidate): boolean {
  const y = strip.side === 'top' ? strip.y1 + body.size : strip.y0 - 1.5 * body.size;
  const isPicture = (box: Box): boolean => box.y1 - box.y0 > page.height / 10 && box.y1 - box.y0 < 0.8 * page.height;
  return page.images.some((box) => box.y0 < y && box.y1 > y && overlapX(box, strip) > 0 && isPicture(box));
}

/** It opens with a raised mark, or with a number and goes on as a sentence. */
function isFootnote({ strip, texts }: Candidate): boolean {
  if (strip.side === 'top') return false;
  const { lines } = strip;
  const isMark = (line: Line, index: number): boolean => {
    const note = line.words.length > 1 ? line : lines[index + 1];
    return (
      note !== undefined &&
      note.x0 - line.x1 < 3 * note.size &&
      note.x1 > line.x0 &&
      line.y1 > note.y0 &&
      isSuperscript(line.words[0]!, note)
    );
  };
  return lines.some(isMark) || (texts.some((text) => NOTE_NUMBER.test(text)) && texts.some(isSentence));
}

const isSentence = (text: string): boolean => endsSentence(text) && !ABBREVIATION.test(text);

const isFlushRight = ({ strip, page }: Candidate): boolean =>
  strip.x0 > 0.45 * page.width && strip.x1 > 0.75 * page.width && !isRightToLeft(strip.lines);

/** It starts where the text next to it does, in the same type. */
function isSetLikeBody({ strip: { lines, rows, next, x0, x1 } }: Candidate): boolean {
  if (!next || lines.length > rows) return false;
  const isAligned = Math.min(Math.abs(x0 - next.x0), Math.abs(x1 - next.x1)) < 1;
  return isAligned && lines[0]!.words.at(-1)!.style === next.words.at(-1)!.style;
}

/** It is as large as the body, and no nearer the edge than a word processor starts the body. */
function isInTypeArea({ strip, page, body }: Candidate): boolean {
  const margin = strip.side === 'top' ? strip.y0 : page.height - strip.y1;
  return margin >= USUAL_MARGIN && strip.lines.some((line) => line.size >= 0.97 * body.size);
}

function placeEvidence(candidate: Candidate): number {
  const { strip, page, body, rank } = candidate;
  const depth = depthOf(strip, page);
  const white = (strip.gap - body.leading) / body.size;
  return (
    // Word processors start the body an inch in, which is 0.09 of the page.
    ramp(depth, 0.07, 0.115, 2, 0) +
    ramp(depth, 0.115, 0.22, 0, -2.5) +
    ramp(white, 0.2, 1.4, -1.5, 0.5) +
    ramp(white, 1.4, 4, 0, strip.side === 'top' ? 0.3 : 0.8) +
    ramp(strip.rows, 1, 5, 0, -1.5) +
    (isFlushRight(candidate) ? 0.7 : 0) +
    (isPartedByRule(candidate) ? 1 : 0) -
    (isParted(strip) ? 0 : 1.5) -
    (isInTable(candidate) ? 2 : 0) -
    (adjoinsPicture(candidate) ? 1 : 0) -
    rank
  );
}

function typeEvidence(candidate: Candidate): number {
  const { strip, body } = candidate;
  const widest = strip.lines.reduce((a, b) => (widthOf(b) > widthOf(a) ? b : a));
  const ratio = widest.size / body.size;
  const atTop = strip.side === 'top';
  const bold = widest.words.every((word) => word.style.bold);
  const tags = strip.lines.map((line) => line.words[0]!.tag?.role);
  return (
    ramp(ratio, 0.85, 1, 1, 0) +
    ramp(ratio, 1.1, 1.5, 0, atTop ? -3 : -1) -
    (isSetLikeBody(candidate) ? 1 : 0) -
    (atTop && bold && ratio > 0.97 ? 1 : 0) +
    (tags.every((role) => FURNITURE_ROLES.has(role)) ? 2.5 : 0)
  );
}

/** The strip holds a page number, on its own or in so many words. */
export function isNumbered({ texts, strip }: Candidate): boolean {
  const { lines } = strip;
  const isAlone = (index: number): boolean =>
    lines.every(
      (other, at) =>
        at === index ||
        overlapX(other, lines[index]!) < -other.size ||
        other.y0 >= lines[index]!.y1 - 2 ||
        other.y1 <= lines[index]!.y0 + 2,
    );
  const isLabel = (index: number): boolean => labelKind(texts[index]!) === 'item' && lines.length > 1;
  const numbers = texts.filter(
    (text, index) => (isPageNumber(text) && isAlone(index) && !isLabel(index)) || isBates(text),
  ).length;
  return numbers === 1 || (numbers === 2 && texts.some(isBates)) || texts.some(namesPage);
}

function wordingEvidence(candidate: Candidate): number {
  const { texts, strip } = candidate;
  const whole = texts.join(' ');
  const imprint = texts.some(isImprint);
  const numbered = isNumbered(candidate);
  if (numbered && texts.length === 1 && whole.length < 16) return 4;
  const reads = isSentence(whole) || (!numbered && startsInLowerCase(whole) && whole.length > 30);
  const isProse = reads && (!imprint || isInTypeArea(candidate));
  return (
    (numbered ? 2.5 : hasNumberAtEnd(whole) && !isDated(whole) ? 0.7 : 0) +
    (imprint ? 1.5 : isDated(whole) ? 0.6 : 0) -
    (isProse ? 2 : 0) -
    (!numbered && isInTypeArea(candidate) ? 2.25 : 0) -
    (strip.next ? 0 : 10) -
    (isFootnote(candidate) ? 5 : 0) -
    (!numbered && labelKind(texts[0]!) ? 2.5 : 0) -
    (texts.some(isCaption) || texts.some(isSignature) || (!imprint && SOURCE_NOTE.test(whole)) ? 4 : 0) -
    ramp(texts.length / strip.rows, 3, 5, 0, 3)
  );
}

/** Above 0, what one page shows makes the strip a header or a footer. */
export const furnitureScore = (candidate: Candidate): number =>
  placeEvidence(candidate) + typeEvidence(candidate) + wordingEvidence(candidate) - 1;
