import type { Blob } from '../image/blobs.ts';
import type { InkLine } from '../lines/measure.ts';
import { best } from '../statistics.ts';
import { type ReadPart, WEAK_WORD, type Word } from './words.ts';

/** A word that is read less surely than this gets a second opinion. */
const SURE = 93.5;
/** Only a word of the dictionary is read this surely. */
const KNOWN = 83;
/** About three words. Headings are set in faces that ours never saw, so there any word of the dictionary counts. */
const MAX_HEADING_BLOBS = 24;
/** Fewer letters are found in any number or Latin word. */
const MIN_LETTERS = 3;

const lettersOf = (text: string): string[] => text.match(/[\p{L}\p{M}]+/gu) ?? [];
const lettersSeenIn = ({ text }: Word): string[] => lettersOf([...text].reverse().join(''));

/** The ink of an Arabic word without its brackets, which would make the second reader less sure of it. */
function insideBrackets({ text, blobs }: Word): Blob[] {
  const left = text.endsWith(')') ? best(blobs, ({ x0 }) => -x0) : undefined;
  const right = text.startsWith('(') ? best(blobs, ({ x1 }) => x1) : undefined;
  return blobs.filter((blob) => blob !== left && blob !== right);
}

/** The words that were seen surely on a page, in reading order. */
export const sureWordsOf = (seen: readonly Word[]): Set<string> =>
  new Set(seen.filter(({ confidence }) => confidence >= SURE).flatMap(lettersSeenIn));

/**
 * Tesseract's Arabic network knows no digits, but it saw typefaces that are not free, and its mistakes are others. Its
 * letters are taken when it is the surer, or when they are a word that the page has elsewhere.
 */
export function withSecondOpinion(line: InkLine, word: Word, read: ReadPart, onPage: ReadonlySet<string>): Word {
  const own = lettersOf(word.text);
  const isArabic = own.length === 1 && /[ء-ي]/.test(word.text);
  const isInHeading = isArabic && line.blobs.length <= MAX_HEADING_BLOBS;
  if (!isInHeading && word.confidence >= (isArabic ? SURE : WEAK_WORD)) return word;
  const others = read(line, isArabic ? insideBrackets(word) : word.blobs).filter(
    (each) => lettersOf(each.text).length > 0,
  );
  const [letters, ...more] = others.flatMap(lettersSeenIn);
  if (!letters || more.length > 0 || (!isArabic && letters.length < MIN_LETTERS)) return word;
  const isSurer = others[0]!.confidence >= Math.max(isInHeading ? 0 : word.confidence, KNOWN);
  const isUsual = isArabic && letters.length >= MIN_LETTERS && onPage.has(letters) && !onPage.has(own[0]!);
  if (!isSurer && !isUsual) return word;
  const confidence = Math.max(word.confidence, others[0]!.confidence);
  return { ...word, text: isArabic ? word.text.replace(own[0]!, letters) : letters, confidence };
}
