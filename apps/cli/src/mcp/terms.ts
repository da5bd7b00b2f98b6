import { stemmer as arabic } from '@orama/stemmers/arabic';
import { stemmer as english } from '@orama/stemmers/english';
import { stemmer as french } from '@orama/stemmers/french';
import { fold } from '@pdfx/extract/internal';

const WORD = /[\p{L}\p{M}\p{N}]+(?:\.\p{N}+)*/gu;
const ARABIC = /\p{Script=Arabic}/u;
/** The article, with the "and" or "in" before it. The stemmer leaves it on short words and after "and". */
const ARABIC_ARTICLE = /^[وف]?(?:[بك]?ال|لل)(?=.{3})/;

export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

function stemsOf(word: string, folded: string): string[] {
  if (!ARABIC.test(word)) return [english(folded), french(word), french(folded)];
  // Folding makes the feminine ending look like a pronoun's, which the stemmer takes off just the same.
  return [arabic(folded.replace(ARABIC_ARTICLE, ''))];
}

/** A word as it is spelt, and its stems. A query does not say its language, so a Latin word has those of both. */
export function termsOf(word: string): string[] {
  const folded = fold(word);
  return [folded, ...new Set(stemsOf(word.toLowerCase(), folded).map((stem) => `~${fold(stem)}`))];
}
