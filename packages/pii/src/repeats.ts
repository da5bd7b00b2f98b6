import { Is, type Lexicon } from './names/lexicon.ts';
import type { Name } from './names/name.ts';
import { holdsAt, matchAt } from './text/patterns.ts';
import { type Hit, Phrases } from './text/phrases.ts';
import { isArabic, isUpper, keyOf } from './text/view.ts';
import type { Match } from './types.ts';

interface Known {
  kind: string;
  identity: string;
  /** Set for one word of a name. */
  part?: { ordinary: boolean };
}

/** Fewer letters and digits turn up by chance. */
const MIN_VALUE_LENGTH = 5;
const MIN_PART_LENGTH = 3;
const CAPITALISED_BEFORE = /(?<=\b([A-Za-z]{1,24}) )/y;
const CAPITALISED_AFTER = / ([A-Z][A-Za-z]{1,24})/y;
/** There, an Arabic family name is the adjective that it was made from. */
const AFTER_DEFINITE_NOUN = /(?<=(?:^|\s)[وبك]?(?:ال|لل)\S{2,16} )/y;
const WORD_BEFORE_THING = /(?<=\b(?:the|an?|any|each|such|this|of|in|le|la|les|du|une?) |\bl')/iy;

/** The values that were found once, to be found wherever else they stand. */
export class Repeats {
  readonly #known = new Map<string, Known>();

  addValue(kind: string, value: string): void {
    const identity = keyOf(value);
    const isPostcode = kind === 'ADDRESS' && /^\d+$/.test(identity);
    if (identity.length >= MIN_VALUE_LENGTH && !isPostcode) this.#add(identity, { kind, identity });
  }

  /** Add the longest names first: a word of a name then stands for the fullest name that holds it. */
  addName(kind: string, value: string, { parts }: Pick<Name, 'parts'>): void {
    const identity = keyOf(value);
    if (parts.length > 1 || value.length > (parts[0]?.text.length ?? Infinity)) this.addValue(kind, value);
    for (const { text, ordinary } of parts) {
      const key = keyOf(text);
      const other = this.#known.get(key);
      // Two people share it, so alone it is neither.
      if (other?.part && parts.length > 1 && other.identity !== identity) other.identity = key;
      if (key.length >= MIN_PART_LENGTH) this.#add(key, { kind, identity, part: { ordinary } });
    }
  }

  identityOf(value: string): string {
    const key = keyOf(value);
    return this.#known.get(key)?.identity ?? key;
  }

  find(text: string, lexicon: Lexicon, definedTerms: ReadonlySet<string>): Match[] {
    const phrases = new Phrases<Known>(false);
    for (const [key, known] of this.#known)
      if (!(known.part?.ordinary && definedTerms.has(key))) phrases.add(key, known);
    return phrases
      .find(text)
      .filter((hit) => !hit.value.part || standsForName(text, hit, lexicon))
      .map(({ start, end, value }) => ({ kind: value.kind, start, end, identity: value.identity }));
  }

  #add(key: string, known: Known): void {
    if (!this.#known.has(key)) this.#known.set(key, known);
  }
}

/** "Price" is the person in "Price said", but not in "the price" or "Purchase Price". */
function standsForName(text: string, { start, end, value }: Hit<Known>, lexicon: Lexicon): boolean {
  if (/[^-]\s/.test(text.slice(start, end))) return false;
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
