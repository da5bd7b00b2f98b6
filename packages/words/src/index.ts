export { hasDictionary, isWord } from './dictionary.ts';
export { hashWord, inFilter, makeFilter, type WordFilter, type WordHash } from './filter.ts';
