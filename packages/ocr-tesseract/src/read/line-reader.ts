import { widthOf } from '@pdfx/core';
import type { Blob } from '../image/blobs.ts';
import type { InkLine } from '../lines/measure.ts';
import { classify, type Guess } from '../shapes/classify.ts';
import { best, sum } from '../statistics.ts';
import { chooseModels } from './languages.ts';
import { type Readers, readMixedLine } from './mixed-line.ts';
import { digitPrior } from './segments.ts';
import { confidenceOf, type Read, type Word } from './words.ts';

/** The words of a line, from left to right. */
export type LineReader = (line: InkLine) => Word[];

function memoize<Value>(compute: (line: InkLine) => Value): (line: InkLine) => Value {
  const known = new Map<InkLine, Value>();
  return (line) => known.get(line) ?? known.set(line, compute(line)).get(line)!;
}

/** A word read with less confidence than this gets a second opinion. */
const WEAK_WORD = 80;
/** A line read with less confidence than this may be in the other script. */
const WEAK_LINE = 60;
/** With this share of Arabic-looking ink, every line of a page is looked at blob by blob. */
const MIN_ARABIC_SHARE = 0.15;

/** Reads with the first model, and lets the others try the words of which it is unsure. */
function readWith(read: Read, [first, ...others]: readonly string[]): Readers['latin'] {
  return (line, blobs) =>
    read(line, blobs, first!).flatMap((word) => {
      if (word.confidence >= WEAK_WORD) return word;
      return best([[word], ...others.map((language) => read(line, word.blobs, language))], confidenceOf)!;
    });
}

/** How Arabic a line looks, from 0 to 1, by its widest blobs: joined Arabic letters are wider than Latin ones. */
function arabicLook(line: InkLine): number {
  const widest: Blob[] = line.blobs.toSorted((a, b) => widthOf(b) - widthOf(a)).slice(0, 4);
  return sum(widest, (blob) => classify(line, blob).arabic) / widest.length;
}

/** Finds out which models the page needs, from the look of its lines. */
export function createLineReader(read: Read, lines: readonly InkLine[], languages: readonly string[]): LineReader {
  const models = chooseModels(languages);
  const readers = { arabic: readWith(read, models.arabic), latin: readWith(read, models.latin) };
  const readLatin = memoize((line) => readers.latin(line, line.blobs));
  if (models.arabic.length === 0) return readLatin;

  const guessesOf = memoize((line): Guess[] => line.blobs.map((blob) => classify(line, blob)));
  const isBilingual = sum(lines, (line) => arabicLook(line) * widthOf(line)) > MIN_ARABIC_SHARE * sum(lines, widthOf);
  const prior = digitPrior(isBilingual ? lines.flatMap(guessesOf) : []);
  const readMixed = (line: InkLine): Word[] => readMixedLine(line, guessesOf(line), prior, readers);

  return memoize((line) => {
    if (isBilingual) return readMixed(line);
    const words = readLatin(line);
    const mayBeArabic = words.some((word) => word.confidence < WEAK_LINE) && arabicLook(line) > 0.5;
    return mayBeArabic ? best([words, readMixed(line)], confidenceOf)! : words;
  });
}
