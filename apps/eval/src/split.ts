import { keyOf, type Recorded } from './baseline.ts';
import type { Part } from './sets.ts';

/** A recorded file keeps its part, so the third stays fixed as a set grows. Of the others, every third by name goes aside. */
export function splitFiles(names: string[], baseline: Recorded[]): Map<string, Part> {
  const recorded = new Map(baseline.map(({ key, part }) => [key, part]));
  let unrecorded = 0;
  const nextPart = (): Part => (++unrecorded % 3 === 0 ? 'set aside' : 'tuning');
  return new Map(names.toSorted().map((name) => [name, recorded.get(keyOf(name)) ?? nextPart()]));
}
