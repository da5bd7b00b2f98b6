import { wordsOf } from '../language/vocabulary.ts';
import { matchAt } from '../text/patterns.ts';
import { ARABIC } from '../text/view.ts';
import type { Span } from '../types.ts';

/** In characters: room for a few words, as in "passport, issued in Dubai, number". */
export const LABEL_REACH = 48;

const WORD = `[a-z${ARABIC}]`;
const WORD_BEFORE = new RegExp(`(?<=([$€£§]|(?<!${WORD})${WORD}{1,16})(?: (?:n[o°]s?|number|رقم))?[ .#]{0,3})`, 'iy');
const WORD_AFTER = new RegExp(` ?([€%]|${WORD}{1,16})`, 'iy');

const isCurrency = (word: string): boolean => '$€£%'.includes(word) || wordsOf('currencies').has(word);

/** Whether the words beside a number make it one that lawyers need. */
export function isAmountOrCitation(text: string, { start, end }: Span): boolean {
  const before = matchAt(WORD_BEFORE, text, start)?.[1]?.toLowerCase();
  if (before && (before === '§' || isCurrency(before) || wordsOf('citations').has(before))) return true;
  const after = matchAt(WORD_AFTER, text, end)?.[1]?.toLowerCase();
  return after !== undefined && isCurrency(after);
}
