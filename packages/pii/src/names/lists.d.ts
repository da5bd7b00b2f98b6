import type { WordFilter } from './word-filter.ts';

/** What train/word-lists.ts writes. Each module has the lists that its language needs. */
export const given: WordFilter;
export const surnames: WordFilter;
export const commonSurnames: WordFilter;
/** European names as Arabic spells them. */
export const borrowed: WordFilter;
export const places: WordFilter;
/** The words of the dictionary. */
export const ordinary: WordFilter;
/** The most used of those. */
export const frequent: WordFilter;
