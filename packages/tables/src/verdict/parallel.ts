import { gather, sum } from '../lists.ts';
import { differInLanguage } from '../text/languages.ts';
import { isMarkerColumn } from './lookalikes.ts';
import type { Survey } from './survey.ts';

/** A glossary has a word or two in a cell, and a contract has sentences. */
const MIN_WORDS_PER_CELL = 6;
const MIN_WORDS = 15;

/** Two columns of sentences in two languages, and nothing else but their numbers. */
export function isParallel({ columns }: Survey): boolean {
  const texts = columns.filter((column) => !isMarkerColumn(column));
  if (texts.length !== 2) return false;
  if (
    texts.some(
      (column) => sum(column, (entry) => entry.words) < Math.max(MIN_WORDS, MIN_WORDS_PER_CELL * column.length),
    )
  )
    return false;
  const [left, right] = texts.map((column) => gather(column, (entry) => entry.phrases));
  return differInLanguage(left!, right!);
}
