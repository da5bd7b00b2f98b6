import type { Unit } from '../read/unit.ts';
import type { Alignment } from './align.ts';
import { stretchesBetween } from './match.ts';
import { type Bag, bagOf, bagSize, bySize, combined, wordsOf } from './words.ts';

/** Units of the two versions that are compared as one text. Either side may have none. */
export interface Group {
  before: Unit[];
  after: Unit[];
}

interface Tally extends Group {
  /** What only `before` has, as positive counts, and what only `after` has, as negative ones. */
  rest: Bag;
  size: number;
}

/** The share of a lone unit's words that its neighbour must lack, for the two to be one text that was parted. */
const MIN_ABSORBED = 0.6;

function addTo(rest: Bag, bag: Bag, sign: number): Bag {
  for (const [hash, count] of bag) {
    const sum = (rest.get(hash) ?? 0) + sign * count;
    if (sum === 0) rest.delete(hash);
    else rest.set(hash, sum);
  }
  return rest;
}

function tallyOf(before: Unit | undefined, after: Unit | undefined, isSame: boolean): Tally {
  const rest: Bag = new Map();
  if (before && !isSame) addTo(rest, bagOf(before), 1);
  if (after && !isSame) addTo(rest, bagOf(after), -1);
  const size = before && after ? Infinity : bagSize((before ?? after)!);
  return { before: before ? [before] : [], after: after ? [after] : [], rest, size };
}

function cancelled(one: Bag, other: Bag): number {
  const [small, large] = bySize(one, other);
  let count = 0;
  for (const [hash, own] of small) {
    const opposite = large.get(hash) ?? 0;
    if (own * opposite < 0) count += Math.min(Math.abs(own), Math.abs(opposite));
  }
  return count;
}

/** Whether the words on either side of one version's break stand side by side in the other. */
function runsOn(first: Tally, second: Tally, side: keyof Group): boolean {
  const [last, next] = [wordsOf(first[side].at(-1)!).at(-1), wordsOf(second[side][0]!)[0]];
  if (last === undefined || next === undefined) return false;
  const sign = side === 'before' ? -1 : 1;
  return [first, second].some(({ rest }) => sign * (rest.get(combined(last, next)) ?? 0) > 0);
}

/** A page break, a scan or a new layout can part a paragraph, or join two. */
function areOne(first: Tally, second: Tally): boolean {
  const common = cancelled(first.rest, second.rest);
  if (common === 0) return false;
  const size = Math.min(first.size, second.size);
  if (size < Infinity) return common >= MIN_ABSORBED * size;
  // Words that pass from one numbered clause to the next are a change to both.
  if (second.before[0]!.opensClause && second.after[0]!.opensClause) return false;
  return runsOn(first, second, 'before') || runsOn(first, second, 'after');
}

function joined(first: Tally, second: Tally): Tally {
  const [small, large] = bySize(first.rest, second.rest);
  for (const side of ['before', 'after'] as const) for (const unit of second[side]) first[side].push(unit);
  return { ...first, rest: addTo(large, small, 1), size: Infinity };
}

/** All the units that did not move, in order, with those together whose breaks differ between the versions. */
export function groupsInPlace(
  before: readonly Unit[],
  after: readonly Unit[],
  { kept, moved }: Alignment,
  isSame: (before: Unit, after: Unit) => boolean,
): Group[] {
  const hasMoved = new Set(moved.flat());
  const groups: Tally[] = [];
  const add = (next: Tally): void => {
    let tally = next;
    while (groups.length > 0 && areOne(groups.at(-1)!, tally)) tally = joined(groups.pop()!, tally);
    groups.push(tally);
  };
  for (const [left, right, pair] of stretchesBetween(before, after, kept)) {
    for (const unit of left) if (!hasMoved.has(unit)) add(tallyOf(unit, undefined, false));
    for (const unit of right) if (!hasMoved.has(unit)) add(tallyOf(undefined, unit, false));
    if (pair) add(tallyOf(...pair, isSame(...pair)));
  }
  return groups;
}
