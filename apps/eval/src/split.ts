import type { Row } from './baseline.ts';
import type { Part } from './sets.ts';

/** A recorded file keeps its part, so the third stays fixed as a set grows. Of the others, every third by name goes aside. */
export function splitFiles(names: string[], baseline: Row[]): Map<string, Part> {
  const parts = new Map(baseline.map(({ name, part }) => [name, part]));
  const unrecorded = names.filter((name) => !parts.has(name)).sort();
  for (const [i, name] of unrecorded.entries()) parts.set(name, i % 3 === 2 ? 'set aside' : 'tuning');
  return parts;
}
