import { wordingOf } from '../language/vocabulary.ts';
import { detached } from '../text/patterns.ts';
import { plain } from '../text/view.ts';
import type { WordClasses } from './classes/word-classes.ts';

/** What the lists say of a word. A word can be several things: "Rose", "Jordan". */
export const Is = {
  Given: 0x1,
  Surname: 0x2,
  /** Someone in Wikidata has it in their name; several people have; many have. */
  Borne: 0x4,
  BorneBySeveral: 0x8,
  BorneByMany: 0x10,
  Place: 0x20,
  /** In the dictionary; much used; among the most used. */
  Ordinary: 0x40,
  Frequent: 0x80,
  Everyday: 0x100,
  /** Used as more than a name: an encyclopaedia often has it, or Arabic inflects it. */
  General: 0x200,
  Grammar: 0x400,
  LegalForm: 0x800,
  Month: 0x1000,
  Title: 0x2000,
  Relative: 0x4000,
  Role: 0x8000,
  Deed: 0x10000,
  Determiner: 0x20000,
  Locative: 0x40000,
  Institution: 0x80000,
  Thing: 0x100000,
  Particle: 0x200000,
  Initial: 0x400000,
  Capitalised: 0x800000,
  InCapitals: 0x1000000,
  Arabic: 0x2000000,
} as const;

export const NAME_FLAGS: number = Is.Given | Is.Surname | Is.Borne | Is.BorneBySeveral | Is.BorneByMany;
/** The flags from `Grammar` to `Particle`. */
export const CLASS_FLAGS: number = Is.Initial - Is.Grammar;

/** A word, a number or a mark, wherever it stands. */
export interface Word {
  /** In small letters, and without `prefix`. */
  text: string;
  /** The "and", "for" or "by" that Arabic joins to it. */
  prefix: string;
  flags: number;
}

export type Lexicon = (written: string) => Word;

export const has = (word: Word, flags: number): boolean => (word.flags & flags) !== 0;

const CLASSES: Record<keyof WordClasses, number> = {
  titles: Is.Title,
  relatives: Is.Relative,
  roles: Is.Role,
  deeds: Is.Deed,
  determiners: Is.Determiner,
  locatives: Is.Locative,
  institutions: Is.Institution,
  things: Is.Thing,
  particles: Is.Particle,
};

export const wordsIn = (list: string): string[] => plain(list).split(/\s+/);

/** The flags of each word that has a class in one of the languages. */
export function classFlags(languages: readonly WordClasses[]): Map<string, number> {
  const flags = new Map<string, number>();
  const add = (words: Iterable<string>, flag: number): void => {
    for (const word of words) flags.set(word, (flags.get(word) ?? 0) | flag);
  };
  add(wordingOf().words('grammar'), Is.Grammar);
  add(wordingOf().words('legalForms'), Is.LegalForm);
  add(wordingOf().words('months'), Is.Month);
  for (const classes of languages) {
    for (const [name, flag] of Object.entries(CLASSES)) add(wordsIn(classes[name as keyof WordClasses]), flag);
  }
  return flags;
}

export function remembering<T>(
  lookUp: (written: string) => T,
  known: Map<string, T> = new Map(),
): (written: string) => T {
  return (written) => {
    let value = known.get(written);
    if (value === undefined) {
      const copy = detached(written);
      value = lookUp(copy);
      known.set(copy, value);
    }
    return value;
  };
}
