import { keyOfText } from '../read/tokens.ts';
import type { Unit } from '../read/unit.ts';
import { inBothOrders } from './order.ts';
import { type Measure, shinglesOf, uniqueMatches, wordsOf } from './words.ts';

export type Pair = [before: Unit, after: Unit];

/** The share of the smaller unit's words that the other must hold, when a run of words links the two. */
const MIN_CONTAINED = 0.5;
/** The similarity at which two units in the same place are one that was edited. Unrelated legal prose has about 0.1. */
const MIN_SIMILARITY = 0.3;
/** Signs that two units in the same place are one, as they add to their similarity. */
const BONUS = { sameCaption: 0.3, aloneInPlace: 0.1, rows: 0.15, shortAndAlone: 0.4 };
/** In words: a heading, a date or a sum, which one edit can replace whole. */
const SHORT = 4;
/** In units on each side. All pairs of a stretch are tried, so a longer one is cut first. */
const MAX_STRETCH = 48;

/** The same for units with the same text, whatever their references' numbers. */
export const textKey = ({ tokens }: Unit): string =>
  tokens.map(({ key, reference }) => (reference ? '§' : key)).join('');

/** Pairs of units that share more runs of words, found nowhere else among `before` and `after`, than with any other. */
export function linkedPairs(
  before: readonly Unit[],
  after: readonly Unit[],
  measure: Measure,
  isFree: (unit: Unit) => boolean,
): Pair[] {
  const votes = new Map<string, { pair: Pair; count: number }>();
  for (const pair of uniqueMatches(before, after, (unit) => shinglesOf(wordsOf(unit)))) {
    if (!pair.every(isFree)) continue;
    const key = `${pair[0].index} ${pair[1].index}`;
    if (!votes.has(key)) votes.set(key, { pair, count: 0 });
    votes.get(key)!.count++;
  }
  const taken = new Set<Unit>();
  return [...votes.values()]
    .sort((a, b) => b.count - a.count)
    .flatMap(({ pair }) => {
      if (pair.some((unit) => taken.has(unit))) return [];
      if (measure.containment(...pair) < MIN_CONTAINED) return [];
      for (const unit of pair) taken.add(unit);
      return [pair];
    });
}

const captionOf = ({ opensClause, clause }: Unit): string =>
  opensClause && clause?.heading ? keyOfText(clause.heading).toLowerCase() : '';

/** How far two units in the same place are above what it takes to be one. */
export function likeness(before: Unit, after: Unit, measure: Measure, isAlone: boolean): number {
  const signs: Record<keyof typeof BONUS, boolean> = {
    sameCaption: captionOf(before) !== '' && captionOf(before) === captionOf(after),
    aloneInPlace: isAlone,
    rows: before.isRow && after.isRow,
    shortAndAlone:
      isAlone &&
      wordsOf(before).length <= SHORT &&
      wordsOf(after).length <= SHORT &&
      before.opensClause === after.opensClause,
  };
  const names = Object.keys(BONUS) as (keyof typeof BONUS)[];
  const alike =
    wordsOf(before).length === 0 && textKey(before) === textKey(after) ? 1 : measure.similarity(before, after);
  return names.reduce((sum, name) => sum + (signs[name] ? BONUS[name] : 0), alike - MIN_SIMILARITY);
}

/** Needleman and Wunsch's alignment, in which leaving a unit out is free. */
function bestPairs(before: readonly Unit[], after: readonly Unit[], measure: Measure): Pair[] {
  const isAlone = before.length === 1 && after.length === 1;
  const totals = Array.from({ length: before.length + 1 }, () => new Float64Array(after.length + 1));
  for (let i = before.length - 1; i >= 0; i--) {
    for (let j = after.length - 1; j >= 0; j--) {
      const paired = likeness(before[i]!, after[j]!, measure, isAlone) + totals[i + 1]![j + 1]!;
      totals[i]![j] = Math.max(paired, totals[i + 1]![j]!, totals[i]![j + 1]!);
    }
  }
  const pairs: Pair[] = [];
  for (let i = 0, j = 0; i < before.length && j < after.length; ) {
    if (totals[i]![j] === totals[i + 1]![j]) i++;
    else if (totals[i]![j] === totals[i]![j + 1]) j++;
    else pairs.push([before[i++]!, after[j++]!]);
  }
  return pairs;
}

/** The stretches of both sides that stand before each pair, and after the last. */
export function* stretchesBetween(
  before: readonly Unit[],
  after: readonly Unit[],
  pairs: readonly Pair[],
): Generator<[Unit[], Unit[], Pair | undefined]> {
  let [i, j] = [0, 0];
  for (const pair of [...pairs, undefined]) {
    const [fromBefore, fromAfter] = [i, j];
    while (i < before.length && before[i] !== pair?.[0]) i++;
    while (j < after.length && after[j] !== pair?.[1]) j++;
    yield [before.slice(fromBefore, i++), after.slice(fromAfter, j++), pair];
  }
}

/** Where nothing links a long stretch, as in a table of figures, it is aligned a window at a time. */
function pairsByWindows(before: readonly Unit[], after: readonly Unit[], measure: Measure): Pair[] {
  const pairs: Pair[] = [];
  for (let i = 0, j = 0; i < before.length && j < after.length; ) {
    const found = bestPairs(before.slice(i, i + MAX_STRETCH), after.slice(j, j + MAX_STRETCH), measure);
    // The pairs near the window's end may have better partners past it.
    const sure = found.slice(0, Math.ceil(found.length / 2));
    pairs.push(...sure);
    const last = sure.at(-1);
    if (last) [i, j] = [before.indexOf(last[0], i) + 1, after.indexOf(last[1], j) + 1];
    else if (before.length - i > after.length - j) i += MAX_STRETCH;
    else j += MAX_STRETCH;
  }
  return pairs;
}

/** Pairs, in order, among units that stand between the same two neighbours in both versions. */
export function pairsInPlace(before: readonly Unit[], after: readonly Unit[], measure: Measure): Pair[] {
  if (before.length === 0 || after.length === 0) return [];
  const isShort = before.length * after.length <= MAX_STRETCH ** 2;
  const found = isShort
    ? bestPairs(before, after, measure)
    : linkedPairs(before, after, measure, () => true).sort(([a], [b]) => a.index - b.index);
  if (found.length === 0) return isShort ? [] : pairsByWindows(before, after, measure);
  const anchors = inBothOrders(
    found,
    ([, unit]) => unit.index,
    () => 1,
  );
  // What is left between them may now be alone in its place.
  return [...stretchesBetween(before, after, anchors)].flatMap(([left, right, pair]) => [
    ...pairsInPlace(left, right, measure),
    ...(pair ? [pair] : []),
  ]);
}
