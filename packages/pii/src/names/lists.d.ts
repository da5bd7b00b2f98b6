import type { WordFilter } from '@pdfx/words';
import type { Is } from './lexicon.ts';

/** What train/word-lists.ts writes: the words that have each flag. */
declare const lists: Partial<Record<keyof typeof Is, WordFilter>>;
export default lists;
