import { fold, LETTER } from '@pdfx/languages';

const STEPS = new RegExp(`\\d+|[${LETTER}]+`, 'g');

/** The steps of a path, whatever their punctuation: `7.02 (a)` and `7-2a` both give 7, 2 and a. */
const stepsOf = (path: string): string[] =>
  (fold(path).match(STEPS) ?? []).map((step) => step.replace(/^0+(?=\d)/, ''));

export const pathKey = (path: string): string =>
  stepsOf(path)
    .join('.')
    .replace(/^(\d+)\.0$/, '$1');
