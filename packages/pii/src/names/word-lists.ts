import { hashWord, inFilter } from '@pdfx/words';
import { Is } from './lexicon.ts';
import type lists from './lists.d.ts';

type Flag = keyof typeof Is;

/** A word is in these lists only if it is in a wider one, so a filter's chance hit on a usual word counts for nothing. */
export const WIDER: Partial<Record<Flag, Flag>> = {
  Given: 'Borne',
  Surname: 'Borne',
  BorneBySeveral: 'Borne',
  BorneByMany: 'BorneBySeveral',
  Frequent: 'Ordinary',
  Everyday: 'Frequent',
};

/** Gives the flags that the lists have for the key of a word. Each module has its wider lists first. */
export function listFlags(...modules: (typeof lists)[]): (key: string) => number {
  const filters = modules.flatMap(Object.entries).map(([name, filter]) => {
    const wider = WIDER[name as Flag];
    return { flag: Is[name as Flag], needs: wider ? Is[wider] : 0, filter };
  });
  return (key) => {
    const hash = hashWord(key);
    let flags = 0;
    for (const { flag, needs, filter } of filters)
      if ((flags & needs) === needs && inFilter(filter, hash)) flags |= flag;
    return flags;
  };
}
