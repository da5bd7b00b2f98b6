import { sum, widthOf } from '@pdfx/core/internal';
import { FIRST_ARABIC } from '../engine/built-in.ts';
import type { InkLine } from '../lines/measure.ts';
import { memoize } from '../memoize.ts';
import { classify } from '../shapes/classify.ts';
import { best } from '../statistics.ts';
import { sureWordsOf, withSecondOpinion } from './doubtful-words.ts';
import { createLatinReader } from './languages.ts';
import { type Readers, readMixedLine } from './mixed-line.ts';
import { indicShareOf, settleNumbers } from './numerals.ts';
import { confidenceOf, type Read, type ReadPart, WEAK_WORD, type Word } from './words.ts';

/** The words of a line, from left to right. */
export type LineReader = (line: InkLine) => Word[];

/** Two of the longer lines, to try things on. */
export function probeLines(lines: readonly InkLine[]): InkLine[] {
  const longest = lines.toSorted((a, b) => widthOf(b) - widthOf(a)).slice(0, 8);
  return longest.filter((_, index) => index % Math.ceil(longest.length / 2) === 0);
}

/** How Arabic a line looks, from 0 to 1, by its widest blobs: joined Arabic letters are wider than Latin ones. */
function arabicLook(line: InkLine): number {
  const widest = line.blobs.toSorted((a, b) => widthOf(b) - widthOf(a)).slice(0, 4);
  return sum(widest, (blob) => classify(line, blob).arabic) / widest.length;
}

/** With this share of Arabic-looking ink, every line of a page is looked at blob by blob. */
const MIN_ARABIC_SHARE = 0.2;
/** A line that looks this Arabic is tried as Arabic on any page. */
const ARABIC_LOOK = 0.45;

/** A line of fewer blobs that do not look Arabic may be a number. */
const MIN_LATIN_BLOBS = 14;

/** The strokes of a drawing look Arabic and read well as single letters, ones and zeros, but not as words or numbers. */
const isSurelyArabic = ({ text, confidence }: Word): boolean =>
  confidence >= WEAK_WORD && /[ء-ي]{3}|[٢-٩][٠-٩]|[٠-٩][٢-٩]/.test(text);

const FIGURES = '0123456789.,:-/%() ';

/** Finds out which scripts and languages the page has, unless `languages` says so. */
export function createLineReader(read: Read, lines: readonly InkLine[], languages: readonly string[]): LineReader {
  const mayBeArabic = languages.length === 0 || languages.includes('ara');
  const lookOf = memoize(mayBeArabic ? arabicLook : () => 0);
  const arabic: ReadPart = (line, blobs) => read(line, blobs, 'ara');
  const hasArabic =
    sum(lines, (line) => lookOf(line) * widthOf(line)) > MIN_ARABIC_SHARE * sum(lines, widthOf) &&
    lines.some((line) => arabic(line, line.blobs).some(isSurelyArabic));
  const latinLines = lines.filter((line) => !hasArabic || lookOf(line) < MIN_ARABIC_SHARE);
  const western: ReadPart = (line, blobs) => read(line, blobs, 'eng', FIGURES);
  const firstArabic: ReadPart = (line, blobs) => read(line, blobs, FIRST_ARABIC);
  const habitsOf = memoize((all: readonly InkLine[]) => {
    const seen = all.flatMap((line) => arabic(line, line.blobs));
    return { indicShare: indicShareOf(seen), words: sureWordsOf(seen) };
  });
  const habitsAt = (line: InkLine) => habitsOf(hasArabic ? lines : [line]);
  const readers: Readers = {
    arabic,
    latin: createLatinReader(read, languages, probeLines(latinLines)),
    numbers: (line, seen) => settleNumbers(line, seen, western, habitsAt(line).indicShare),
    letters: (line, word) => withSecondOpinion(line, word, firstArabic, habitsAt(line).words),
  };

  return memoize((line: InkLine) => {
    const asMixed = (): Word[] => readMixedLine(line, readers);
    const asLatin = (): Word[] => readers.latin(line, line.blobs);
    const looksLatin = !hasArabic || (lookOf(line) < MIN_ARABIC_SHARE && line.blobs.length >= MIN_LATIN_BLOBS);
    const words = looksLatin ? asLatin() : asMixed();
    if (words.length > 0 && words.every(({ confidence }) => confidence >= WEAK_WORD)) return words;
    if (!looksLatin)
      return lookOf(line) < ARABIC_LOOK && indicShareOf(words) <= 0.5 ? best([words, asLatin()], confidenceOf)! : words;
    if (!hasArabic && lookOf(line) <= ARABIC_LOOK) return words;
    const mixed = asMixed();
    return hasArabic || mixed.some(isSurelyArabic) ? best([words, mixed], confidenceOf)! : words;
  });
}
