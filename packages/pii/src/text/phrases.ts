import type { Span } from '../types.ts';
import { keyOf, wordCode } from './view.ts';
import { hashed, partsWords, SEED, type WordIndex } from './word-index.ts';

export interface Hit<T> extends Span {
  value: T;
}

const SPACE = 32;
const ALEF = 0x627;
const LAM = 0x644;
/** The most characters between two words of a phrase, as in ",\n> ". */
const MAX_GAP = 4;
/** A search follows a phrase no further, so that it is linear in the text. */
const MAX_WORDS = 64;
/** The sieve has at least so many places for each mark, so that few words pass it by chance. */
const SIEVE_SPARSENESS = 16;

/** "And", "so", "by", "for" and "as" are joined to the next Arabic word. */
const isConjunction = (code: number): boolean => code === 0x648 || code === 0x641;
const isPreposition = (code: number): boolean => code === 0x628 || code === LAM || code === 0x643;

const BEGINS = 1;
const ENDS = 2;

type OnCandidate = (start: number, end: number, hash: number) => void;

/** Tells where phrases may stand in a view. It keeps none of them, so millions take little memory. */
export class PhraseSieve {
  /** By hash: a phrase `BEGINS` with these words, or `ENDS` with them. */
  readonly #sieve: Uint8Array;
  readonly #spaced: boolean;

  /** `marks` is about the count of all the phrases' words if they are `spaced`, and else of their characters. */
  constructor(marks: number, spaced: boolean) {
    this.#sieve = new Uint8Array(2 ** Math.min(26, Math.ceil(Math.log2((marks + 1) * SIEVE_SPARSENESS))));
    this.#spaced = spaced;
  }

  /** Reports every place of a phrase, and a few others, by where its word starts. */
  scan({ text, wordHashes }: WordIndex, report: OnCandidate): void {
    const sieve = this.#sieve;
    for (let at = 0; at < wordHashes.length; at += 2) {
      const start = wordHashes[at]!;
      if (text.charCodeAt(start) > ALEF) this.#followPastPrefixes(text, start, report);
      if (sieve[wordHashes[at + 1]! & (sieve.length - 1)]) this.#follow(text, start, SEED, report);
    }
  }

  /** Gives the phrase's hash. */
  add(phrase: string): number {
    const mask = this.#sieve.length - 1;
    let hash = SEED;
    let parted = false;
    for (let at = 0; at < phrase.length; at++) {
      const code = wordCode(phrase.charCodeAt(at));
      if (code && hash !== SEED && (parted || !this.#spaced)) {
        this.#sieve[hash & mask]! |= BEGINS;
        if (this.#spaced) hash = hashed(hash, SPACE);
      }
      if (code) hash = hashed(hash, code);
      parted = !code;
    }
    this.#sieve[hash & mask]! |= ENDS;
    return hash;
  }

  #followPastPrefixes(text: string, start: number, report: OnCandidate): void {
    let at = start;
    if (isConjunction(text.charCodeAt(at))) this.#follow(text, ++at, SEED, report);
    if (!isPreposition(text.charCodeAt(at))) return;
    this.#follow(text, at + 1, SEED, report);
    // After "for", the article loses its alef.
    if (text.startsWith('لل', at)) this.#follow(text, at + 1, hashed(SEED, ALEF), report);
  }

  /** Reads words from `start` for as long as a phrase begins with them. */
  #follow(text: string, start: number, seed: number, report: OnCandidate): void {
    const sieve = this.#sieve;
    const { length } = text;
    let hash = seed;
    for (let at = start, words = 0; words < MAX_WORDS; words++) {
      const wordStart = at;
      for (let last = 0; at < length; at++) {
        const character = text.charCodeAt(at);
        const code = wordCode(character);
        if (!code || (last && partsWords(last, character))) break;
        hash = hashed(hash, code);
        last = character;
      }
      const marks = at > wordStart ? sieve[hash & (sieve.length - 1)]! : 0;
      if (marks & ENDS) report(start, at, hash);
      if (!(marks & BEGINS)) break;
      const limit = Math.min(length, at + MAX_GAP);
      while (at < limit && text.charCodeAt(at) > 0 && !wordCode(text.charCodeAt(at))) at++;
      if (this.#spaced) hash = hashed(hash, SPACE);
    }
  }
}

/** Finds any number of phrases in one pass over a view, as whole words, whatever their case and punctuation. */
export class Phrases<T> {
  readonly #byHash = new Map<number, [phrase: string, value: T][]>();
  readonly #sieve: PhraseSieve;

  /** `spaced` phrases must be parted into the same words. Others match however they are spaced. */
  constructor(entries: readonly [phrase: string, value: T][], spaced: boolean) {
    const marks = entries.reduce((sum, [phrase]) => sum + (spaced ? 2 : phrase.length), 0);
    this.#sieve = new PhraseSieve(marks, spaced);
    for (const entry of entries) {
      const hash = this.#sieve.add(entry[0]);
      const others = this.#byHash.get(hash);
      if (others) others.push(entry);
      else this.#byHash.set(hash, [entry]);
    }
  }

  /** Every hit, by where its word starts. */
  find(words: WordIndex): Hit<T>[] {
    const hits: Hit<T>[] = [];
    if (this.#byHash.size === 0) return hits;
    this.#sieve.scan(words, (start, end, hash) => {
      for (const [phrase, value] of this.#byHash.get(hash) ?? []) {
        // Two texts can have one hash.
        const written = words.text.slice(start, end);
        if (written === phrase || keyOf(phrase).endsWith(keyOf(written))) hits.push({ start, end, value });
      }
    });
    return hits;
  }
}
