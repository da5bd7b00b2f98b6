import { list } from '../../lists.ts';
import type { ProseWords } from './words.ts';

export const ar: ProseWords = {
  markerStarts: list('ال, وال, بال'),
  markerLetters: list('ة'),
  leadingWords: list('في, من, على, إلى, عن'),
  listConjunctions: list('و, أو'),
};
