import { list } from '../../lists.ts';
import type { ProseWords } from './words.ts';

export const fr: ProseWords = {
  markers: list(`les, le, du, et, est, une, au, aux, dans, pour, par, sur, qui, sont, ce, ces, cette, être, à,
    ou, doit, peut, leur, leurs`),
  markerStarts: list("l', d', qu', n'"),
  falseMarkers: list('et al, et seq'),
  leadingWords: list('la, le, les, de, du, des, un, une, à, au, par, pour, dans'),
  listConjunctions: list('et, ou, et/ou'),
  oneLetterWords: list('a, à, ô, y'),
  abbreviations: list('cie'),
  compoundStarts: list(`ci, sous, non, demi, quasi, vice, ex, après, arrière, celui, celle, ceux, celles, lui, eux,
    elle, dix, vingt`),
  compoundEnds: list(`ci, là, même, mêmes, dessus, dessous, après, delà, il, ils, elle, elles, être, verbal, verbaux`),
};
