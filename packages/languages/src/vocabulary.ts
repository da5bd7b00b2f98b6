import { fold } from './characters.ts';
import { faultOfLanguages } from './check.ts';
import { BUILT_IN, type Language, type Topics } from './language.ts';
import { anyOf, oneOf } from './phrases.ts';

type NameOf<Table, Value> = {
  [Name in keyof Table]-?: NonNullable<Table[Name]> extends Value ? Name : never;
}[keyof Table];
type ListName<Table> = NameOf<Table, readonly string[]>;

/** One topic's words in several languages, ready to be looked up. Everything is compiled on first use. */
export class Words<Table> {
  /** The table of each language, with its code. Two can have the same code. */
  readonly languages: readonly (Table & { code: string })[];
  readonly #cache = new Map<unknown, unknown>();

  constructor(languages: readonly (Table & { code: string })[]) {
    this.languages = languages;
  }

  /** What `compile` makes of these words, made once. Pass a function that is itself made once. */
  compiled<T>(compile: (words: this) => T): T {
    return (this.#cache.get(compile) as T) ?? this.once(compile, compile);
  }

  words(name: ListName<Table>): string[] {
    return this.languages.flatMap((language) => (language[name] as readonly string[] | undefined) ?? []);
  }

  has(name: ListName<Table>, word: string): boolean {
    const set = (this.#cache.get(name) as Set<string>) ?? this.#folded(name);
    return set.has(fold(word));
  }

  /** The number of each word of a counted list, by its folded spelling. */
  values(name: NameOf<Table, Readonly<Record<string, number>>>): Map<string, number> {
    const entries = this.languages.flatMap((language) => Object.entries<number>(language[name] ?? {}));
    return new Map(entries.map(([word, value]) => [fold(word), value]));
  }

  /** The source of a pattern for any phrase of these lists, as a whole word. Use it with the `i` flag. */
  any(...names: ListName<Table>[]): string {
    return anyOf(names.flatMap((name) => this.words(name)));
  }

  /** The same, where letters may follow. */
  phrases(...names: ListName<Table>[]): string {
    return oneOf(names.flatMap((name) => this.words(name)));
  }

  protected once<T>(key: unknown, make: (words: this) => T): T {
    if (!this.#cache.has(key)) this.#cache.set(key, make(this));
    return this.#cache.get(key) as T;
  }

  #folded(name: ListName<Table>): Set<string> {
    return this.once(name, () => new Set(this.words(name).map(fold)));
  }
}

/** The languages that a stage reads: their words of drafting, and through `topic` all others. */
export class Vocabulary extends Words<Language> {
  topic<Name extends keyof Topics>(name: Name): Words<Topics[Name]> {
    const tableOf = (language: Language) => ({ ...(language[name] as Topics[Name]), code: language.code });
    return this.once(name, () => new Words<Topics[Name]>(this.languages.map(tableOf)));
  }

  /** The part of this vocabulary that a text in these languages needs; all of it when one of them is not known. */
  for(codes: readonly string[]): Vocabulary {
    const isKnown = (code: string): boolean => this.languages.some((language) => language.code === code);
    if (!codes.every(isKnown)) return this;
    const pick = (): Vocabulary => new Vocabulary(this.languages.filter(({ code }) => codes.includes(code)));
    return this.once(`languages ${codes.toSorted()}`, pick);
  }
}

const trimmed = (_key: string, value: unknown): unknown => (typeof value === 'string' ? value.trim() : value);

const builtIn = new Vocabulary(BUILT_IN);
/** Kept by content, since a thread gets a new copy of the same languages with each task. */
let last: { json: string; vocabulary: Vocabulary } | undefined;

/** English, French and Arabic, and any further languages. Throws a `TypeError` with what `faultOfLanguages` finds. */
export function vocabularyOf(languages?: readonly Language[]): Vocabulary {
  if (languages === undefined) return builtIn;
  const json = JSON.stringify(languages);
  if (last?.json !== json) {
    const fault = faultOfLanguages(languages);
    if (fault) throw new TypeError(fault);
    last = {
      json,
      vocabulary:
        languages.length > 0 ? new Vocabulary([...BUILT_IN, ...JSON.parse(json.normalize(), trimmed)]) : builtIn,
    };
  }
  return last.vocabulary;
}
