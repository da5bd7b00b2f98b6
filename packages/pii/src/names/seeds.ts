import { matchAt } from '@pdfx/languages';
import { ARABIC, LOWER, UPPER } from '../text/view.ts';
import { has, Is, NAME_FLAGS } from './lexicon.ts';
import type { NameSearch } from './name.ts';
import type { Traits } from './tagger/traits.ts';
import type { Source } from './tokens.ts';

const CANDIDATE = new RegExp(`[${UPPER}][${UPPER}${LOWER}]{0,30}|[${ARABIC}]{1,30}`, 'g');
/** A text with so many defined terms is a contract, where a word with a capital is far more often a thing. */
const MIN_CONTRACT_TERMS = 3;

const OBLIGATION = / (?:shall|will|must|may|agrees|doit|doivent|devra|pourra|peut|sera|s'engage) /g;
/** In characters. A judgment defines terms too, but lays far fewer duties on anyone. */
const MAX_OBLIGATION_INTERVAL = 900;

export function readsAsContract({ text, definedTerms }: NameSearch): boolean {
  if (definedTerms.size < MIN_CONTRACT_TERMS) return false;
  OBLIGATION.lastIndex = 0;
  for (let count = 1; OBLIGATION.test(text); count++) if (count * MAX_OBLIGATION_INTERVAL > text.length) return true;
  return false;
}

/** Where each word stands that has a capital or is Arabic. */
export function candidatesOf({ text, taken, lookUp }: Source): Map<Traits, number[]> {
  const offsets = new Map<Traits, number[]>();
  for (let match = matchAt(CANDIDATE, text, 0); match; match = CANDIDATE.exec(text)) {
    if (taken[match.index]) continue;
    const word = lookUp(match[0]);
    const others = offsets.get(word);
    if (others) others.push(match.index);
    else offsets.set(word, [match.index]);
  }
  return offsets;
}

/** Whether the text around a word is worth reading. In a contract most capitals are on terms and ordinary words. */
export function isSeed(search: NameSearch, isContract: boolean, word: Traits): boolean {
  if (has(word, Is.Arabic)) return true;
  if (has(word, Is.LegalForm)) return search.wantsCompanies;
  if (has(word, Is.Grammar)) return false;
  if (!isContract) return true;
  if (has(word, Is.Initial) || search.definedTerms.has(word.key)) return false;
  if (has(word, Is.Ordinary | Is.Month)) return has(word, Is.Given);
  return !has(word, Is.InCapitals) || has(word, NAME_FLAGS);
}
