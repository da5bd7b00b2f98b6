import DICTIONARIES from '../data/index.cjs';
import { arabicStems } from './arabic.ts';
import { hashWord, inFilter, type WordFilter } from './filter.ts';

const filters: Record<string, WordFilter> = {};

export const hasDictionary = (language: string): boolean => Object.hasOwn(DICTIONARIES, language);

/**
 * Whether a word in lower case is English or French, or of the one `language`. Two parts of a French compound with the
 * hyphen between them count as a word. About one string in 500 that is none seems to be.
 */
export function isWord(word: string, language?: string): boolean {
  if (language === undefined) return isWord(word, 'en') || isWord(word, 'fr');
  if (!hasDictionary(language)) return false;
  filters[language] ??= DICTIONARIES[language]!().words;
  const words = filters[language];
  if (language === 'ar') return arabicStems(word).some((stem) => inFilter(words, hashWord(stem)));
  const entry = word.replace('œ', 'oe');
  // A form that only adds an "s" to another is not stored.
  return inFilter(words, hashWord(entry)) || (/[^s]s$/.test(entry) && inFilter(words, hashWord(entry.slice(0, -1))));
}
