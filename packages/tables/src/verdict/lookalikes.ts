import { boundsOf, gather, widthOf } from '@pdfx/core/internal';
import { asciiDigits, isPageLabel, LETTER, signatureFieldAt, startsInLowerCase, WORD_START } from '@pdfx/languages';
import { labelKind, patternTest, vocabulary } from '@pdfx/layout/internal';
import { runsOnUncased } from '../grid/row-evidence.ts';
import { count, share } from '../lists.ts';
import { isProse } from '../regions/shape.ts';
import { isLabel } from '../text/tokens.ts';
import type { Entry, Survey } from './survey.ts';

// Things that line up like tables and are not. Each measure goes from 0, not at all like it, to 1.

const LED_PAGE_NUMBER = /\.{4} ?(\w{1,4})$/;
const WORD = /[A-Za-zء-ي]{3}/;
const BARE_MARKER = /^(?:\d{1,3}|\[ ?\w+\]|[^\wÀ-ɏء-ي٠-٩])$/;
const DEFINED_TERM = /^["“«].{1,60}["”»][:.,]?$/;
const FIELD = /^[^\d:]{1,30}:(?: |$)/;
const MATHS = /[=∑∫∂√≡≈∈⊂⊗∀∃∇→⇒⎛-⎭\uD835]/;

const startsDefining = patternTest(
  (vocabulary) => `^(?:${vocabulary.any('auxiliaries')} )?${vocabulary.any('definingVerbs', 'definingLeads')}`,
);
/** A blank, a signature, or the word for a place to sign with no colon after it. */
const marksSignature = patternTest(
  (vocabulary) => `^(?:_{4}|${vocabulary.phrases('signingFields')}(?:$| ${vocabulary.any('signatureFields')}))|/s/`,
);
const isSigningField = (text: string): boolean =>
  signatureFieldAt(text, 0, vocabulary()) !== undefined || marksSignature(text);

/** A cell with more words than this is a sentence or more. */
const SENTENCE_WORDS = 8;
/** Ems. Justification seldom stretches a space further. */
const MAX_STRETCHED_SPACE = 3;
/** The share of page numbers in a list of contents that are no lower than the one before. */
const RISING = 0.85;

/** Rows of texts: the cells of a grid, or the lines of a region that has no grid yet. */
type Worded = Pick<Entry, 'text' | 'words' | 'x0' | 'x1'>;
export interface WordedRows {
  rows: readonly Worded[][];
}

const isMarker = ({ text, words }: Worded): boolean =>
  words <= 2 && (isLabel(text) || BARE_MARKER.test(text) || labelKind(text) === 'division');

/** Bullets, or the numbers of clauses or items. */
export const isMarkerColumn = (column: readonly Entry[]): boolean => share(column, isMarker) >= 0.6;

const namesPages = patternTest(
  (vocabulary) => `${WORD_START}${vocabulary.topic('furniture').phrases('pageWords')}s?(?![${LETTER}])`,
);

/** The column of numbers has a heading, and it is not the word for a page. */
function headsNumbers([top = [], next = []]: WordedRows['rows']): boolean {
  const number = next.at(-1);
  if (!number || top.length < 2 || isMarker(top[0]!) || !isPageLabel(number.text)) return false;
  const text = top.slice(1).find(({ x0, x1 }) => x1 > number.x0 && x0 < number.x1)?.text ?? '';
  return WORD.test(text) && !isPageLabel(text) && !namesPages(text) && !LED_PAGE_NUMBER.test(text);
}

/** Titles with page numbers that only go up. */
export function likeContents({ rows }: WordedRows): number {
  const pages = gather(rows, (row) => {
    const led = LED_PAGE_NUMBER.exec(row.at(-1)!.text);
    if (led) return [led[1]!];
    const [title, page] = row.slice(-2);
    const titled = page && WORD.test(title!.text) && row.slice(0, -2).every(isMarker);
    return titled && isPageLabel(page.text) ? [page.text] : [];
  });
  const numbers = pages.map((text) => Number(asciiDigits(text).replace(/\D/g, '')));
  const rising = share(numbers.slice(1), (number, before) => number >= numbers[before]!);
  return Number(pages.length > rows.length / 2 && rising >= RISING && !headsNumbers(rows));
}

/** Labels that hang beside one text, or beside a caption and its clause. */
function isListItem(row: readonly Entry[]): boolean {
  const first = row[0]!;
  const last = row.at(-1)!;
  if (row.length === 1) return first.words > SENTENCE_WORDS || (first.words > 2 && labelKind(first.text) !== undefined);
  if ((last.value && /\d/.test(asciiDigits(last.text))) || (labelKind(first.text) === undefined && !isMarker(first)))
    return false;
  // After a text, a bare number is a value. Only a label can start the item of a second list.
  const firstText = row.findIndex((entry, index) => index > 0 && !isMarker(entry));
  const isText = (entry: Entry, index: number): boolean =>
    index >= firstText && (!isMarker(entry) || /^\d+$/.test(entry.text));
  const texts = firstText < 0 ? 0 : count(row, isText);
  return texts <= row.length - texts || (texts === 2 && last.words > SENTENCE_WORDS);
}

export const likeList = ({ rows }: Survey): number => share(rows, isListItem);

export const likeDefinitions = ({ rows }: Survey): number =>
  share(rows, (row) => row.length <= 3 && row.some(({ text }) => DEFINED_TERM.test(text) || startsDefining(text)));

/** A third of its rows are enough: the others hold the names. */
export function likeSignatures({ rows }: WordedRows): number {
  // "Signature" may head one of many columns.
  const signs = (row: Worded[], at: number): boolean =>
    (at === 0 && row.length > 2 ? row.slice(0, 1) : row).some(
      ({ text }, index) =>
        isSigningField(text) || (text === row[index - 1]?.text && vocabulary().has('signatureFields', text)),
    );
  return Math.min(1, 3 * share(rows, signs));
}

/** Fields of a form or of an address: a name with a colon, then its value. */
export const likeFields = ({ rows }: Survey): number =>
  share(rows, (row) => row.length > 1 && row.some(({ text }) => FIELD.test(text)));

export const likeFormula = ({ rows }: Survey): number =>
  share(rows, (row) => row.some(({ text, value }) => !value && MATHS.test(text)));

/** Rows that start in the middle of a sentence are slices of running text. */
export function likeRunningText({ rows, columns }: Survey): number {
  const sliced = new Set<number>();
  for (const column of columns) {
    const width = widthOf(boundsOf(column));
    for (const [index, { row, phrases, text }] of column.entries()) {
      const above = column[index - 1]?.phrases.at(-1);
      if (isProse(phrases[0]!) && (startsInLowerCase(text) || (above && runsOnUncased(above, width)))) sliced.add(row);
    }
  }
  return sliced.size / rows.length;
}

/** The stretched spaces of justified lines, with a sentence going on across them. */
export function likeJustifiedText({ rows, size }: Survey): number {
  const goesOn = rows.flatMap((row, index) =>
    row
      .slice(1)
      .map(
        (entry, left) =>
          startsInLowerCase(entry.text) &&
          entry.text !== rows[index - 1]?.[left + 1]?.text &&
          entry.x0 - row[left]!.x1 < MAX_STRETCHED_SPACE * size,
      ),
  );
  return share(goesOn, Boolean);
}
