import { firstIndex, wordBox } from '@pdfx/core/internal';
import { isLower, isRightToLeft, isUpper, LETTER, type Vocabulary } from '@pdfx/languages';
import { indentOf, isShorter, type Line, lineBefore, pageOf } from '../lines.ts';
import { isLoneNumber, lengthBetween, type Marker } from '../markers.ts';
import { lastWord, lineEnding } from '../titles.ts';

/** Evidence, in the points that `scores.ts` also counts in. */
export const WEIGHT = {
  opensParagraph: 2,
  afterShortLine: 1,
  afterFullLine: -2.5,
  afterPunctuation: 1,
  insideLine: -3,
  inMidSentence: -2.5,
  afterReferenceWord: -6,
  named: 2,
  lowerCaseName: -5,
  continuesSentence: -5,
  dottedItem: -1.5,
  unpunctuated: -2.5,
  emphasised: 1,
  captioned: 1,
  nextIsInSentence: -4.5,
  inFootnote: -9,
  inDataTable: -6,
  noWords: -4,
  followsHost: 1,
  pageNumberLike: -5,
} as const;

/** A line that stops this many points short of the next one's end was ended by its writer. */
const SHORT_BY = 40;
/** Characters in a line that can be a title, and so can end in a word such as "Articles". */
const MAX_TITLE_LINE = 60;
/** Characters of a table's row, or of its cells on average, below which it holds data and not clauses. */
const MIN_PROSE_CELL = 25;

/** Characters after a label that are looked at. */
const REST_LENGTH = 24;
const SEPARATED = /[.:–—-]/;
/** A letter, or the stars that stand for a withheld text. */
const HAS_WORDS = new RegExp(`[${LETTER}]|^\\[[* ]+\\]\\.?$`);

function endedEarly(before: Line, line: Line, after: Line | undefined): boolean {
  const { source } = line;
  const ending = wordBox(source, line.word - 1);
  if (ending.y1 === 0 || !after || after.block !== line.block) {
    return isShorter(before, line);
  }
  const full = wordBox(source, after.word - 1);
  return isRightToLeft(source.text.slice(line.start, line.end))
    ? ending.x0 - full.x0 > SHORT_BY
    : full.x1 - ending.x1 > SHORT_BY;
}

/** Whether a new paragraph starts here, judging by the text before. */
export function evidenceBefore(lines: readonly Line[], { line, index, start }: Marker, vocabulary: Vocabulary): number {
  if (start > line.start) return WEIGHT.insideLine;
  const before = lineBefore(lines, index);
  if (!before) return WEIGHT.opensParagraph + WEIGHT.afterPunctuation;
  const { text } = before.source;
  const isBreak = line.opens || endedEarly(before, line, lines[index + 1]);
  const place = line.opens ? WEIGHT.opensParagraph : isBreak ? WEIGHT.afterShortLine : WEIGHT.afterFullLine;
  const ending = lineEnding(before, vocabulary);
  if (ending === 'comma') return place;
  if (ending !== 'open') return place + WEIGHT.afterPunctuation;
  if (before.source.kind === 'heading' && line.opens) return place + WEIGHT.afterPunctuation;
  const word = lastWord(text, before.start, before.end);
  const isLong = !before.opens || before.end - before.start > MAX_TITLE_LINE;
  if (isLong && (vocabulary.has('clauseWords', word) || vocabulary.has('referenceWords', word))) {
    return place + WEIGHT.afterReferenceWord;
  }
  // The "A" of "Schedule A" is no article.
  const isLetter = word.length === 1 && isUpper(word);
  const runsOn =
    !isLetter && vocabulary.has('minorWords', word) && !(line.opens && vocabulary.has('conjunctions', word));
  return place + (runsOn || !isBreak ? WEIGHT.inMidSentence : 0);
}

const SECOND_ITEMS: Record<string, string> = {
  '(a)': '(b)',
  '(A)': '(B)',
  '(i)': '(ii)',
  '(I)': '(II)',
  '(1)': '(2)',
  '(x)': '(y)',
  '(أ)': '(ب)',
};

