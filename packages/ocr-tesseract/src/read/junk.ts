import { widthOf } from '@pdfx/core';
import { quantile, sum } from '../statistics.ts';
import { confidenceOf, type ReadLine } from './words.ts';

/** The confidence that a line needs falls as it grows, since pictures and dirt give short lines. */
const MIN_CONFIDENCE = [
  { letters: 12, confidence: 35 },
  { letters: 5, confidence: 50 },
  { letters: 3, confidence: 62 },
  { letters: 1, confidence: 78 },
];
/** In ascents: a line of ink this long is writing, even when it cannot be read. */
const MIN_WRITING_LENGTH = 8;

const lettersOf = ({ words }: ReadLine): number =>
  sum(words, ({ text }) => text.replace(/[^\p{L}\p{N}•]/gu, '').length);

/** Leaves out what was read from pictures, stamps, handwriting and dirt. Unread writing still lowers the confidence. */
export function withoutJunk(lines: readonly ReadLine[]): { kept: ReadLine[]; confidence: number } {
  const ascent = quantile(lines, 0.5, ({ line }) => line.ascent, lettersOf);
  const isText = (each: ReadLine): boolean => {
    const letters = lettersOf(each);
    const needed = MIN_CONFIDENCE.find((step) => letters >= step.letters)?.confidence ?? Infinity;
    return confidenceOf(each.words) >= needed && (letters >= 5 || each.line.ascent > 0.5 * ascent);
  };
  const rated = lines.filter((each) => isText(each) || widthOf(each.line) > MIN_WRITING_LENGTH * each.line.ascent);
  return {
    kept: lines.filter(isText),
    confidence: rated.length > 0 ? confidenceOf(rated.flatMap(({ words }) => words)) : 100,
  };
}
