import { isNumbered } from '../markers.ts';
import type { Candidate, Placed } from './model.ts';

/** Points within which the labels of one list are aligned. */
const SAME_INDENT = 3;
/** How far a drafter's slip is from the right number, at its first level. */
const MAX_SLIP = 3;
/** It outweighs the cost of a slip, and of a label without marks. */
const LOOKS_LIKE_SIBLING = 4;

function looksLike({ candidate: model, reading, isFirst }: Placed, candidate: Candidate): boolean {
  const { marker } = candidate;
  const own = marker.readings[0]!;
  return (
    !isFirst &&
    isNumbered(model.marker) &&
    model.marker.word === '' &&
    model.marker.marks === marker.marks &&
    model.isBold === candidate.isBold &&
    reading.depth === own.depth &&
    Math.abs(reading.parts[0]! - own.parts[0]!) <= MAX_SLIP &&
    Math.abs(model.indent - candidate.indent) <= SAME_INDENT
  );
}

/**
 * Backs the numbers that were left out for being out of sequence, though they are set exactly as the clauses of an open
 * list are. Tells whether there were any, and so whether another search is worth making.
 */
export function backStrays(candidates: readonly Candidate[], chosen: readonly Placed[]): boolean {
  let next = 0;
  let hasStrays = false;
  for (const candidate of candidates) {
    if (chosen[next]?.candidate === candidate) {
      next++;
      continue;
    }
    const { marker, evidence, isAnnounced } = candidate;
    if (
      !isNumbered(marker) ||
      marker.word ||
      !marker.line.opens ||
      marker.start > marker.line.start ||
      evidence <= 0 ||
      isAnnounced
    )
      continue;
    let open: Placed | undefined = chosen[next - 1];
    while (open && !looksLike(open, candidate)) open = open.parent;
    if (!open || candidate.isStray || open.candidate.part !== candidate.part) continue;
    candidate.evidence += LOOKS_LIKE_SIBLING;
    candidate.isStray = true;
    hasStrays = true;
  }
  return hasStrays;
}
