import type { Span } from '../types.ts';
import { isDigit, isUpper, wordCode } from './view.ts';

export interface Hit<T> extends Span {
  value: T;
}

const SPACE = 32;
const ALEF = 0x627;
const LAM = 0x644;
/** The most characters between two words of a phrase, as in ",\n> ". */
const MAX_GAP = 4;
/** Longer phrases are not sought, so that a search is linear in the text. */
const MAX_LETTERS = 256;
/** The number of UTF-16 code units. */
const ALPHABET = 0x10000;
/** "And", "so", "by", "for" and "as" are joined to the next Arabic word. */
const isConjunction = (code: number): boolean => code === 0x648 || code === 0x641;
const isPreposition = (code: number): boolean => code === 0x628 || code === LAM || code === 0x643;

/** A trie that finds any number of phrases in one pass over a view, as whole words, whatever their case. */
export class Phrases<T> {
  /** The next node for each letter, by node. */
  readonly #edges = new Map<number, number>();
  readonly #values: (T[] | undefined)[] = [undefined];
  readonly #spaced: boolean;

  /** `spaced` phrases must be parted into the same words. Others match however they are spaced or punctuated. */
  constructor(spaced: boolean) {
    this.#spaced = spaced;
  }

  add(phrase: string, value: T): void {
    let node = 0;
    let parted = false;
    for (let at = 0; at < phrase.length; at++) {
      const code = wordCode(phrase.charCodeAt(at));
      if (code && parted && node && this.#spaced) node = this.#grow(node, SPACE);
      if (code) node = this.#grow(node, code);
      parted = !code;
    }
    if (node) this.#values[node] = [...(this.#values[node] ?? []).filter((other) => other !== value), value];
  }

  /** Every hit, by where it starts. */
  find(text: string): Hit<T>[] {
    const hits: Hit<T>[] = [];
    if (this.#edges.size === 0) return hits;
    let inWord = false;
    for (let at = 0; at < text.length; at++) {
      const code = wordCode(text.charCodeAt(at));
      if (code && !inWord) {
        this.#walk(text, at, 0, hits);
        if (code > ALEF) this.#walkPastPrefixes(text, at, hits);
      }
      inWord = code !== 0;
    }
    return hits;
  }

  #grow(node: number, code: number): number {
    let next = this.#edges.get(node * ALPHABET + code);
    if (next === undefined) {
      next = this.#values.push(undefined) - 1;
      this.#edges.set(node * ALPHABET + code, next);
    }
    return next;
  }

  #walkPastPrefixes(text: string, start: number, hits: Hit<T>[]): void {
    let at = start;
    if (isConjunction(text.charCodeAt(at))) this.#walk(text, ++at, 0, hits);
    if (!isPreposition(text.charCodeAt(at))) return;
    this.#walk(text, at + 1, 0, hits);
    // After "for", the article loses its alef.
    const afterAlef = this.#edges.get(ALEF);
    if (afterAlef && text.startsWith('لل', at)) this.#walk(text, at + 1, afterAlef, hits);
  }

  #walk(text: string, start: number, from: number, hits: Hit<T>[]): void {
    let node: number | undefined = from;
    let code = wordCode(text.charCodeAt(start));
    for (let at = start, letters = 0; code && letters < MAX_LETTERS; letters++) {
      node = this.#edges.get(node * ALPHABET + code);
      if (node === undefined) return;
      code = wordCode(text.charCodeAt(++at));
      const values = this.#values[node];
      if (values && (!code || endsJoinedWord(text, at)))
        for (const value of values) hits.push({ start, end: at, value });
      if (code) continue;
      for (const last = at + MAX_GAP; !code && at < last && text.charCodeAt(at) > 0; ) {
        code = wordCode(text.charCodeAt(++at));
      }
      if (this.#spaced) node = this.#edges.get(node * ALPHABET + SPACE);
      if (node === undefined) return;
    }
  }
}

/** A lost space, as in "MmeDupont" or "SSN123". */
function endsJoinedWord(text: string, at: number): boolean {
  const last = text.charCodeAt(at - 1);
  const next = text.charCodeAt(at);
  return isDigit(next) ? !isDigit(last) : isUpper(next) && last >= 97;
}
