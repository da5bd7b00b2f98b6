import type { Candidate } from './candidates.ts';

/** Labels with one word from which on their common look is a habit, and the share of them that must have it. */
const MIN_LABELS = 20;
const MIN_SHARE = 0.85;
/** Evidence for each habit that a label breaks. */
const BREAKS_HABIT = -2.5;

const TRAITS: readonly ((candidate: Candidate) => boolean | number | undefined)[] = [
  ({ isBold }) => isBold,
  ({ marker }) => marker.next >= marker.line.end,
  ({ marker }) => Math.round(marker.line.source.size ?? 0),
];

function habitOf(values: readonly unknown[]): { value: unknown } | undefined {
  const counts = new Map<unknown, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const habit = [...counts].find(([, count]) => count >= values.length * MIN_SHARE);
  return habit && { value: habit[0] };
}

/** A law sets all its articles alike, so one in another type or layout is likely quoted from another law. */
export function weighHabits(candidates: readonly Candidate[]): void {
  const named = candidates.filter(({ marker, isScanned }) => marker.word !== '' && !isScanned);
  for (const word of new Set(named.map(({ marker }) => marker.word))) {
    const alike = named.filter(({ marker, evidence }) => marker.word === word && evidence > 0);
    for (const trait of alike.length >= MIN_LABELS ? TRAITS : []) {
      const habit = habitOf(alike.map(trait));
      for (const candidate of habit ? alike : [])
        if (trait(candidate) !== habit!.value) candidate.evidence += BREAKS_HABIT;
    }
  }
}
