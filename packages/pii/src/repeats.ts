import { Is, type Lexicon } from './names/lexicon.ts';
import { type NamePart, nameKey } from './names/name.ts';
import { holdsAt, matchAt } from './text/patterns.ts';
import { type Hit, Phrases } from './text/phrases.ts';
import { isArabic, isUpper, keyOf } from './text/view.ts';
import type { Finding } from './types.ts';

interface Known {
  kind: string;
  identity: string;
  /** Set for one word of a name. */
  part?: NamePart;
}

/** Fewer letters and digits turn up by chance. */
const MIN_VALUE_LENGTH = 5;
const MIN_PART_LENGTH = 3;
const CAPITALISED_BEFORE = /(?<=\b([A-Za-z]{1,24}) )/y;
const CAPITALISED_AFTER = / ([A-Z][A-Za-z]{1,24})/y;
/** There, an Arabic family name is the adjective that it was made from. */
const AFTER_DEFINITE_NOUN = /(?<=(?:^|\s)[وبك]?(?:ال|لل)\S{2,16} )/y;
const WORD_BEFORE_THING = /(?<=\b(?:the|an?|any|each|such|this|of|in|le|la|les|du|une?) |\bl')/iy;

const NEXT_QUOTED = /[^"\n]{0,160}"([^"\n]{1,40})"/y;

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

  constructor(text: string, values: readonly Value[], definedTerms: ReadonlySet<string>) {
    this.#text = text;
    const turned = surnameFirstKeys(text, values);
    // The longest names come first, so that a word of a name stands for the fullest name that holds it.
    for (const value of values.toSorted((a, b) => (b.parts?.length ?? 0) - (a.parts?.length ?? 0))) {
      const written = text.slice(value.start, value.end);
      const key = keyOf(written);
      const known = { kind: value.kind, identity: turned.get(key) ?? key };
      const isPostcode = value.kind === 'ADDRESS' && /^\d+$/.test(known.identity);
      const isOneWord = value.parts?.[0]?.text === written;
      if (known.identity.length >= MIN_VALUE_LENGTH && !isPostcode && !isOneWord) {
        this.#add(key, known);
        this.#add(known.identity, known);
      }
      for (const part of value.parts ?? []) {
        // A defined term is not the person, unless it is defined as them: Jack Price ("Price").
        const isTerm = part.ordinary && definedTerms.has(keyOf(part.text));
        if (!isTerm || matchAt(NEXT_QUOTED, text, value.end)?.[1] === part.text) this.#addPart(part, known, isOneWord);
      }
    }
  }

  /** What the spellings of a value, and the words of a name, have in common. */
  identityOf(written: string): string {
    const key = keyOf(written);
    return this.#known.get(key)?.identity ?? key;
  }

  find(lexicon: Lexicon): Finding[] {
    return new Phrases([...this.#known], false)
      .find(this.#text)
      .filter((hit) => !hit.value.part || standsForName(this.#text, hit, lexicon))
      .map(({ start, end, value }) => ({ kind: value.kind, start, end }));
  }

  #addPart(part: NamePart, name: Known, isWholeName: boolean): void {
    const key = keyOf(part.text);
    const other = this.#known.get(key);
    // Two people share it, so alone it is neither.
    if (other?.part && !isWholeName && other.identity !== name.identity) other.identity = key;
    if (key.length >= MIN_PART_LENGTH) this.#add(key, { ...name, part });
  }

  #add(key: string, known: Known): void {
    if (!this.#known.has(key)) this.#known.set(key, known);
  }
}

/** "Price" is the person in "Price said", but not in "the price" or "Purchase Price". */
function standsForName(text: string, { start, end, value }: Hit<Known>, lexicon: Lexicon): boolean {
  if (/[^-]\s/.test(text.slice(start, end))) return false;
  if (end - start < MIN_VALUE_LENGTH && /[a-z][A-Z]/.test(text.slice(Math.max(0, start - 1), end + 1))) return false;
  if (!value.part?.ordinary) return true;
  const code = text.charCodeAt(start);
  if (isArabic(code)) return !holdsAt(AFTER_DEFINITE_NOUN, text, start);
  if (!isUpper(code) || holdsAt(WORD_BEFORE_THING, text, start)) return false;
  const neighbours = [matchAt(CAPITALISED_BEFORE, text, start), matchAt(CAPITALISED_AFTER, text, end)];
  return !neighbours.some((match) => {
    const word = match?.[1];
    return word && isUpper(word.charCodeAt(0)) && (lexicon(word) & (Is.Ordinary | Is.Grammar)) === Is.Ordinary;
  });
}
