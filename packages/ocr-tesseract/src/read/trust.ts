import { sum } from '@pdfx/core/internal';
import { clamp } from '../statistics.ts';
import { confidenceOf, type Word } from './words.ts';

/** Measured on scans with known text: words are right from the first confidence up, and wrong from the second down. */
const WORD = { right: 92, wrong: 37 };
/** With a greater share of words that are likely to be wrong, a page gets no more than this confidence, which is `good`. */
const MAX_WRONG_SHARE = 0.027;
const IN_DOUBT = 88;

/**
 * The mean confidence of a page's words. A few wrong words hardly move a mean, least of all short ones such as numbers,
 * so they are also counted.
 */
export function pageConfidence(words: readonly Word[]): number {
  const counted = words.filter(({ text }) => /\p{L}.*\p{L}|\p{Nd}/u.test(text));
  const wrong = sum(counted, ({ confidence }) => clamp((WORD.right - confidence) / (WORD.right - WORD.wrong), 0, 1));
  return Math.min(confidenceOf(words), wrong > MAX_WRONG_SHARE * counted.length ? IN_DOUBT : 100);
}
