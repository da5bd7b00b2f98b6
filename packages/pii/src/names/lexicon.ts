import type { WordRole } from '../language/language.ts';
import { wordsOf } from '../language/vocabulary.ts';
import { lazy } from '../text/patterns.ts';
import { keyOf } from '../text/view.ts';
import type { Span } from '../types.ts';
import { hashWord, inFilter } from './word-filter.ts';

/** What the lists say of a word. A word can be several things: "Rose", "Jordan". */
export const Is = {
  Given: 1,
  Surname: 2,
  Place: 4,
  Ordinary: 8,
  Frequent: 16,
  Grammar: 32,
  LegalForm: 64,
  Institution: 128,
  Initial: 256,
  Particle: 512,
  Month: 1024,
  CommonSurname: 2048,
} as const;

export type Lexicon = (word: string) => number;

export interface Word extends Span {
  text: string;
  flags: number;
}

export const has = (word: Word, flags: number): boolean => (word.flags & flags) !== 0;

const FRENCH_PHRASE = / (?:de la|dans les?|par l[ae]|et de|du|est|une|aux|les) /g;
/** In characters. French has one in every 60 or so, so this admits a text that is one part French in twenty. */
const FRENCH_PHRASE_INTERVAL = 1200;
/** Endings that make a surname of a word that no list has. */
const SURNAME_ENDING =
  /...(?:son|dottir|nen|sk[iay]|[oe]va?|[ioe][vc]ic|vich|enko|escu|ez|stein|mann|poulos|oglu|shvili|yan)$/;
const ROMAN_NUMBER = /^[IVX]{2,5}$/;
const INITIALS = /^.(?:\.-?.)*$/;

const ROLE_FLAGS: [WordRole, number][] = [
  ['grammar', Is.Grammar],
  ['legalForms', Is.LegalForm],
  ['institutions', Is.Institution],
  ['particles', Is.Particle],
  ['months', Is.Month],
];

const vocabulary = lazy(() => {
  const flags = new Map<string, number>();
  for (const [role, flag] of ROLE_FLAGS)
    for (const word of wordsOf(role)) flags.set(word, (flags.get(word) ?? 0) | flag);
  return flags;
});

export const vocabularyFlags = (word: string): number => vocabulary().get(word) ?? 0;

export function remembering(lookUp: Lexicon): Lexicon {
  const known = new Map<string, number>();
  return (word) => {
    let flags = known.get(word);
    if (flags === undefined) {
      flags = lookUp(word);
      known.set(word, flags);
    }
    return flags;
  };
}

/** The lexicon for the words of a text that are written with capitals. French words count only in French text. */
export async function latinLexicon(text: string): Promise<Lexicon> {
  const { given, surnames, commonSurnames, places, ordinary, frequent } = await import('#lists/latin');
  const french =
    (text.match(FRENCH_PHRASE)?.length ?? 0) * FRENCH_PHRASE_INTERVAL > text.length
      ? await import('#lists/french')
      : undefined;
  const listFlags = (key: string): number => {
    const hash = hashWord(key);
    return (
      (key.length > 2 && inFilter(given, hash) ? Is.Given : 0) |
      (inFilter(surnames, hash) || SURNAME_ENDING.test(key) ? Is.Surname : 0) |
      (inFilter(commonSurnames, hash) ? Is.CommonSurname : 0) |
      (inFilter(places, hash) ? Is.Place : 0) |
      (inFilter(frequent, hash) ? Is.Frequent | Is.Ordinary : 0) |
      (inFilter(ordinary, hash) || (french && inFilter(french.ordinary, hash)) ? Is.Ordinary : 0)
    );
  };
  // "Anne-Marie" is a given name and "Non-Exclusive" an ordinary word, as all their parts are.
  const compoundFlags = (word: string): number =>
    word
      .split('-')
      .reduce(
        (flags, part) => flags & (wordsOf('particles').has(part) ? -1 : listFlags(keyOf(part))),
        Is.Given | Is.Surname | Is.Place | Is.Ordinary | Is.Frequent,
      );
  return remembering((written) => {
    const word = written.toLowerCase();
    const flags = vocabularyFlags(word);
    if (ROMAN_NUMBER.test(written)) return Is.Particle;
    if (INITIALS.test(word)) return Is.Initial | (flags & Is.LegalForm);
    return flags | listFlags(keyOf(word)) | (word.includes('-') ? compoundFlags(word) : 0);
  });
}
