import { sum, widthOf } from '@pdfx/core/internal';
import type { InkLine } from '../lines/measure.ts';
import { memoize } from '../memoize.ts';
import { classify, type Guess } from '../shapes/classify.ts';
import { best } from '../statistics.ts';
import { createLatinReader } from './languages.ts';
import { readMixedLine } from './mixed-line.ts';
import { digitPrior } from './segments.ts';
import { confidenceOf, type Read, type ReadPart, type Word } from './words.ts';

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

/** A word read with less confidence than this may be in the other script. */
const WEAK_WORD = 70;
/** With this share of Arabic-looking ink, every line of a page is looked at blob by blob. */
const MIN_ARABIC_SHARE = 0.2;
/** A line that looks this Arabic is tried as Arabic on any page. */
const ARABIC_LOOK = 0.45;

const FIGURES = '0123456789.,:-/%() ';
const ARABIC_LETTERS = 'ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي ';

/** Finds out which scripts and languages the page has, unless `languages` says so. */
export function createLineReader(read: Read, lines: readonly InkLine[], languages: readonly string[]): LineReader {
  const mayBeArabic = languages.length === 0 || languages.includes('ara');
  const lookOf = memoize(mayBeArabic ? arabicLook : () => 0);
  const hasArabic = sum(lines, (line) => lookOf(line) * widthOf(line)) > MIN_ARABIC_SHARE * sum(lines, widthOf);
  const latinLines = lines.filter((line) => !hasArabic || lookOf(line) < MIN_ARABIC_SHARE);
  const figures: ReadPart = (line, blobs) => read(line, blobs, 'eng', FIGURES);
  const arabic: ReadPart = (line, blobs) => read(line, blobs, 'ara');
  const arabicLetters: ReadPart = (line, blobs) => read(line, blobs, 'ara', ARABIC_LETTERS);
  const readers = { arabic, arabicLetters, figures, latin: createLatinReader(read, languages, probeLines(latinLines)) };
  const guessesOf = memoize((line: InkLine): Guess[] => line.blobs.map((blob) => classify(line, blob)));
  const prior = digitPrior(hasArabic ? lines.flatMap(guessesOf) : []);

  return memoize((line: InkLine) => {
    const asMixed = (): Word[] => readMixedLine(line, guessesOf(line), prior, readers);
    const asLatin = (): Word[] => readers.latin(line, line.blobs);
    const words = hasArabic ? asMixed() : asLatin();
    const isInDoubt = hasArabic
      ? confidenceOf(words) < WEAK_WORD && sum(guessesOf(line), ({ latin, arabic }) => latin - arabic) > 0
      : words.some((word) => word.confidence < WEAK_WORD) && lookOf(line) > ARABIC_LOOK;
    return isInDoubt ? best([words, hasArabic ? asLatin() : asMixed()], confidenceOf)! : words;
  });
}
