import { arabicStems } from './arabic.ts';
import { hashWord, inFilter, type WordFilter } from './filter.ts';

// `require`, because callers are synchronous. The data is bundled, so that it also loads inside a user's own bundle.
const DICTIONARIES: Readonly<Record<string, () => { words: WordFilter }>> = {
  ar: () => require('../data/ar.json'),
  en: () => require('../data/en.json'),
  fr: () => require('../data/fr.json'),
};

export const hasDictionary = (language: string): boolean => Object.hasOwn(DICTIONARIES, language);

/**
 * Whether a word in lower case is English or French, or of the one `language`. Two parts of a French compound with the
 * hyphen between them count as a word. About one string in 500 that is none seems to be.
 */
export function isWord(word: string, language?: string): boolean {
  if (language === undefined) return ['en', 'fr'].some((code) => isWord(word, code));
  if (!hasDictionary(language)) return false;
  const { words } = DICTIONARIES[language]!();
  if (language === 'ar') return arabicStems(word).some((stem) => inFilter(words, hashWord(stem)));
  const entry = word.replace('œ', 'oe');
  // A form that only adds an "s" to another is not stored.
  return inFilter(words, hashWord(entry)) || (/[^s]s$/.test(entry) && inFilter(words, hashWord(entry.slice(0, -1))));
}
