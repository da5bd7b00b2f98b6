import { hashWord, inFilter } from '@pdfx/words';
import { Is } from './lexicon.ts';
import type lists from './lists.d.ts';

/** Gives the flags that the lists have for the key of a word. */
export function listFlags(...modules: (typeof lists)[]): (key: string) => number {
  const filters = modules
    .flatMap(Object.entries)
    .map(([name, filter]) => ({ flag: Is[name as keyof typeof Is], filter }));
  return (key) => {
    const hash = hashWord(key);
    let flags = 0;
    for (const { flag, filter } of filters) if (inFilter(filter, hash)) flags |= flag;
    // A word is only in the list of its highest rank.
    if (flags & Is.BorneByMany) flags |= Is.BorneBySeveral;
    if (flags & Is.BorneBySeveral) flags |= Is.Borne;
    if (flags & Is.Everyday) flags |= Is.Frequent;
    return flags & Is.Frequent ? flags | Is.Ordinary : flags;
  };
}
