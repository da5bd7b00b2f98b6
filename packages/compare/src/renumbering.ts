import type { Pair } from './align/match.ts';
import type { AreEqual } from './edits/hunks.ts';

/** What each clause and schedule is called in the later version. One with no text of its own goes with its children. */
function newPlaces(pairs: readonly Pair[]): Map<string, string> {
  const places = new Map<string, string>();
  const opening = pairs.filter(([before, after]) => before.opensClause && after.opensClause);
  for (const [before, after] of opening) places.set(before.places.at(-1)!, after.places.at(-1)!);
  for (const [before, after] of pairs) {
    if (before.schedule && after.schedule && !places.has(before.places[0]!))
      places.set(before.places[0]!, after.places[0]!);
    for (let up = 1; up <= Math.min(before.places.length, after.places.length); up++)
      if (!places.has(before.places.at(-up)!)) places.set(before.places.at(-up)!, after.places.at(-up)!);
  }
  return places;
}

/** Tokens are equal when they read the same, or are references that lead to the same clause by its two numbers. */
export function equalityOf(pairs: readonly Pair[]): AreEqual {
  const places = newPlaces(pairs);
  return ({ key, reference }, after) =>
    key === after.key ||
    (reference !== undefined &&
      reference.rest === after.reference?.rest &&
      places.get(reference.target) === after.reference.target);
}
