const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BITS_PER_DIGIT = 6;
/** With these, about one word in 800 that is not in a list seems to be. */
const BITS_PER_WORD = 14;
const PROBES = 10;

/** A word list as a Bloom filter in base64 digits. It is searched as it is, so loading it costs no time. */
export type WordFilter = string;

function everyBit(word: string, bits: number, test: (digit: number, mask: number) => boolean): boolean {
  // Two FNV-like hashes give all the probes (Kirsch and Mitzenmacher).
  let first = 0x811c9dc5;
  let second = 0x9747b28c;
  for (let at = 0; at < word.length; at++) {
    first = Math.imul(first ^ word.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ word.charCodeAt(at), 0x5bd1e995);
  }
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = ((first + Math.imul(probe, second)) >>> 1) % bits;
    if (!test((bit / BITS_PER_DIGIT) | 0, 1 << (bit % BITS_PER_DIGIT))) return false;
  }
  return true;
}

export function makeFilter(words: ReadonlySet<string>): WordFilter {
  const digits = new Uint8Array(Math.ceil((words.size * BITS_PER_WORD) / BITS_PER_DIGIT));
  const set = (digit: number, mask: number): boolean => {
    digits[digit]! |= mask;
    return true;
  };
  for (const word of words) everyBit(word, digits.length * BITS_PER_DIGIT, set);
  return Array.from(digits, (digit) => DIGITS[digit]).join('');
}

export const inFilter = (filter: WordFilter, word: string): boolean =>
  everyBit(word, filter.length * BITS_PER_DIGIT, (digit, mask) => (DIGITS.indexOf(filter[digit]!) & mask) !== 0);
