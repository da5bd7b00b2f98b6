import type { Token, Unit } from '../read/unit.ts';

/** How often each word and each two neighbouring words occur, by their hash. */
export type Bag = Map<number, number>;

const FNV_PRIME = 0x01000193;
/** Hashes stay small integers, which maps hold without allocating. */
const SMALL = 0x3fffffff;
const HAS_LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
/** In words: long enough to occur only once in most documents, and short enough to survive between two edits. */
const SHINGLE = 4;

export const combined = (a: number, b: number): number =>
  (Math.imul(a ^ 0x5bd1e995, FNV_PRIME) + Math.imul(b, 31) + (a >>> 13)) & SMALL;

/** References count as one word, since they change with the numbering. */
export function hashOf({ key, reference }: Token): number {
  const word = reference ? '§' : key.toLowerCase();
  let hash = 0x11c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), FNV_PRIME) & SMALL;
  return hash;
}

function remembered<T>(make: (unit: Unit) => T): (unit: Unit) => T {
  const made = new WeakMap<Unit, T>();
  return (unit) => {
    if (!made.has(unit)) made.set(unit, make(unit));
    return made.get(unit)!;
  };
}

/** The hashes of a unit's words, without its marks. */
export const wordsOf: (unit: Unit) => number[] = remembered(({ tokens }) =>
  tokens.filter(({ key }) => key.length > 1 || HAS_LETTER_OR_DIGIT.test(key)).map(hashOf),
);

export const bagOf: (unit: Unit) => Bag = remembered((unit) => {
  const bag: Bag = new Map();
  const add = (hash: number): unknown => bag.set(hash, (bag.get(hash) ?? 0) + 1);
  wordsOf(unit).forEach((word, index, words) => {
    add(word);
    if (index > 0) add(combined(words[index - 1]!, word));
  });
  return bag;
});

export const bagSize = (unit: Unit): number => Math.max(0, 2 * wordsOf(unit).length - 1);

export function overlapOf(one: Unit, other: Unit): number {
  const [small, large] = [bagOf(one), bagOf(other)].sort((a, b) => a.size - b.size) as [Bag, Bag];
  let overlap = 0;
  for (const [hash, count] of small) overlap += Math.min(count, large.get(hash) ?? 0);
  return overlap;
}

/** Dice's coefficient: 1 for the same words, 0 for none in common. */
export const similarity = (one: Unit, other: Unit): number =>
  (2 * overlapOf(one, other)) / (bagSize(one) + bagSize(other) || 1);

/** A hash for each place at which a few words start. */
export const shinglesOf = (words: readonly number[]): number[] =>
  words.slice(SHINGLE - 1).map((_, index) => words.slice(index, index + SHINGLE).reduce(combined));

/** For each key that occurs exactly once on each side, the two things that have it. */
export function uniqueMatches<T, Key>(
  before: readonly T[],
  after: readonly T[],
  keysOf: (item: T) => readonly Key[],
): [T, T][] {
  const ownersIn = (items: readonly T[]): Map<Key, T | null> => {
    const owners = new Map<Key, T | null>();
    for (const item of items) for (const key of keysOf(item)) owners.set(key, owners.has(key) ? null : item);
    return owners;
  };
  const others = ownersIn(after);
  const matches: [T, T][] = [];
  for (const [key, owner] of ownersIn(before)) {
    const other = others.get(key);
    if (owner !== null && other !== null && other !== undefined) matches.push([owner, other]);
  }
  return matches;
}
