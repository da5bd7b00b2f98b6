import { type NamePart, nameKey } from './names/name.ts';
import { Phrases } from './text/phrases.ts';
import { keyOf } from './text/view.ts';
import type { Finding, Span } from './types.ts';

interface Known {
  kind: string;
  identity: string;
  /** Set for one word of a name. */
  part?: NamePart;
}

/** Fewer letters and digits turn up by chance. */
const MIN_VALUE_LENGTH = 5;

/** A value, with the words that may stand for it if it is a name. */
type Value = Finding & { parts?: readonly NamePart[] };

/** From the key of each name that is written surname first to its key in the usual order. */
function surnameFirstKeys(text: string, values: readonly Value[]): Map<string, string> {
  const names = values.filter(({ kind }) => kind === 'PERSON').map(({ start, end }) => text.slice(start, end));
  return new Map(names.map((name) => [keyOf(name), nameKey(name)] as const).filter(([key, usual]) => key !== usual));
}

/** The values that were found once, to be found wherever else they stand. */
export class Repeats {
  readonly #text: string;
  readonly #known = new Map<string, Known>();

  constructor(text: string, values: readonly Value[]) {
    this.#text = text;
    const turned = surnameFirstKeys(text, values);
    // The longest names come first, so that a word of a name stands for the fullest name that holds it.
    for (const value of values.toSorted((a, b) => (b.parts?.length ?? 0) - (a.parts?.length ?? 0))) {
      const written = text.slice(value.start, value.end);
      const key = keyOf(written);
      const known = { kind: value.kind, identity: turned.get(key) ?? key };
      const isPostcode = value.kind === 'ADDRESS' && /^\d+$/.test(known.identity);
      const isOneWord = value.parts?.length === 1 && !/[\s.]/.test(written);
      if (known.identity.length >= MIN_VALUE_LENGTH && !isPostcode && !isOneWord) {
        this.#add(key, known);
        this.#add(known.identity, known);
      }
      for (const part of value.parts ?? []) this.#addPart(part, known, isOneWord);
    }
  }

  /** What the spellings of a value, and the words of a name, have in common. */
  identityOf(written: string): string {
    const key = keyOf(written);
    return this.#known.get(key)?.identity ?? key;
  }

  find(): Finding[] {
    const sought = [...this.#known].filter(([, { part }]) => !part || part.isDistinct);
    return new Phrases(sought, false)
      .find(this.#text)
      .filter((hit) => !hit.value.part || isWholeWord(this.#text, hit))
      .map(({ start, end, value }) => ({ kind: value.kind, start, end }));
  }

  #addPart(part: NamePart, name: Known, isWholeName: boolean): void {
    const { key } = part;
    const other = this.#known.get(key);
    // Two people share it, so alone it is neither.
    if (other?.part && !isWholeName && other.identity !== name.identity) other.identity = key;
    if (other?.part && part.isDistinct) other.part = part;
    this.#add(key, { ...name, part });
  }

  #add(key: string, known: Known): void {
    if (!this.#known.has(key)) this.#known.set(key, known);
  }
}

/** A phrase is found however it is spaced, but a word of a name is not two words, nor a short piece of a longer one. */
function isWholeWord(text: string, { start, end }: Span): boolean {
  if (/[^-]\s/.test(text.slice(start, end))) return false;
  return end - start >= MIN_VALUE_LENGTH || !/[a-z][A-Z]/.test(text.slice(Math.max(0, start - 1), end + 1));
}
