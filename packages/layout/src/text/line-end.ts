import { isLower, isUpper, OTHER_LANGUAGES } from '@pdfx/languages';
import { isConjunction } from '../punctuation.ts';

/** Stands for a hyphen at the end of a line, until the whole document can say whether the word keeps it. */
export const UNDECIDED_HYPHEN = '\u00ad';

const ADDRESS = /^\W?(?:https?:|www\.)|@/;

/** Thai, Chinese and Japanese put no spaces between words. */
const isUnspaced = (code: number): boolean =>
  (code >= 0xe00 && code <= 0xeff) || (code >= 0x3000 && code <= 0x9fff) || (code >= 0xff00 && code <= 0xff60);

/** What stands between the last word of a line and the first of the next. `split`: a hyphen that may only divide a word. */
export type LineEnd = 'space' | 'nothing' | 'split';

/** As in "pre- and post-closing". */
const leavesHanging = (word: string): boolean => isConjunction(word) || OTHER_LANGUAGES.conjunctions.includes(word);

function afterHyphen(before: string, after: string): LineEnd {
  if (leavesHanging(after) || before.endsWith('---')) return 'space';
  if (ADDRESS.test(before)) return 'nothing';
  const last = before.charAt(before.length - 2);
  if (isLower(last) && isLower(after.charAt(0))) return 'split';
  const inCapitals = isUpper(last) && isUpper(after.charAt(0)) && isUpper(after.charAt(1));
  return inCapitals && before.length > 2 ? 'split' : 'nothing';
}

export function lineEndBetween(before: string, after: string): LineEnd {
  const last = before.charAt(before.length - 1);
  if (before.length > 1) {
    if (last === '-' || last === '‐' || last === UNDECIDED_HYPHEN) return afterHyphen(before, after);
    if (last === '—' || last === '–' || last === '‑') return 'nothing';
    if (last === '/') return 'nothing';
  }
  return isUnspaced(last.charCodeAt(0)) && isUnspaced(after.charCodeAt(0)) ? 'nothing' : 'space';
}
