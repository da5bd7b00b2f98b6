import { overlapX, overlapY, sum, widthOf } from '@pdfx/core/internal';
import { quantile } from '../statistics.ts';
import { LABEL } from './labels.ts';
import { pageConfidence } from './trust.ts';
import { confidenceOf, type ReadLine, type Word } from './words.ts';

/** The confidence that a line needs falls as it grows, since pictures and dirt give short lines. */
const LINE_CONFIDENCE = [
  { letters: 12, confidence: 42 },
  { letters: 5, confidence: 50 },
  { letters: 2, confidence: 60 },
  { letters: 1, confidence: 78 },
];
/** A word of one letter or none that is less sure than this is a speck, a bullet or a piece of a border. */
const SCRAP_CONFIDENCE = 45;
/** The same for what the edge or the fold of a page is read as. */
const STROKE_CONFIDENCE = 65;
/** The same for ornaments and dirt that are read as ٠ and ١. */
const DOTS_CONFIDENCE = 80;
/** A line of fewer letters than this is also judged by its size and its company. */
const SHORT_LINE = 5;
/** So many unreadable lines within so many ascents make a picture. */
const JUNK = { neighbours: 3, reach: 3 };
/** On a page that mostly cannot be read, such as a handwritten one, only what is read surely is not chance. */
const UNREADABLE = { page: 50, line: 80 };
/** In ascents: a line of ink this long is writing, even when it cannot be read. */
const MIN_WRITING_LENGTH = 8;
/** A number of two digits or more that is read this surely is print. */
const SURE_NUMBER = 90;
/** So many letters, in words read this surely, are print. */
const PRINT = { letters: 8, confidence: 85 };

/** Its full stop may have run into a letter, but a bare stroke is the edge of a page. */
const HANGING_LABEL = /^([a-z\d]{1,4}[.,)]|[a-hk\d])$/i;

const lettersIn = ({ text }: Word): number => text.replace(/[^\p{L}\p{N}•]/gu, '').length;
const lettersOf = ({ words }: ReadLine): number => sum(words, lettersIn);
/** Dirt seldom reads as (a) or 4.2, or as b. before a line of text, and a clause is lost without its label. */
const isLabel = ({ line, words: [word, other] }: ReadLine): boolean =>
  word !== undefined && !other && (LABEL.test(word.text) || (line.hangs === true && HANGING_LABEL.test(word.text)));
/** Nor does it read surely as a number, which may be all that a cell holds. */
const hasNumber = ({ words }: ReadLine): boolean =>
  words.length <= 2 && words.some(({ text, confidence }) => confidence >= SURE_NUMBER && /\p{Nd}.*\p{Nd}/u.test(text));
const isDotsAndStrokes = ({ text, confidence }: Word): boolean =>
  /^(٠+|١+)$/.test(text) && confidence < DOTS_CONFIDENCE;
const isScrap = (word: Word): boolean =>
  isDotsAndStrokes(word) ||
  (lettersIn(word) <= 1 &&
    !LABEL.test(word.text) &&
    word.confidence < (/^[|!iIl1t[\]]$/.test(word.text) ? STROKE_CONFIDENCE : SCRAP_CONFIDENCE));

/** Among many scraps of a picture, a few read well by chance. */
function standsAmongJunk(each: ReadLine, junk: readonly ReadLine[], ascent: number): boolean {
  if (lettersOf(each) >= SHORT_LINE || hasNumber(each)) return false;
  const isNear = ({ line }: ReadLine): boolean =>
    Math.min(overlapX(line, each.line), overlapY(line, each.line)) > -JUNK.reach * ascent;
  return junk.filter(isNear).length >= JUNK.neighbours;
}

/** A printed line with an entry by hand in it reads badly as a whole, but its print reads well. */
function printIn({ line, words }: ReadLine): ReadLine {
  const print = { line, words: words.filter((word) => word.confidence >= PRINT.confidence) };
  return lettersOf(print) >= PRINT.letters ? print : { line, words: [] };
}

/** `ascent` is that of the page's ordinary print. */
function isText(each: ReadLine, ascent: number): boolean {
  if (isLabel(each) || hasNumber(each)) return true;
  const letters = lettersOf(each);
  const needed = LINE_CONFIDENCE.find((step) => letters >= step.letters)?.confidence ?? Infinity;
  return confidenceOf(each.words) >= needed && (letters >= SHORT_LINE || each.line.ascent > 0.5 * ascent);
}

const isWriting = ({ line }: ReadLine): boolean => widthOf(line) > MIN_WRITING_LENGTH * line.ascent;

/** Leaves out what was read from pictures, stamps, handwriting and dirt. Unread writing still lowers the confidence. */
export function withoutJunk(lines: readonly ReadLine[]): {
  kept: ReadLine[];
  confidence: number;
  unreadWriting: boolean;
} {
  const ascent = quantile(lines, 0.5, ({ line }) => line.ascent, lettersOf);
  const junk = lines.filter((each) => !isText(each, ascent));
  const rated = lines.filter((each) => isText(each, ascent) || isWriting(each));
  const confidence = rated.length > 0 ? pageConfidence(rated.flatMap(({ words }) => words)) : 100;
  const kept = lines
    .filter((each) => !standsAmongJunk(each, junk, ascent))
    .map((each) => (isText(each, ascent) ? each : printIn(each)))
    .filter(
      ({ words }) => words.length > 0 && (confidence >= UNREADABLE.page || confidenceOf(words) >= UNREADABLE.line),
    )
    .map((each) => (isLabel(each) ? each : { ...each, words: each.words.filter((word) => !isScrap(word)) }));
  return { kept, confidence, unreadWriting: junk.some((each) => isWriting(each) && each.line.ascent > 0.5 * ascent) };
}
