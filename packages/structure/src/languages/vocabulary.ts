import { PdfxError } from '@pdfx/core';
import { fold, LETTER } from '../characters.ts';
import { arabic } from './arabic.ts';
import { english } from './english.ts';
import { french } from './french.ts';
import type { Language } from './language.ts';

export interface StructureOptions {
  /** Languages to add. A table with the code of a built-in language adds to its words. */
  languages?: readonly Language[];
}

export type WordList = Exclude<keyof Language, 'code' | 'numbers' | 'insertions' | 'citation'>;

/** These stay free of counted repeats, which make a pattern many times dearer to compile. */
const SPELLINGS: Record<string, string> = {
  ا: '[اأإآ]',
  ي: '[يىیئ]',
  ه: '[هة]',
  و: '[وؤ]',
  ك: '[كک]',
  "'": "['’]",
  ' ': '\\s',
};
const ARABIC_MARKS = '[\\u0640\\u064b-\\u0652]*';

/** A pattern for a phrase as it may be printed: without its accents, or with vowel marks and stretched letters. */
function phrasePattern(phrase: string): string {
  const letters = [...phrase].map((letter) => {
    const plain = fold(letter);
    if (/[\u0620-\u0652]/.test(letter)) return plain && (SPELLINGS[plain] ?? plain) + ARABIC_MARKS;
    if (SPELLINGS[plain]) return SPELLINGS[plain];
    return plain === letter || plain.length > 1 ? letter.replace(/[$()*+.?[\\\]^{|}]/, '\\$&') : `[${letter}${plain}]`;
  });
  return letters.join('');
}

export const WORD_START: string = `(?<![${LETTER}])`;
/** Holds after a whole word, and after a sign or an elided article, which need no space. */
const WORD_END = `(?:(?![${LETTER}])|(?<=['’§°.#\\u0640]))`;

/** The words of several languages, ready to be looked up. Everything is compiled on first use. */
export class Vocabulary {
  readonly languages: readonly Language[];
  readonly #cache = new Map<unknown, unknown>();

  constructor(languages: readonly Language[]) {
    this.languages = languages;
  }

  /** What `compile` makes of this vocabulary, made once. */
  compiled<T>(compile: (vocabulary: Vocabulary) => T): T {
    return this.#once(compile, () => compile(this));
  }

  /** The part of this vocabulary that a text in these languages needs; all of it when one of them is not known. */
  for(codes: readonly string[]): Vocabulary {
    const isKnown = (code: string): boolean => this.languages.some((language) => language.code === code);
    if (!codes.every(isKnown)) return this;
    const pick = (): Vocabulary => new Vocabulary(this.languages.filter(({ code }) => codes.includes(code)));
    return this.#once(`languages ${codes.toSorted()}`, pick);
  }

  words(name: WordList): string[] {
    return this.languages.flatMap((language) => language[name] ?? []);
  }

  has(name: WordList, word: string): boolean {
    const set = (this.#cache.get(name) as Set<string>) ?? this.#once(name, () => new Set(this.words(name).map(fold)));
    return set.has(fold(word));
  }

  values(name: 'numbers' | 'insertions'): Map<string, number> {
    const entries = this.languages.flatMap((language) => Object.entries(language[name] ?? {}));
    return new Map(entries.map(([word, value]) => [fold(word), value]));
  }

  /** The source of a pattern for any phrase of these lists, as a whole word. Use it with the `i` flag. */
  any(...names: WordList[]): string {
    return anyOf(names.flatMap((name) => this.words(name)));
  }

  #once<T>(key: unknown, make: () => T): T {
    if (!this.#cache.has(key)) this.#cache.set(key, make());
    return this.#cache.get(key) as T;
  }
}

export function anyOf(phrases: readonly string[]): string {
  const longestFirst = [...new Set(phrases)].sort((a, b) => b.length - a.length);
  return phrases.length > 0 ? `(?:(?:${longestFirst.map(phrasePattern).join('|')})${WORD_END})` : '(?!)';
}

const builtIn = new Vocabulary([english, french, arabic]);
const extended = new WeakMap<readonly Language[], Vocabulary>();

function checkLanguage(language: Language): void {
  const isWord = (word: unknown): boolean => typeof word === 'string' && word.trim() !== '';
  if (!isWord(language?.code)) throw new PdfxError('INVALID_OPTIONS', 'Each language needs a code, such as "es".');
  for (const [name, value] of Object.entries(language)) {
    if (name === 'code' || value === undefined) continue;
    const isCounted = name === 'numbers' || name === 'insertions';
    const isTable = isCounted || name === 'citation';
    const fits = typeof value === 'object' && value !== null && Array.isArray(value) !== isTable;
    if (!fits || !Object.values(value).every(isCounted ? Number.isInteger : isWord)) {
      const expected = isTable ? `an object of ${isCounted ? 'whole numbers' : 'words'}` : 'an array of words';
      throw new PdfxError('INVALID_OPTIONS', `"${name}" of the language "${language.code}" must be ${expected}.`);
    }
  }
}

export function vocabularyOf(options: StructureOptions | undefined): Vocabulary {
  const languages = options?.languages;
  if (!languages) return builtIn;
  if (!extended.has(languages)) {
    if (!Array.isArray(languages)) throw new PdfxError('INVALID_OPTIONS', '"languages" must be an array.');
    languages.forEach(checkLanguage);
    extended.set(languages, new Vocabulary([...builtIn.languages, ...languages]));
  }
  return extended.get(languages)!;
}
