import { wordsOf } from '../language/vocabulary.ts';
import { matchAt } from '../text/patterns.ts';
import type { Span } from '../types.ts';
import { has, Is, type Word } from './lexicon.ts';

const FORM_AFTER = /,? (?:& )?([A-Z][A-Za-z.]{0,11}[A-Za-z])/y;

export interface Company extends Span {
  /** Its words, without the legal form. */
  words: Word[];
}

/** The length of the legal form that follows a word after a comma or an ampersand, or 0. */
function formAfter(text: string, { end }: Word): number {
  const next = text[end] === ',' || text[end + 1] === '&' ? matchAt(FORM_AFTER, text, end) : null;
  return next && wordsOf('legalForms').has(next[1]!.toLowerCase()) ? next[0].length : 0;
}

/** The company that a run of capitalised words names: the words before a legal form, in the run or just after it. */
export function companyIn(text: string, run: readonly Word[]): Company | undefined {
  const form = formAfter(text, run.at(-1)!);
  const count = form ? run.length : run.findLastIndex((word) => has(word, Is.LegalForm)) + 1;
  if (count === 0) return;
  const from = run.findLastIndex((word, index) => index < count && has(word, Is.Grammar)) + 1;
  const words = run.slice(from, count).filter((word) => !has(word, Is.LegalForm));
  return words[0] && { start: words[0].start, end: run[count - 1]!.end + form, words };
}