/** "(a) this, (b) that": the second item stands inside a line, so the first starts its line by chance. */
export function nextIsInSentence(
  { line, start, end }: Marker,
  following: Marker | undefined,
  isGuest: boolean,
): boolean {
  const { text } = line.source;
  const second = SECOND_ITEMS[text.slice(start, end)];
  const limit = following?.line.block === line.block ? following.start : line.paragraphEnd;
  const at = second === undefined ? -1 : text.slice(end, limit).indexOf(` ${second} `);
  // Straight after its parent's label, an item of whole sentences is a clause even if the next one runs on.
  return at >= 0 && !(isGuest && /\.\]?[⁰¹²³⁴-⁹]*$/.test(text.slice(end + at - 5, end + at)));
}

/** Whether the words after a number go on with a sentence, as in "Section 5 of..." or "2.5 million". */
function continuationWeight(
  { line, word, marks, readings, end, next }: Marker,
  rest: string,
  vocabulary: Vocabulary,
): number {
  if (next < line.paragraphEnd && ',;)،'.includes(rest[0]!)) return WEIGHT.continuesSentence;
  const isDotted = readings[0] !== undefined && readings[0].depth > 1;
  if ((!word && marks !== '' && !isDotted) || next >= line.end || SEPARATED.test(line.source.text.slice(end - 1, next)))
    return 0;
  const goesOn =
    isLower(rest[0]) ||
    (next === end && rest[0] === '(') ||
    (!isUpper(rest[0]) && vocabulary.has('minorWords', rest.split(' ')[0]!));
  if (!goesOn) return 0;
  // The items of a list can have dotted numbers and start in lower case.
  return isDotted && !word ? WEIGHT.dottedItem : WEIGHT.continuesSentence;
}

function isInDataTable(lines: readonly Line[], marker: Marker): boolean {
  const { line, index, word, marks } = marker;
  const { text, table } = line.source;
  // A clause's number stands in the first columns; further along a row, a bare number is a value.
  const isBare = table && word === '' && marks === '' && marker.readings[0]?.depth === 1 && table.columns > 3;
  if (isBare && table.cells[firstIndex(table.cells, ({ end }) => end > line.start)]!.column > 0) return true;
  if (!table || text.length >= MIN_PROSE_CELL * table.cells.length) return false;
  return table.columns > 2 || lengthBetween(lines, index, Math.min(index + 2, lines.length)) < MIN_PROSE_CELL;
}

/** Points, a quarter of a page, by which a page's number stands further in than the text after it. */
const PAGE_NUMBER_INDENT = 150;

const standsAside = (line: Line, below: Line): boolean =>
  pageOf(below) > pageOf(line) &&
  below.source.kind !== 'heading' &&
  indentOf(line) - indentOf(below) > PAGE_NUMBER_INDENT &&
  !isRightToLeft(below.source.text);

/** Whether the label and the words after it read as the start of a clause. */
export function evidenceAfter(lines: readonly Line[], marker: Marker, vocabulary: Vocabulary): number {
  const { line, word, marks, readings, start, next } = marker;
  const { text, kind } = line.source;
  const below = lines[marker.index + 1];
  const rest =
    next < line.paragraphEnd
      ? text.slice(next, next + REST_LENGTH)
      : (below?.source.text.slice(below.start, below.start + REST_LENGTH) ?? '');
  let evidence = continuationWeight(marker, rest, vocabulary);
  if (word) evidence += isLower(text[start]) ? WEIGHT.lowerCaseName : WEIGHT.named;
  else {
    if ((marks === '' || marks === ':') && readings[0]!.depth === 1 && kind !== 'heading')
      evidence += WEIGHT.unpunctuated;
    if (next >= line.paragraphEnd && below && standsAside(line, below)) evidence += WEIGHT.pageNumberLike;
    if (marker.index === 0 && isLoneNumber(marker) && below?.source.kind !== 'heading')
      evidence += WEIGHT.pageNumberLike;
    if (!HAS_WORDS.test(rest)) evidence += WEIGHT.noWords;
  }
  if (kind === 'footnote' || kind === 'contents' || kind === 'code') evidence += WEIGHT.inFootnote;
  return isInDataTable(lines, marker) ? evidence + WEIGHT.inDataTable : evidence;
}
