import { gather, sum } from '@pdfx/core/internal';
import { differInLanguage } from '../text/languages.ts';
import { isMarkerColumn } from './lookalikes.ts';
import type { Entry, Survey } from './survey.ts';

/** A glossary has a word or two in a cell, and a contract has sentences. */
const MIN_WORDS_PER_CELL = 6;
const MIN_WORDS = 15;

/** Two columns of sentences in two languages, and nothing else but their numbers. */
export function isParallel({ columns }: Survey): boolean {
  const isWordy = (column: Entry[]): boolean =>
    sum(column, (entry) => entry.words) >= Math.max(MIN_WORDS, MIN_WORDS_PER_CELL * column.length);
  const texts = columns.filter(isWordy);
  if (texts.length !== 2 || !columns.every((column) => texts.includes(column) !== isMarkerColumn(column))) return false;
  const [left, right] = texts.map((column) => gather(column, (entry) => entry.phrases));
  return differInLanguage(left!, right!);
}
