import { fold, LETTER } from './characters.ts';

/** These stay free of counted repeats, which make a pattern many times dearer to compile. */
const SPELLINGS: Record<string, string> = {
  ا: '[اأإآ]',
  ي: '[يىیئ]',
  ه: '[هة]',
  و: '[وؤ]',
  ك: '[كک]',
  "'": "['’]",
  ' ': '\\s',
};
const ARABIC_MARKS = '[\\u0640\\u064b-\\u0652]*';

/** A pattern for a phrase as it may be printed: without its accents, or with vowel marks and stretched letters. */
function phrasePattern(phrase: string): string {
  const letters = [...phrase].map((letter) => {
    const plain = fold(letter);
    if (/[\u0620-\u0652]/.test(letter)) return plain && (SPELLINGS[plain] ?? plain) + ARABIC_MARKS;
    if (SPELLINGS[plain]) return SPELLINGS[plain];
    return plain === letter || plain.length > 1 ? letter.replace(/[$()*+.?[\\\]^{|}]/, '\\$&') : `[${letter}${plain}]`;
  });
  return letters.join('');
}

export const WORD_START: string = `(?<![${LETTER}])`;
const WORD_END = `(?![${LETTER}])`;
/** A sign or an elided article needs no space after it. */
const SIGNS = `'’§°.#\\u0640`;
const MAY_END_IN_SIGN = new RegExp(`[${SIGNS}\\u0620-\\u06ff]$`);

/** The source of a pattern for any of these phrases, the longest first. Use it with the `i` flag. */
export function oneOf(phrases: readonly string[]): string {
  const longestFirst = [...new Set(phrases)].sort((a, b) => b.length - a.length);
  return phrases.length > 0 ? `(?:${longestFirst.map(phrasePattern).join('|')})` : '(?!)';
}

/** The same, as whole words. The look-behind is dear to compile, so only a list that needs it has it. */
export function anyOf(phrases: readonly string[]): string {
  const end = phrases.some((phrase) => MAY_END_IN_SIGN.test(phrase)) ? `(?:${WORD_END}|(?<=[${SIGNS}]))` : WORD_END;
  return `(?:${oneOf(phrases)}${end})`;
}
