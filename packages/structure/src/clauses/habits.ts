import { MAX_QUOTED, missingBetween } from '../numbers.ts';
import type { Candidate } from './model.ts';
import { isSameWord } from './scores.ts';

/** Labels with one word from which on their common look is a habit, and the share of them that must have it. */
const MIN_LABELS = 20;
const MIN_SHARE = 0.85;
/** Evidence for each habit that a label breaks. */
const BREAKS_HABIT = -2.5;
const IS_QUOTED = -14;

/** Labels that must follow one in sequence for it to lead a run. */
const MIN_RUN = 4;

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
function weighHabits(alike: readonly Candidate[]): void {
  for (const trait of alike.length >= MIN_LABELS ? TRAITS : []) {
    const habit = habitOf(alike.map(trait));
    if (habit) for (const candidate of alike) if (trait(candidate) !== habit.value) candidate.evidence += BREAKS_HABIT;
  }
}

/** Marks where a long run starts, so that the search finds its way back to it after any detour. */
function markRuns(alike: readonly Candidate[]): void {
  let length = 0;
  for (let place = alike.length - 2; place >= 0; place--) {
    const [own, next] = [alike[place]!.marker.readings[0], alike[place + 1]!.marker.readings[0]];
    length = own && next && missingBetween(own.parts, next.parts) === 0 ? length + 1 : 0;
    alike[place]!.leadsRun = length >= MIN_RUN;
  }
}

/** An amending law spells out its own numbers, and quotes articles with digits between one and the next. */
function doubtEnclosed(named: readonly Candidate[]): void {
  let last = -1;
  for (const [place, { marker }] of named.entries()) {
    if (!marker.spelled) continue;
    const before = named[last]?.marker;
    if (
      before?.word === marker.word &&
      place - last <= MAX_QUOTED &&
      before.readings[0]!.parts[0]! + 1 === marker.readings[0]!.parts[0]
    ) {
      for (const enclosed of named.slice(last + 1, place)) {
        if (enclosed.marker.readings[0]?.depth === 1 && isSameWord(enclosed.marker.word, marker.word))
          enclosed.evidence += IS_QUOTED;
      }
    }
    last = place;
  }
}

/** Weighs each named label against the others that have its word. */
export function compareNamesakes(candidates: readonly Candidate[]): void {
  const named = candidates.filter(({ marker, evidence }) => marker.word !== '' && evidence > 0);
  doubtEnclosed(named);
  for (const word of new Set(named.map(({ marker }) => marker.word))) {
    const alike = named.filter(({ marker }) => marker.word === word);
    weighHabits(alike.filter(({ isScanned }) => !isScanned));
    markRuns(alike);
  }
}
