import { list } from '../../lists.ts';
import type { TableWords } from './words.ts';

export const en: TableWords = {
  titleWords: list('exhibit, panel'),
  noteWords: list('source, sources, note, notes, nb'),
  continuations: list("continued, cont'd, contd, cont."),
  versus: list('v, vs, versus, against'),
  noValues: list('n/a, na, n.a., n.a, (na), (X), (Z), (S), (D)'),
};
