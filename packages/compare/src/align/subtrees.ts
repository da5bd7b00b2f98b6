import type { Unit } from '../read/unit.ts';
import type { Group } from './groups.ts';
import type { Pair } from './match.ts';

const isUnder = (unit: Unit, root: Unit): boolean => unit.index > root.index && unit.index < root.end;

/** A clause that was added or removed with its children is one group. */
export function withChildren(groups: readonly Group[]): Group[] {
  const joined: Group[] = [];
  for (const group of groups) {
    const last = joined.at(-1);
    const side = (['before', 'after'] as const).find((name) => {
      const other = name === 'before' ? 'after' : 'before';
      const [unit, root] = [group[name][0], last?.[name][0]];
      const isLone = group[other].length === 0 && last?.[other].length === 0;
      return isLone && unit && root && isUnder(unit, root) && last[name].at(-1)!.index + 1 === unit.index;
    });
    if (side) last![side].push(...group[side]);
    else joined.push(group);
  }
  return joined;
}

/**
 * A clause that moved is one group with those of its children that moved with it, and with any that it gained or lost
 * on the way. `isLone` tells the units that have no counterpart.
 */
export function movedGroups(
  moved: readonly Pair[],
  before: readonly Unit[],
  after: readonly Unit[],
  isLone: (unit: Unit) => boolean,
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
    const lone = all.slice(own[0]!.index, own[0]!.end).filter((unit) => isLone(unit) && !claimed.has(unit));
    for (const unit of lone) claimed.add(unit);
    return [...own, ...lone].sort((a, b) => a.index - b.index);
  };
  return groups.map((group) => ({ before: whole(group.before, before), after: whole(group.after, after) }));
}
