import type { Candidate, Placed } from './model.ts';
import { forEachMove, type OnMove } from './moves.ts';

/** One reading of the candidates so far: its last clause, and the reading before that. */
interface Hypothesis {
  placed: Placed | undefined;
  /** The top clause that is open. */
  root: Candidate | undefined;
  before: Hypothesis | undefined;
  score: number;
}

/** Readings that are kept after each candidate. */
const BEAM_WIDTH = 7;
/** Of these, the most that share a top clause, so that doubts about a sub-list do not crowd out the rest. */
const MAX_RELATIVES = 4;
/** A reading this many points behind the best is dropped. It covers the cost of starting the numbers again. */
const BEAM_DEPTH = 22;
/** The same for a reading that has no later top clause than the best one, and so has less to gain. */
const SETTLED_DEPTH = 8;
/** The same after a number such as 4.2 or Article 5, which has only one place in a tree. */
const NUMBERED_DEPTH = 5;
/** No place in a sequence makes up for evidence below this. */
const HOPELESS = -8;

/** Two readings with the same open lists have the same future, so only the better one is kept. */
function haveSameFuture(a: Placed | undefined, b: Placed | undefined): boolean {
  for (; a && b && a !== b; a = a.parent, b = b.parent) {
    if (a.candidate !== b.candidate || a.reading.series !== b.reading.series) return false;
    if (a.counts.at(-1) !== b.counts.at(-1)) return false;
  }
  return a === b;
}

/** The place of the reading that a new one pushes out: its twin, or the worst under the same top clause if those are many. */
function placeToFill(beam: readonly Hypothesis[], { placed, root }: Hypothesis): number {
  let relatives = 0;
  for (let at = 0; at < beam.length; at++) {
    if (beam[at]!.root !== root) continue;
    if (++relatives === MAX_RELATIVES || haveSameFuture(beam[at]!.placed, placed)) return at;
  }
  return Math.min(beam.length, BEAM_WIDTH - 1);
}

/** Puts a reading into a beam that is sorted, best first. */
function offer(beam: Hypothesis[], hypothesis: Hypothesis): void {
  let at = placeToFill(beam, hypothesis);
  if (at < beam.length && beam[at]!.score >= hypothesis.score) return;
  for (; at > 0 && beam[at - 1]!.score < hypothesis.score; at--) beam[at] = beam[at - 1]!;
  beam[at] = hypothesis;
}

function isWorthKeeping(score: number, root: Candidate | undefined, best: Hypothesis, depth: number): boolean {
  const hasLaterRoot = (root?.marker.index ?? -1) > (best.root?.marker.index ?? -1);
  return best.score - score < (hasLaterRoot ? BEAM_DEPTH : depth);
}

/** A beam search for the clauses, and their places in the tree, that explain the candidates best. */
export function chooseClauses(candidates: readonly Candidate[]): Placed[] {
  let beam: Hypothesis[] = [{ placed: undefined, root: undefined, before: undefined, score: 0 }];
  let next = beam;
  let before = beam[0]!;
  let candidate: Candidate;
  let depth = SETTLED_DEPTH;
  const onMove: OnMove = (move, reading, parent, counts, isFirst) => {
    const score = before.score + candidate.evidence + move;
    const root = parent ? before.root : candidate;
    if (!isWorthKeeping(score, root, next[0]!, depth)) return;
    offer(next, { placed: { candidate, reading, parent, counts, isFirst }, root, before, score });
  };
  const isKept = ({ score, root }: Hypothesis): boolean => isWorthKeeping(score, root, next[0]!, depth);
  for (candidate of candidates) {
    if (candidate.evidence < HOPELESS) continue;
    const { word, readings } = candidate.marker;
    depth = word !== '' || readings[0]!.depth > 1 ? NUMBERED_DEPTH : SETTLED_DEPTH;
    // Each reading may also take the candidate for plain text.
    next = beam.slice();
    for (before of beam) forEachMove(before.placed, candidate, onMove);
    beam = next.filter(isKept);
  }
  const chosen: Placed[] = [];
  for (let step = beam[0]; step?.placed; step = step.before) chosen.push(step.placed);
  return chosen.reverse();
}
