import { type Language, type Vocabulary, vocabularyOf } from '@pdfx/languages';
import { lazy } from '../text/patterns.ts';
import { type Hit, Phrases } from '../text/phrases.ts';
import { ARABIC, LOWER, plain, UPPER } from '../text/view.ts';
import type { WordIndex } from '../text/word-index.ts';
import { type CueRole, type SharedRole, WORD_LISTS, type WordRole } from './language.ts';

export type Cue = Hit<CueRole>;

type Lists = Record<string, readonly string[] | undefined>;

const ARABIC_LETTER = new RegExp(`[${ARABIC}]`);
const LETTER = `[${UPPER}${LOWER}${ARABIC}]`;

export const hasArabic = (text: string): boolean => ARABIC_LETTER.test(text);

function endsLabel(text: string, end: number): boolean {
  const next = text[text[end] === ' ' ? end + 1 : end];
  return next === ':' || next === '\t';
}

const fillsLine = (text: string, { start, end }: Cue): boolean =>
  (start === 0 || text[start - 1] === '\n') && text[end] === '\n';

/** A field is marked by a colon or a tab; that of a record can also be a heading. */
function isInPlace(text: string, cue: Cue): boolean {
  if (cue.value === 'idAcronym') return !/[a-z]/.test(text.slice(cue.start, cue.end));
  if (cue.value === 'recordField') return endsLabel(text, cue.end) || fillsLine(text, cue);
  return cue.value !== 'nameLabel' || endsLabel(text, cue.end);
}

function sharedLists(vocabulary: Vocabulary): Record<SharedRole, string[]> {
  const calendar = vocabulary.topic('calendar');
  const keysOf = (name: 'months' | 'hijriMonths' | 'ordinals' | 'cardinals'): string[] =>
    calendar.languages.flatMap((language) => Object.keys(language[name] ?? {}));
  return {
    months: [...keysOf('months'), ...keysOf('hijriMonths')],
    ordinals: keysOf('ordinals'),
    ordinalEndings: calendar.words('ordinalEndings'),
    cardinals: keysOf('cardinals'),
    dateFillers: calendar.words('dateFillers'),
    articles: vocabulary.words('articles'),
    numberSigns: vocabulary.words('numberSigns'),
  };
}

/** The words of some languages as a view spells them. Everything is compiled on first use. */
export class Wording {
  readonly #cues: Lists[];
  readonly #words: Lists[];
  readonly #made = new Map<unknown, unknown>();
  readonly #allCues = lazy(() => this.#phrases(() => true));
  readonly #cuesWithoutArabic = lazy(() => this.#phrases((cue) => !hasArabic(cue)));

  constructor(vocabulary: Vocabulary) {
    const tables = vocabulary.topic('personalData').languages.map(({ code, ...lists }): Lists => lists);
    this.#cues = tables;
    this.#words = [...tables, sharedLists(vocabulary)];
  }

  /** The words of a view that announce personal data, by where they start. */
  cuesIn(words: WordIndex): Cue[] {
    const { text } = words;
    const phrases = hasArabic(text) ? this.#allCues() : this.#cuesWithoutArabic();
    return phrases.find(words).filter((cue) => isInPlace(text, cue));
  }

  words(role: WordRole): ReadonlySet<string> {
    const spelled = (lists: Lists): string[] => lists[role]?.map((word) => plain(word).toLowerCase()) ?? [];
    return (this.#made.get(role) as Set<string>) ?? this.#keep(role, new Set(this.#words.flatMap(spelled)));
  }

  has(role: WordRole, word: string): boolean {
    return this.words(role).has(word.toLowerCase());
  }

  /** The source of a pattern for any one of the words, in small letters. */
  anyOf(...roles: WordRole[]): string {
    const words = roles.flatMap((role) => [...this.words(role)]).sort((a, b) => b.length - a.length);
    const sources = words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll(' ', "[ '-]"));
    return `(?:${sources.join('|')})`;
  }

  /** The same, where no letter stands on either side. */
  anyWord(...roles: WordRole[]): string {
    return `(?<!${LETTER})${this.anyOf(...roles)}(?!${LETTER})`;
  }

  /** What `compile` makes of these words, made once. */
  compiled<T>(compile: (wording: Wording) => T): T {
    return (this.#made.get(compile) as T) ?? this.#keep(compile, compile(this));
  }

  #keep<T>(key: unknown, made: T): T {
    this.#made.set(key, made);
    return made;
  }

  #phrases(isWanted: (cue: string) => boolean): Phrases<CueRole> {
    const lists = this.#cues.flatMap((table) => Object.entries(table));
    const entries = lists
      .filter(([role]) => !(WORD_LISTS as readonly string[]).includes(role))
      .flatMap(([role, cues = []]) =>
        cues.filter(isWanted).map((cue): [string, CueRole] => [plain(cue), role as CueRole]),
      );
    return new Phrases(entries, true);
  }
}

const compileWording = (vocabulary: Vocabulary): Wording => new Wording(vocabulary);

/** English, French and Arabic, and any further languages. */
export const wordingOf = (languages?: readonly Language[]): Wording => vocabularyOf(languages).compiled(compileWording);
