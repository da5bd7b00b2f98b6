import { DIGIT, fold, LETTER } from '../characters.ts';
import type { CalendarWords } from '../topics/calendar/index.ts';
import type { Vocabulary, Words } from '../vocabulary.ts';

/** A run of letters or of digits, folded. */
interface Token {
  word: string;
  start: number;
  end: number;
}

/** What was read, and the index of the token after it. */
export interface Read {
  value: number;
  next: number;
}

type CalendarList = Exclude<keyof CalendarWords, 'proclitics'>;
/** Each phrase with its number, and each start of a longer one with none. */
type Phrases = Map<string, number | undefined>;

const TOKEN = new RegExp(`[${LETTER}]+|[${DIGIT}]+`, 'g');
const MAX_PHRASE_WORDS = 4;

function phrasesOf(words: Words<CalendarWords>, name: CalendarList): Phrases {
  const phrases: Phrases = new Map();
  for (const { [name]: table = [] } of words.languages) {
    const entries = Array.isArray(table) ? table.map((phrase) => [phrase, 1]) : Object.entries(table);
    for (const [phrase, value] of entries) {
      const parts = fold(phrase).match(TOKEN) ?? [];
      const starts = parts.map((_, count) => parts.slice(0, count).join(' '));
      for (const start of starts) if (start) phrases.set(start, phrases.get(start));
      phrases.set(parts.join(' '), value);
    }
  }
  return phrases;
}

interface Lists {
  phrases(name: CalendarList): Phrases;
  proclitics: string[];
}

function compile(words: Words<CalendarWords>): Lists {
  const made: Partial<Record<CalendarList, Phrases>> = {};
  return {
    phrases: (name) => (made[name] ??= phrasesOf(words, name)),
    proclitics: words.words('proclitics').map(fold),
  };
}

/** The words and numbers of a text, to be read against the calendar's tables. */
export class Tokens {
  readonly #text: string;
  readonly #tokens: Token[];
  readonly #lists: Lists;

  constructor(text: string, vocabulary: Vocabulary) {
    this.#text = text;
    this.#tokens = Array.from(text.matchAll(TOKEN), ({ 0: word, index }) => ({
      word: fold(word),
      start: index,
      end: index + word.length,
    }));
    this.#lists = vocabulary.topic('calendar').compiled(compile);
  }

  get length(): number {
    return this.#tokens.length;
  }

  word(index: number): string {
    return this.#tokens[index]?.word ?? '';
  }

  /** The offsets of the tokens `from` up to `to`. */
  span(from: number, to: number): { start: number; end: number } {
    return { start: this.#tokens[from]!.start, end: this.#tokens[to - 1]!.end };
  }

  /** What stands between a token and the one before it. */
  gapBefore(index: number): string {
    return this.#text.slice(this.#tokens[index - 1]?.end ?? 0, this.#tokens[index]?.start);
  }

  digits(index: number): Read | undefined {
    const word = this.word(index);
    return word !== '' && word[0]! <= '9' ? { value: Number(word), next: index + 1 } : undefined;
  }

  /** The longest phrase of a list that starts at a token. */
  read(name: CalendarList, index: number): Read | undefined {
    const phrases = this.#lists.phrases(name);
    let key = this.word(index);
    if (!phrases.has(key)) key = key.slice(this.#lists.proclitics.find((lead) => key.startsWith(lead))?.length ?? 0);
    let found: Read | undefined;
    for (let next = index + 1; phrases.has(key) && next <= index + MAX_PHRASE_WORDS; next++) {
      const value = phrases.get(key);
      if (value !== undefined) found = { value, next };
      key += ` ${this.word(next)}`;
    }
    return found;
  }

  hasProclitic(name: CalendarList, index: number): boolean {
    return !this.#lists.phrases(name).has(this.word(index)) && this.read(name, index) !== undefined;
  }

  /** The index after any phrases of a list. */
  skip(name: CalendarList, index: number): number {
    const read = this.read(name, index);
    return read ? this.skip(name, read.next) : index;
  }
}
