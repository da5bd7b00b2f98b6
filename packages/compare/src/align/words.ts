import { sum } from '@pdfx/core/internal';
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

function count(words: readonly number[], bag: Bag): Bag {
  const add = (hash: number): unknown => bag.set(hash, (bag.get(hash) ?? 0) + 1);
  words.forEach((word, index) => {
    add(word);
    if (index > 0) add(combined(words[index - 1]!, word));
  });
  return bag;
}

export const bagOf: (unit: Unit) => Bag = remembered((unit) => count(wordsOf(unit), new Map()));

export const bySize = (one: Bag, other: Bag): [small: Bag, large: Bag] =>
  one.size < other.size ? [one, other] : [other, one];

export const bagSize = (unit: Unit): number => Math.max(0, 2 * wordsOf(unit).length - 1);

/** How alike two units are, from 0 to 1. */
export interface Measure {
  /** Dice's coefficient. */
  similarity(one: Unit, other: Unit): number;
  /** The share of the smaller that the other holds. */
  containment(one: Unit, other: Unit): number;
}

/** Words count the less the more often the versions have them, since a contract repeats its turns of phrase. */
export function measureOf(units: readonly Unit[]): Measure {
  const counts: Bag = new Map();
  for (const unit of units) count(wordsOf(unit), counts);
  // Twice is once in each version.
  const weightOf = (hash: number): number => Math.sqrt(2 / Math.max(2, counts.get(hash)!));
  const sizeOf = remembered((unit) => sum([...bagOf(unit)], ([hash, times]) => times * weightOf(hash)));
  function overlapOf(one: Unit, other: Unit): number {
    const [small, large] = bySize(bagOf(one), bagOf(other));
    let overlap = 0;
    for (const [hash, times] of small)
      if (large.has(hash)) overlap += Math.min(times, large.get(hash)!) * weightOf(hash);
    return overlap;
  }
  return {
    similarity: (one, other) => (2 * overlapOf(one, other)) / (sizeOf(one) + sizeOf(other) || 1),
    containment: (one, other) => overlapOf(one, other) / (Math.min(sizeOf(one), sizeOf(other)) || 1),
  };
}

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
