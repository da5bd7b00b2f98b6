import type { Sentence } from '../text/sentences.ts';

export const BUCKET_BITS = 18;
/** Letters of a word that count, so that "assigned" and "assignment" are one. */
const STEM_LENGTH = 6;
/** Where in the contract a sentence stands is told in this many steps. */
const PLACES = 10;

/** Seeds that keep apart a word of the sentence, of a caption and of a lead-in. */
const Seed = { Word: 1, Pair: 2, Caption: 3, LeadIn: 4, Place: 5 } as const;

function bucketOf(a: number, b: number): number {
  const mixed = Math.imul(a ^ Math.imul(b, 0x9e3779b1), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - BUCKET_BITS);
}

/** A hash for each word's stem. Every number is one word, and so are "%" and "$". */
function stemsOf(text: string): number[] {
  const stems: number[] = [];
  let [hash, length] = [0, 0];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    const letter = code | 32;
    if (letter >= 97 && letter <= 122) {
      if (length++ < STEM_LENGTH) hash = (Math.imul(hash, 31) + letter) | 0;
      continue;
    }
    if (length > 0) stems.push(hash);
    hash = length = 0;
    const sign = code >= 48 && code <= 57 ? 48 : code === 36 || code === 37 || code === 42 ? code : 0;
    if (sign && stems.at(-1) !== sign) stems.push(sign);
  }
  return stems;
}

/** The buckets of a sentence's own words, and of its surroundings. */
export interface Features {
  words: Int32Array;
  context: Int32Array;
}

const seen = new Uint32Array(2 ** BUCKET_BITS);
let stamp = 0;

function distinct(buckets: number[]): Int32Array {
  stamp++;
  let count = 0;
  for (const bucket of buckets) {
    if (seen[bucket] !== stamp) buckets[count++] = bucket;
    seen[bucket] = stamp;
  }
  buckets.length = count;
  return new Int32Array(buckets);
}

function addWords(buckets: number[], text: string, seed: number, pairSeed?: number): number[] {
  let previous = 0;
  for (const stem of stemsOf(text)) {
    buckets.push(bucketOf(stem, seed));
    if (pairSeed) buckets.push(bucketOf(stem, Math.imul(previous, 0x01000193) + pairSeed));
    previous = stem;
  }
  return buckets;
}

export function featuresOf({ text, captions, leadIn, index, clause }: Sentence, total: number): Features {
  const context = [bucketOf(clause?.schedule ? PLACES : Math.floor((PLACES * index) / total), Seed.Place)];
  addWords(context, captions, Seed.Caption, Seed.Caption + Seed.Place);
  // The end of a lead-in holds its verb: "shall not, without consent:".
  if (leadIn) addWords(context, leadIn.text.slice(-80), Seed.LeadIn);
  return { words: distinct(addWords([], text, Seed.Word, Seed.Pair)), context: distinct(context) };
}

/** What each feature of a group counts for, so that a long sentence weighs no more than a short one. */
export const weightOf = (group: Int32Array): number => 1 / Math.sqrt(group.length + 8);
