import type { Candidate } from '../clauses/model.ts';
import { countsOn, isNumbered } from '../markers.ts';

/** Evidence from which on a label looks like a clause's. */
const LIKELY = 2;

export const isLikelyClause = ({ marker, evidence }: Candidate): boolean =>
  evidence >= LIKELY && (isNumbered(marker) || marker.role === 'part');

export interface List {
  items: Candidate[];
  /** The clause that ends it. */
  next: Candidate | undefined;
}

/** The labels that count on from the one at `place`, up to the first clause that does not. */
export function listFrom(candidates: readonly Candidate[], place: number): List {
  const items = [candidates[place]!];
  for (const candidate of candidates.slice(place + 1)) {
    if (countsOn(items.at(-1)!.marker, candidate.marker)) items.push(candidate);
    else if (isLikelyClause(candidate)) return { items, next: candidate };
  }
  return { items, next: undefined };
}
