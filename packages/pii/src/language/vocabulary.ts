import { entriesOf, lazy } from '../text/patterns.ts';
import { type Hit, Phrases } from '../text/phrases.ts';
import { ARABIC } from '../text/view.ts';
import { arabic } from './arabic.ts';
import { english } from './english.ts';
import { french } from './french.ts';
import type { CueRole, Language, WordRole } from './language.ts';

export type Cue = Hit<CueRole>;

const LANGUAGES = [english, french, arabic];
const ARABIC_LETTER = new RegExp(`[${ARABIC}]`);

export const hasArabic = (text: string): boolean => ARABIC_LETTER.test(text);

function cuesOf(languages: readonly Language[]): Phrases<CueRole> {
  const phrases = new Phrases<CueRole>(true);
  for (const { cues } of languages) {
    for (const [role, list] of Object.entries(cues))
      for (const cue of entriesOf(list)) phrases.add(cue, role as CueRole);
  }
  return phrases;
}

const latinCues = lazy(() => cuesOf([english, french]));
const allCues = lazy(() => cuesOf(LANGUAGES));

/** The words of a view that announce personal data, by where they start. */
export const findCues = (text: string): Cue[] => (hasArabic(text) ? allCues() : latinCues()).find(text);

const wordSets = new Map<WordRole, Set<string>>();

export function wordsOf(role: WordRole): ReadonlySet<string> {
  let words = wordSets.get(role);
  if (!words) {
    words = new Set(entriesOf(...LANGUAGES.map((language) => language.words[role] ?? '')));
    wordSets.set(role, words);
  }
  return words;
}

/** A pattern for any one of the words. */
export const anyOf = (role: WordRole): string => `(?:${[...wordsOf(role)].join('|').replaceAll('.', '\\.')})`;
