import { isDigit, isUpper, wordCode } from './view.ts';

/** A view with the start and the hash of each word, so that it is read once however many searches follow. */
export interface WordIndex {
  text: string;
  /** For each word, its start and then its hash. */
  wordHashes: Int32Array;
}

export const SEED = 0x11c9dc5;
/** FNV-1a, cut to the size of a small integer. */
export const hashed = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) & 0x3fffffff;

/** A lost space, as in "MmeDupont" or "SSN123". */
export const partsWords = (last: number, next: number): boolean =>
  next < 97 && (isDigit(next) ? !isDigit(last) : last >= 97 && isUpper(next));

/** In characters, with its space: a little under the length of the average word. */
const USUAL_WORD_LENGTH = 5;

function doubled(wordHashes: Int32Array): Int32Array {
  const larger = new Int32Array(2 * wordHashes.length);
  larger.set(wordHashes);
  return larger;
}

export function indexWords(text: string): WordIndex {
  let wordHashes: Int32Array = new Int32Array(2 * Math.ceil(text.length / USUAL_WORD_LENGTH));
  let used = 0;
  for (let at = 0, last = 0, hash = SEED; at < text.length; at++) {
    const character = text.charCodeAt(at);
    const code = wordCode(character);
    if (code && (!last || partsWords(last, character))) {
      if (used === wordHashes.length) wordHashes = doubled(wordHashes);
      wordHashes[used] = at;
      used += 2;
      hash = SEED;
    }
    if (code) wordHashes[used - 1] = hash = hashed(hash, code);
    last = code && character;
  }
  return { text, wordHashes: wordHashes.subarray(0, used) };
}
