/** Six bits make a character from "#" on, and none of the 64 but the backslash needs an escape in a string. */
const FIRST_DIGIT = 35;
const BITS_PER_DIGIT = 6;
/** With these, about one word in 800 that is not in a list seems to be. */
const BITS_PER_WORD = 14;
const PROBES = 10;

/** A word list as a Bloom filter in a string. It is searched as it is, so loading it costs next to no time. */
export type WordFilter = string;

/** Two hashes of a word give all its probes, in every filter (Kirsch and Mitzenmacher). */
export type WordHash = readonly [first: number, step: number];

export function hashWord(word: string): WordHash {
  let first = 0x811c9dc5;
  let step = 0x9747b28c;
  for (let at = 0; at < word.length; at++) {
    first = Math.imul(first ^ word.charCodeAt(at), 0x01000193);
    step = Math.imul(step ^ (step >>> 15) ^ word.charCodeAt(at), 0x5bd1e995);
  }
  return [first >>> 2, step >>> 6];
}

const bitOf = (hash: WordHash, probe: number, digits: number): number =>
  (hash[0] + probe * hash[1]) % (digits * BITS_PER_DIGIT);

export function makeFilter(words: ReadonlySet<string>): WordFilter {
  const digits = new Uint8Array(Math.ceil((words.size * BITS_PER_WORD) / BITS_PER_DIGIT));
  for (const hash of [...words].map(hashWord)) {
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = bitOf(hash, probe, digits.length);
      digits[(bit / BITS_PER_DIGIT) | 0]! |= 1 << (bit % BITS_PER_DIGIT);
    }
  }
  return new TextDecoder().decode(digits.map((digit) => digit + FIRST_DIGIT));
}

export function inFilter(filter: WordFilter, hash: WordHash): boolean {
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = bitOf(hash, probe, filter.length);
    const digit = filter.charCodeAt((bit / BITS_PER_DIGIT) | 0) - FIRST_DIGIT;
    if (!(digit & (1 << (bit % BITS_PER_DIGIT)))) return false;
  }
  return true;
}
