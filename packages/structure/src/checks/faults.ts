import type { Warning } from '@pdfx/core';

const MESSAGES = {
  gap: 'The numbers of the clauses have a gap here, so a clause may be inside the one before it.',
  repeat: 'The numbers of the clauses repeat here, so a citation may not be unique.',
  swallowed: 'A numbered paragraph here has no place in the tree, and is text of the clause before it.',
  dangling: 'Cross-references here point to clauses that were not found.',
  listed: 'The table of contents or the bookmarks list a clause that was not found.',
  unpaired: 'A clause here was found in only one of the languages.',
  oversized: 'A very long clause starts here, and may hold others whose numbers were not found.',
  scheduled: 'Nearly all clauses are in the schedule that starts here, which may be the body.',
  appended: 'A title here may start another instrument, whose clauses are cited as the schedule before it.',
} as const;

/** A place where the tree disagrees with its document. */
export interface Fault {
  check: keyof typeof MESSAGES;
  page: number;
  /** How many clauses it likely puts wrong. Drafters slip too, so one that they often cause counts for less than 1. */
  weight: number;
}

/** The weight of a fault that two kinds of evidence agree on. It is reported whatever the size of the tree. */
export const SURE: number = Infinity;
/** Lighter faults are reported when together they reach one clause, and this share of all. */
const MIN_SHARE = 0.03;
/** A tree with more is wrong throughout. */
const MAX_WARNINGS = 20;

export function warningsOf(faults: readonly Fault[], clauses: number): Warning[] {
  const light = faults.reduce((sum, { weight }) => sum + (weight === SURE ? 0 : weight), 0);
  const reported = light >= Math.max(1, MIN_SHARE * clauses) ? faults : faults.filter(({ weight }) => weight === SURE);
  const heaviest = new Map(
    reported
      .toSorted((a, b) => Number(b.weight === SURE) - Number(a.weight === SURE))
      .map((fault) => [`${fault.check} ${fault.page}`, fault]),
  );
  return [...heaviest.values()]
    .slice(0, MAX_WARNINGS)
    .sort((a, b) => a.page - b.page)
    .map(({ check, page }) => ({ code: 'STRUCTURE_UNCERTAIN', message: MESSAGES[check], page }));
}
