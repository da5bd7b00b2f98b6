import { firstIndex, gather } from '@pdfx/core/internal';
import { count, sortedValues } from '../lists.ts';
import type { Phrase } from '../text/phrases.ts';

/** A strip of white between two columns, which only a few spanning phrases cross. */
export interface Gutter {
  x0: number;
  x1: number;
  /** The number of phrases that cross it. */
  across: number;
  /** The number of tiers with a phrase in the column on each side of it. */
  apart: number;
}

/** A column has at least this many times as many phrases as cross the gutter beside it. */
const PROMINENCE = 2;

/** The valleys in the count of phrases over x. */
function findValleys(tiers: readonly (readonly Phrase[])[]): Gutter[] {
  const phrases = gather(tiers, (tier) => tier);
  const starts = sortedValues(phrases, (phrase) => phrase.x0);
  const ends = sortedValues(phrases, (phrase) => phrase.x1);
  const valleys: Gutter[] = [];
  let peak = 0;
  let valley: Gutter | undefined;
  for (let started = 0, ended = 0; started < starts.length; ) {
    const x1 = starts[started]!;
    const before = ended;
    while (ended < started && ends[ended]! < x1) ended++;
    const across = started++ - ended;
    if (ended > before && across * PROMINENCE <= peak) {
      const x0 = ends[ended - 1]!;
      const wider = valley?.across === across && x1 - x0 > valley.x1 - valley.x0;
      if (!valley || across < valley.across || wider) valley = { x0, x1, across, apart: 0 };
    }
    if (valley && across + 1 >= valley.across * PROMINENCE) {
      valleys.push(valley);
      valley = undefined;
      peak = 0;
    }
    peak = Math.max(peak, across + 1);
  }
  return valleys;
}

/**
 * The gutters between the columns of some tiers of phrases. Two strips of text are one column unless they stand side
 * by side in some tier: a heading set to the left over numbers set to the right makes a valley too.
 */
export function findGutters(tiers: readonly (readonly Phrase[])[]): Gutter[] {
  const valleys = findValleys(tiers);
  const stripAt = (x: number): number => firstIndex(valleys, ({ x0, x1 }) => (x0 + x1) / 2 > x);
  // For each strip, the strips in which the right neighbours of its phrases start.
  const neighbours = Array.from({ length: valleys.length + 1 }, (): number[] => []);
  for (const phrases of tiers) {
    for (let index = 1; index < phrases.length; index++) {
      neighbours[stripAt(phrases[index - 1]!.x1)]!.push(stripAt(phrases[index]!.x0));
    }
  }
  // From the right, because it is the first column that may have no heading.
  const gutters: Gutter[] = [];
  for (let index = valleys.length - 1, columnEnd = valleys.length; index >= 0; index--) {
    const valley = valleys[index]!;
    valley.apart = count(neighbours[index]!, (strip) => strip > index && strip <= columnEnd);
    if (valley.apart === 0 || valley.apart * PROMINENCE < valley.across) continue;
    gutters.push(valley);
    columnEnd = index;
  }
  return gutters.reverse();
}
