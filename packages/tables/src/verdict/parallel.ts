import { isRightToLeft } from '@pdfx/layout';
import { sum } from '../lists.ts';
import type { Survey } from './survey.ts';

/** A glossary has a word or two in a cell, and a contract has sentences. */
const MIN_WORDS_PER_CELL = 6;

export function isParallel({ columns }: Survey): boolean {
  const texts = columns.filter((column) => sum(column, (entry) => entry.words) >= MIN_WORDS_PER_CELL * column.length);
  if (texts.length !== 2 || columns.length > 4) return false;
  const [left, right] = texts.map((column) => isRightToLeft(column.flatMap((entry) => entry.phrases)));
  return left !== right;
}
