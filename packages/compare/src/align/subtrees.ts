import type { Unit } from '../read/unit.ts';
import type { Group } from './groups.ts';
import type { Pair } from './match.ts';

const isUnder = (unit: Unit, root: Unit): boolean => unit.index > root.index && unit.index < root.end;

const SIDES = ['before', 'after'] as const;

/** It is a child of the run's first unit, or more of the same table or of the same text outside the clauses. */
function continues(run: readonly Unit[], unit: Unit | undefined): boolean {
  const [first, last] = [run[0], run.at(-1)];
  if (!unit || !first || last!.index + 1 !== unit.index || unit.attachment !== first.attachment) return false;
  const isSameText = unit.clause === last!.clause && (!unit.clause || (unit.isRow && last!.isRow));
  return isUnder(unit, first) || (isSameText && unit.parent === last!.parent && unit.end === unit.index + 1);
}

export const isLone = ({ before, after }: Group): boolean => before.length === 0 || after.length === 0;

/** What was added or removed in one piece is one group, as a clause is with its children. */
export function withChildren(groups: readonly Group[]): Group[] {
  const joined: Group[] = [];
  for (const group of groups) {
    const last = joined.at(-1);
    const side = last && isLone(last) && isLone(group) && SIDES.find((name) => continues(last[name], group[name][0]));
    if (side) last[side].push(...group[side]);
    else joined.push(group);
  }
  return joined;
}

/**
 * A clause that moved is one group with those of its children that moved with it, and with any that it gained or lost
 * on the way. `isUnpaired` tells the units that have no counterpart.
 */
export function movedGroups(
  moved: readonly Pair[],
  before: readonly Unit[],
  after: readonly Unit[],
  isUnpaired: (unit: Unit) => boolean,
): Group[] {
  const groups: Group[] = [];
  for (const [one, other] of moved) {
    const last = groups.at(-1);
    const follows =
      last && isUnder(one, last.before[0]!) && isUnder(other, last.after[0]!) && other.index > last.after.at(-1)!.index;
    if (!follows) groups.push({ before: [], after: [] });
    groups.at(-1)!.before.push(one);
    groups.at(-1)!.after.push(other);
  }
  const claimed = new Set(moved.flat());
  const whole = (own: readonly Unit[], all: readonly Unit[]): Unit[] => {
    const lone = all.slice(own[0]!.index, own[0]!.end).filter((unit) => isUnpaired(unit) && !claimed.has(unit));
    for (const unit of lone) claimed.add(unit);
    return [...own, ...lone].sort((a, b) => a.index - b.index);
  };
  return groups.map((group) => ({ before: whole(group.before, before), after: whole(group.after, after) }));
}
