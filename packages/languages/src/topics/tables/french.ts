import { list } from '../../lists.ts';
import type { TableWords } from './words.ts';

export const fr: TableWords = {
  titleWords: list('encadré'),
  noteWords: list('source, sources, note, notes, nb, lecture, champ'),
  continuations: list('suite, à suivre'),
  versus: list('contre, c/'),
  noValues: list('n.d., n/d, s.o., s/o'),
};
