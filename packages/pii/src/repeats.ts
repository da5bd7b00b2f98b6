import { type Name, nameKey } from './names/name.ts';
import { type Hit, Phrases } from './text/phrases.ts';
import { keyOf } from './text/view.ts';
import type { WordIndex } from './text/word-index.ts';
import type { Finding } from './types.ts';

interface Known {
  kind: string;
  identity: string;
  /** It is one word of a name. */
  isPart: boolean;
  /** It goes wherever it stands. Otherwise it is known only to give its places one identity. */
  isSought: boolean;
}

/** Fewer letters and digits turn up by chance. */
const MIN_VALUE_LENGTH = 5;
/** The preposition "on" has the key of the name Ali. Where it is the name, the tagger has found it. */
const PREPOSITION_AT_AN_END = /^على\s|\sعلى$/;

/** What a finder found, as its view spells it. */
export interface Value extends Finding, Partial<Pick<Name, 'parts' | 'isDoubtful'>> {
  written: string;
}

/** From the key of each name that is written surname first to its key in the usual order. */
function surnameFirstKeys(values: readonly Value[]): Map<string, string> {
  const names = values.filter(({ kind }) => kind === 'PERSON').map(({ written }) => written);
  return new Map(names.map((name) => [keyOf(name), nameKey(name)] as const).filter(([key, usual]) => key !== usual));
}

/** A value is found however it is spaced. A word of a name is not two words ("Lan", "l'an") or a piece of a longer one. */
function isValue(text: string, { start, end, value }: Hit<Known>): boolean {
  const written = text.slice(start, end);
  if (!value.isPart) return value.kind !== 'PERSON' || !PREPOSITION_AT_AN_END.test(written);
  if (/[^-]\s|^.'[a-z]/.test(written)) return false;
  return written.length >= MIN_VALUE_LENGTH || !/[a-z][A-Z]/.test(text.slice(Math.max(0, start - 1), end + 1));
}

/** The values that were found once, to be found wherever else they stand. */
export class Repeats {
  readonly #known = new Map<string, Known>();
  readonly #sought: Phrases<Known>;

  constructor(values: readonly Value[]) {
    const turned = surnameFirstKeys(values);
    // The longest names come first, so that a word of a name stands for the fullest name that holds it.
    for (const value of values.toSorted((a, b) => (b.parts?.length ?? 0) - (a.parts?.length ?? 0))) {
      const { kind, written, parts, isDoubtful } = value;
      const key = keyOf(written);
      const identity = turned.get(key) ?? key;
      const isPostcode = kind === 'ADDRESS' && /^\d+$/.test(identity);
      const isOneWord = parts !== undefined && !/[\s.,]/.test(written);
      if (identity.length >= MIN_VALUE_LENGTH && !isPostcode && !isOneWord) {
        for (const spelling of [key, identity])
          this.#add(spelling, { kind, identity, isPart: false, isSought: !isDoubtful });
      }
      for (const part of parts ?? []) {
        const other = this.#known.get(part.key);
        // Two people share it, so alone it is neither.
        if (other?.isPart && !isOneWord && other.identity !== identity) other.identity = part.key;
        this.#add(part.key, { kind, identity, isPart: true, isSought: part.isDistinct });
      }
    }
    const sought = [...this.#known].filter(([, { isSought }]) => isSought);
    this.#sought = new Phrases(sought, false);
  }

  /** What the spellings of a value, and the words of a name, have in common. */
  identityOf(written: string): string {
    const key = keyOf(written);
    return this.#known.get(key)?.identity ?? key;
  }

  find(words: WordIndex): Finding[] {
    return this.#sought
      .find(words)
      .filter((hit) => isValue(words.text, hit))
      .map(({ start, end, value }) => ({ kind: value.kind, start, end }));
  }

  #add(key: string, known: Known): void {
    const other = this.#known.get(key);
    if (other) other.isSought ||= known.isSought;
    else this.#known.set(key, known);
  }
}
