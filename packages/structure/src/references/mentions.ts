import { gather } from '@pdfx/core/internal';
import {
  anyOf,
  DASH,
  DIGIT,
  isLower,
  isLowerAscii,
  LETTER,
  matchAt,
  readInsertion,
  readNamedNumeral,
  skip,
  type Vocabulary,
  WORD_START,
} from '@pdfx/languages';
import { type Line, paragraphText } from '../lines.ts';
import { scheduleKey } from '../schedules.ts';

/** One number of a reference: "5.2(a)", or the "(b)" that follows it. */
export interface Item {
  start: number;
  end: number;
  /** Empty in "paragraph (b)". */
  number: string;
  brackets: string;
  /** Whether it takes its number from the item before. It may then be an item of the sentence instead. */
  isElided: boolean;
}

/** A word such as "Sections" with its numbers. */
export interface Mention {
  start: number;
  word: string;
  items: Item[];
  isOutside: boolean;
  /** It says that it points into this document: "hereof", "of this Lease". */
  isOwn: boolean;
  /** It is followed by "of" or its like, and so by the name of a document. */
  isTied: boolean;
  /** A statute is named close by, so a number that this document lacks is that statute's. */
  isNearStatute: boolean;
  /** The key of the schedule that it says to look in. */
  schedule: string | undefined;
}

