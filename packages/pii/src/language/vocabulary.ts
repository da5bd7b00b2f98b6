import { arabic as arabicNames } from '../names/words/arabic.ts';
import { english as englishNames } from '../names/words/english.ts';
import { french as frenchNames } from '../names/words/french.ts';
import { entriesOf, lazy } from '../text/patterns.ts';
import { type Hit, Phrases } from '../text/phrases.ts';
import { ARABIC } from '../text/view.ts';
import { arabic } from './arabic.ts';
import { english } from './english.ts';
import { french } from './french.ts';
import type { CueRole, Language, WordRole } from './language.ts';

export type Cue = Hit<CueRole>;

const LATIN: Language[] = [english, englishNames, french, frenchNames];
const LANGUAGES: Language[] = [...LATIN, arabic, arabicNames];
const ARABIC_LETTER = new RegExp(`[${ARABIC}]`);

export const hasArabic = (text: string): boolean => ARABIC_LETTER.test(text);

function cuesOf(languages: readonly Language[]): Phrases<CueRole> {
  const lists = languages.flatMap(({ cues }) => Object.entries(cues) as [CueRole, string][]);
  return new Phrases(
    lists.flatMap(([role, list]) => entriesOf(list).map((cue): [string, CueRole] => [cue, role])),
    true,
  );
}

const latinCues = lazy(() => cuesOf(LATIN));
const allCues = lazy(() => cuesOf(LANGUAGES));

function endsLabel(text: string, end: number): boolean {
  const next = text[text[end] === ' ' ? end + 1 : end];
  return next === ':' || next === '\t';
}

const fillsLine = (text: string, { start, end }: Cue): boolean =>
  (start === 0 || text[start - 1] === '\n') && text[end] === '\n';

/** A field is marked by a colon or a tab; that of a record can also be a heading. */
function isInPlace(text: string, cue: Cue): boolean {
  if (cue.value === 'recordField') return endsLabel(text, cue.end) || fillsLine(text, cue);
  return cue.value !== 'nameLabel' || endsLabel(text, cue.end);
}

/** The words of a view that announce personal data, by where they start. */
export const findCues = (text: string): Cue[] =>
  (hasArabic(text) ? allCues() : latinCues()).find(text).filter((cue) => isInPlace(text, cue));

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
