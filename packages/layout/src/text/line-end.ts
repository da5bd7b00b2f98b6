/** Stands for a hyphen at the end of a line, until the whole document can say whether the word keeps it. */
export const UNDECIDED_HYPHEN = '\u00ad';

/** After a hyphen that is left hanging, as in "pre- and post-closing". */
const CONJUNCTIONS: ReadonlySet<string> = new Set(['and', 'or', 'et', 'ou', 'und', 'oder', 'och', 'og']);
const ADDRESS = /^\W?(?:https?:|www\.)|@/;

const isLowerCase = (character: string): boolean => character !== character.toUpperCase();
const isUpperCase = (character: string): boolean => character !== character.toLowerCase();

/** Thai, Chinese and Japanese put no spaces between words. */
const isUnspaced = (code: number): boolean =>
  (code >= 0xe00 && code <= 0xeff) || (code >= 0x3000 && code <= 0x9fff) || (code >= 0xff00 && code <= 0xff60);

/** What stands between the last word of a line and the first of the next. `split`: a hyphen that may only divide a word. */
export type LineEnd = 'space' | 'nothing' | 'split';

function afterHyphen(before: string, after: string): LineEnd {
  if (CONJUNCTIONS.has(after) || before.endsWith('---')) return 'space';
  if (ADDRESS.test(before)) return 'nothing';
  const last = before.charAt(before.length - 2);
  if (isLowerCase(last) && isLowerCase(after.charAt(0))) return 'split';
  const inCapitals = isUpperCase(last) && isUpperCase(after.charAt(0)) && isUpperCase(after.charAt(1));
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
