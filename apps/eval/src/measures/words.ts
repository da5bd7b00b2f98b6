import { type Measure, overlap } from './scores.ts';
import { indelSimilarity } from './string-distance.ts';
import { wordsOf } from './text.ts';

/** Fewer numbers than this say nothing about how well numbers are read. */
const MIN_NUMBERS = 5;

const numbersIn = (words: string[]): string[] => words.filter((word) => /\d/.test(word));

/** How many of a document's words came out right and in order, and how many of its numbers. */
export const scoreWords: Measure = (answer, markdown) => {
  const [expected, found] = [wordsOf(answer), wordsOf(markdown)];
  const numbers = numbersIn(expected);
  return {
    figures: {
      score: indelSimilarity(expected, found),
      unordered: overlap(expected, found).score,
      numbers: numbers.length < MIN_NUMBERS ? undefined : overlap(numbers, numbersIn(found)).score,
    },
  };
};
