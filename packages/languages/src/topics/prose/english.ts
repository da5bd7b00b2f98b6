import { list } from '../../lists.ts';
import type { ProseWords } from './words.ts';

export const en: ProseWords = {
  markers: list(`the, and, of, to, that, this, with, shall, any, from, which, such, are, be, not, its, have,
    each, been`),
  leadingWords: list('the, a, an, of, to, in, on, at, by, for, with, from, under, this, that, its, any, such'),
  listConjunctions: list('and, or, and/or, but, plus'),
  oneLetterWords: list('a, i, o'),
  abbreviations: list('al, co, corp, inc, ltd'),
  compoundStarts: list(`non, self, cross, third, well, half, quasi, twenty, thirty, forty, fifty, sixty, seventy,
    eighty, ninety`),
  compoundEnds: list('based, owned, related, specific, free, term, party, wide, like, called, known, off'),
};