/** Numbers in one list that are followed up. */
const MAX_ITEMS = 40;
/** Mentions that one "of the Act" can tell for. */
const MAX_CHAINED = 4;
const BRACKETS = new RegExp(
  `(?:\\((?:[${LETTER}]{1,5}|[${DIGIT}]{1,2})\\)| \\((?:[a-z]|[ivx]{2,4}|[\\u0621-\\u064a])\\)){0,6}`,
  'y',
);
const OPENING = new RegExp(`["“] ?|\\( ?(?=[${DIGIT}])`, 'y');
const CLOSING = /[.,]?["”]| ?\)/y;
/** The 1 of Exhibit A-1. */
const SUFFIX = /-?\d{1,2}(?!\d)/y;
const DOTTED_RANGE = new RegExp(`\\d+(?:\\.\\d+){1,6}(?= ?[${DASH}])`, 'y');
/** A caption that is repeated after the number. */
const CAPTION = / ?\[[^\]]{1,80}\]| \([A-Z“"][^()]{3,80}\)/y;
/** What follows an amount: "30 days", "5%", "30 (thirty)". */
const UNIT = / ?%| (?:[a-z]{3,12}s\b|\([a-z]{4})/y;

/** A word such as "Act", as it stands in the name of a statute. */
const capitalised = (vocabulary: Vocabulary): string =>
  anyOf(vocabulary.words('outsideWords').map((word) => word[0]!.toUpperCase() + word.slice(1)));

const compile = (vocabulary: Vocabulary) => {
  const words = vocabulary.any('clauseWords', 'referenceWords', 'scheduleWords', 'recitalWords');
  const joint = vocabulary.any('conjunctions', 'rangeWords');
  return {
    // Arabic joins "and", "by" and "so" to the next word.
    word: new RegExp(`(${words})(?<=(?:^|[^${LETTER}]|[وبف])\\1)\\s?(?:${vocabulary.any('numberSigns')} ?)?`, 'gi'),
    joint: new RegExp(`[,،]? ${joint} ?|[,،] ?| ?[${DASH}] ?| و`, 'iy'),
    further: new RegExp(`[,،]? (?:${joint} )?${words} ?`, 'iy'),
    of: new RegExp(`(?:, [a-z]{4,14},)? ${vocabulary.any('ofWords')} ?`, 'iy'),
    self: new RegExp(`${vocabulary.any('selfWords')}|${words}`, 'iy'),
    schedule: new RegExp(`(?:l['’])?(${vocabulary.any('scheduleWords')}) ?`, 'iy'),
    document: new RegExp(`(?:[a-zé]{1,12}[ '’]){0,3}(?:[A-Z]|${vocabulary.any('outsideWords')})`, 'y'),
    // "et suivants", ", alinéa 2,", " I", ", 2°"
    pinpoint: new RegExp(
      `(?:[,،]? (?:${vocabulary.any('pinpointWords')}(?: ?\\(?[${DIGIT}]{1,2}(?:er)?\\)?)?|\\d\\d?°|[IVX]{1,4}(?= ))){1,3}[,،]?`,
      'y',
    ),
    statuteAfter: new RegExp(
      `(?: [a-z]{2,5}){0,2} (?:[A-Z][a-z]{1,16} ){0,5}(?=[A-Z])${capitalised(vocabulary)}\\b|(?<![A-Z]{2} \\S{1,12}) (?:[A-Z]{3,6}\\b(?! [A-Z]{2})|C\\. ?[a-z]{3})`,
      'y',
    ),
    statuteBefore: new RegExp(`${capitalised(vocabulary)}(?: of)? \\d{4},? $`),
    own: new RegExp(
      `,? (?:${vocabulary.any('placeWords')}|${vocabulary.any('ofWords')} ${vocabulary.any('thisWords')})`,
      'iy',
    ),
    smallNumber: new RegExp(vocabulary.any('lowerCaseNumbers'), 'y'),
    outsideAfter: new RegExp(`,? ${vocabulary.any('outsideMarks')}`, 'iy'),
    outsideBefore: new RegExp(`${WORD_START}${vocabulary.any('outsideWords')},? ?$`, 'i'),
  };
};

const isSmallNumber = (text: string, at: number, vocabulary: Vocabulary): boolean =>
  matchAt(vocabulary.compiled(compile).smallNumber, text, at) !== null;

function numberAt(text: string, at: number, vocabulary: Vocabulary): { number: string; end: number } {
  const start = skip(OPENING, text, at);
  const dotted = matchAt(DOTTED_RANGE, text, start)?.[0];
  if (dotted) return { number: dotted, end: start + dotted.length };
  const numeral = readNamedNumeral(text, start, vocabulary);
  // In lower case, a letter or a number word is a word of the sentence, but for "article premier".
  if (!numeral || (isLower(text[start]) && !isSmallNumber(text, start, vocabulary))) return { number: '', end: at };
  const suffix = matchAt(SUFFIX, text, numeral.end)?.[0] ?? '';
  const end = numeral.end + suffix.length;
  const afterInsertion = readInsertion(text, start > at ? skip(CLOSING, text, end) : end, numeral, vocabulary);
  return { number: numeral.readings[0]!.text + suffix, end: afterInsertion };
}

function itemAt(text: string, start: number, vocabulary: Vocabulary): Item | undefined {
  const { number, end } = numberAt(text, start, vocabulary);
  const brackets = matchAt(BRACKETS, text, end)![0];
  return number || brackets ? { start, end: end + brackets.length, number, brackets, isElided: false } : undefined;
}

/** An item as the next of a list, unless it is an amount or a word that happens to follow. */
function continuing(text: string, before: Item, item: Item): Item | undefined {
  if (!item.number) {
    const last = before.brackets.lastIndexOf('(');
    const brackets = before.brackets.slice(0, last) + item.brackets;
    return last < 0 ? undefined : { ...item, number: before.number, brackets, isElided: true };
  }
  // The "2°" of "article 14, 2°" is a part of that article.
  if (text[item.end] === '°') return undefined;
  const isLettered = ({ start }: Item): boolean => /[A-Z"“]/.test(text[start]!);
  const isAmount =
    !item.number.includes('.') &&
    (before.number.includes('.') || text[before.end] === ',') &&
    matchAt(UNIT, text, item.end);
  return isAmount || (!before.isElided && isLettered(before) !== isLettered(item)) ? undefined : item;
}

/** "5.1, 5.2(a) and (b)", "3 to 7". */
function itemsAt(text: string, at: number, vocabulary: Vocabulary): Item[] {
  const { joint } = vocabulary.compiled(compile);
  const items: Item[] = [];
  for (let item = itemAt(text, at, vocabulary); item && items.length < MAX_ITEMS; ) {
    items.push(item);
    const after = skip(CAPTION, text, item.end);
    const start = skip(joint, text, after);
    const next = start > after ? itemAt(text, start, vocabulary) : undefined;
    item = next && continuing(text, item, next);
  }
  return items;
}

/** What the words around a mention say about where it points: "of the Act", "of Schedule 2". */
function scopeOf(
  text: string,
  start: number,
  end: number,
  vocabulary: Vocabulary,
): Pick<Mention, 'isOutside' | 'schedule'> {
  const { of, self, schedule, document, further, pinpoint, outsideAfter, outsideBefore } = vocabulary.compiled(compile);
  let at = skip(CAPTION, text, end);
  for (let count = 0; count < MAX_CHAINED && matchAt(further, text, at); count++) {
    const last = itemsAt(text, further.lastIndex, vocabulary).at(-1);
    if (!last) break;
    at = skip(CAPTION, text, last.end);
  }
  if (!matchAt(of, text, at)) at = skip(pinpoint, text, at);
  const isMarked =
    outsideBefore.test(text.slice(Math.max(0, start - 16), start)) || matchAt(outsideAfter, text, at) !== null;
  const name = skip(of, text, at);
  if (isMarked || name === at) return { isOutside: isMarked, schedule: undefined };
  const word = matchAt(schedule, text, name)?.[1];
  const item = word && itemAt(text, schedule.lastIndex, vocabulary);
  if (item) return { isOutside: false, schedule: scheduleKey(word, item.number + item.brackets) };
  return { isOutside: !matchAt(self, text, name) && matchAt(document, text, name) !== null, schedule: undefined };
}

/** "section 7 Bribery Act", "Schedule 2 to the Finance Act", "Article 8 ECHR", "Companies Act 2006, section 17". */
function isNearStatute(text: string, start: number, end: number, vocabulary: Vocabulary): boolean {
  const { statuteAfter, statuteBefore } = vocabulary.compiled(compile);
  return matchAt(statuteAfter, text, end) !== null || statuteBefore.test(text.slice(Math.max(0, start - 32), start));
}

/** Every mention of a numbered clause or schedule in a text. */
function mentionsIn(text: string, vocabulary: Vocabulary): Mention[] {
  const { word, own, of } = vocabulary.compiled(compile);
  const mentions: Mention[] = [];
  for (let match = matchAt(word, text, 0); match; match = word.exec(text)) {
    // Most such words have no number: "this Section shall".
    if (isLowerAscii(text.charCodeAt(word.lastIndex)) && !isSmallNumber(text, word.lastIndex, vocabulary)) continue;
    const items = itemsAt(text, word.lastIndex, vocabulary);
    if (items.length === 0) continue;
    const [start, end] = [match.index, items.at(-1)!.end];
    word.lastIndex = end;
    const { isOutside, schedule } = scopeOf(text, start, end, vocabulary);
    const afterCaption = skip(CAPTION, text, end);
    mentions.push({
      start,
      word: match[1]!,
      items,
      isOwn: matchAt(own, text, afterCaption) !== null,
      isTied: matchAt(of, text, afterCaption) !== null,
      isNearStatute: isNearStatute(text, start, end, vocabulary),
      isOutside,
      schedule,
    });
  }
  return mentions;
}

/** A mention in its paragraph, from whose start its offsets count. */
export interface PlacedMention extends Mention {
  line: Line;
  index: number;
}

export function findMentions(lines: readonly Line[], vocabulary: Vocabulary): PlacedMention[] {
  return gather(lines, (line, index) => {
    if (!line.opens || line.source.kind === 'contents' || line.source.kind === 'footnote') return [];
    return mentionsIn(paragraphText(line, Infinity), vocabulary).map((mention) => ({ line, index, ...mention }));
  });
}
