import { type ContractWords, LETTER, oneOf, type Vocabulary } from '@pdfx/languages';

type ListName = {
  [Name in keyof ContractWords]-?: NonNullable<ContractWords[Name]> extends readonly string[] ? Name : never;
}[keyof ContractWords];

/** A word starts here, or follows what Arabic writes on to its front: "and", "so", "by", "for". */
export const START: string = `(?<=(?:^|[^${LETTER}])[وف]?[بل]?)`;
/** A stem may also follow the Arabic article or a verb's prefix. */
const STEM_START = '(?<![A-Za-zÀ-ÿ])';

export const stemPattern = (stems: readonly string[]): RegExp => new RegExp(`${STEM_START}${oneOf(stems)}`, 'i');

/** The patterns of a vocabulary's lists of cues, each compiled on first use. */
export class Cues {
  readonly vocabulary: Vocabulary;
  readonly #patterns = new Map<string, RegExp>();

  private constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
  }

  static of(vocabulary: Vocabulary): Cues {
    return vocabulary.compiled(Cues.#create);
  }

  static readonly #create = (vocabulary: Vocabulary): Cues => new Cues(vocabulary);

  /** The source of a pattern for any phrase of these lists, up to the end of a word. */
  any(...names: ListName[]): string {
    return this.vocabulary.topic('contracts').any(...names);
  }

  /** A pattern without regard to case. `key` names it. */
  pattern(key: string, source: () => string, flags = ''): RegExp {
    if (!this.#patterns.has(key)) this.#patterns.set(key, new RegExp(source(), `i${flags}`));
    return this.#patterns.get(key)!;
  }

  words(...names: ListName[]): RegExp {
    return this.pattern(`words ${names}`, () => START + this.any(...names));
  }

  stems(...names: ListName[]): RegExp {
    return this.pattern(`stems ${names}`, () => STEM_START + this.vocabulary.topic('contracts').phrases(...names));
  }

  /** Matches a text that has a phrase of the list within its last words. */
  before(name: ListName, wordsBetween: number): RegExp {
    const source = (): string =>
      `${START}${this.any(name)}(?:[^${LETTER}]+[${LETTER}]+){0,${wordsBetween}}[^${LETTER}]*$`;
    return this.pattern(`before ${name} ${wordsBetween}`, source);
  }

  /** Matches a text that has a phrase of the list within its first words. */
  after(name: ListName, wordsBetween: number): RegExp {
    const source = (): string => `^[^${LETTER}]*(?:[${LETTER}]+[^${LETTER}]+){0,${wordsBetween}}و?${this.any(name)}`;
    return this.pattern(`after ${name} ${wordsBetween}`, source);
  }

  /** A word for an agreement. */
  get agreement(): RegExp {
    return this.pattern('agreement', () => START + this.vocabulary.any('agreementWords'));
  }

  /** The phrases of each entry of a table, over all languages. */
  table(name: 'places' | 'institutions' | 'provisionCaptions' | 'provisionCues'): Map<string, string[]> {
    const table = new Map<string, string[]>();
    for (const language of this.vocabulary.topic('contracts').languages)
      for (const [key, phrases] of Object.entries(language[name] ?? {}))
        table.set(key, [...(table.get(key) ?? []), ...phrases]);
    return table;
  }
}

/** Characters beside a date or a period in which its cue is looked for. */
const REACH = 90;

export const textBefore = (text: string, at: number, reach: number = REACH): string =>
  text.slice(Math.max(0, at - reach), at);
export const textAfter = (text: string, at: number, reach: number = REACH): string => text.slice(at, at + reach);
