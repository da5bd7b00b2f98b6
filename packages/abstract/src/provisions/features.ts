import type { Contract } from '../text/contract.ts';
import type { Sentence } from '../text/sentences.ts';

export const BUCKET_BITS = 18;
/** Letters of a word that count, so that "assigned" and "assignment" are one. */
const STEM_LENGTH = 6;
/** Characters at the end of a lead-in, which hold its verb: "shall not, without consent:". */
const LEAD_IN_LENGTH = 80;
/** Where in the contract a sentence stands is told in this many steps. */
const PLACES = 10;

/** Seeds that keep apart a word of the sentence, of a caption and of a lead-in. */
const Seed = { Word: 1, Caption: 3, LeadIn: 5, Place: 7 } as const;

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

/** Words that say little by themselves. A pair is also made across them: "assign" and "consent". */
const SMALL_WORDS = new Set(
  stemsOf(`the of and or to in a an for by with on as at from upon under its this that such any all
  be is are shall will hereby herein hereof hereunder other s which`),
);
const PARTY = stemsOf('party')[0]!;

/** Makes the features of one contract's sentences. Whatever it calls its parties, they are one word. */
export function featureMaker({ sentences, structure }: Contract): (sentence: Sentence) => Features {
  const names = structure.parties
    .flatMap(({ name, role }) => [name.split(' ')[0]!, role ?? ''])
    .filter((name) => !name.includes(' '));
  const parties = new Set(names.flatMap(stemsOf).filter((stem) => !SMALL_WORDS.has(stem)));

  function addWords(buckets: number[], text: string, seed: number): number[] {
    let [previous, previousLarge] = [0, 0];
    for (const printed of stemsOf(text)) {
      const stem = parties.has(printed) ? PARTY : printed;
      buckets.push(bucketOf(stem, seed), bucketOf(stem, Math.imul(previous, 0x01000193) + seed + 1));
      previous = stem;
      if (stem === PARTY || SMALL_WORDS.has(stem)) continue;
      buckets.push(bucketOf(stem, Math.imul(previousLarge, 0x01000193) + seed + 1));
      previousLarge = stem;
    }
    return buckets;
  }

  return ({ text, captions, leadIn, index, clause }) => {
    const context = [bucketOf(clause?.schedule ? PLACES : Math.floor((PLACES * index) / sentences.length), Seed.Place)];
    addWords(context, captions, Seed.Caption);
    if (leadIn) addWords(context, leadIn.text.slice(-LEAD_IN_LENGTH), Seed.LeadIn);
    return { words: distinct(addWords([], text, Seed.Word)), context: distinct(context) };
  };
}

/** What each feature of a group counts for, so that a long sentence weighs no more than a short one. */
export const weightOf = (group: Int32Array): number => 1 / Math.sqrt(group.length + 8);
