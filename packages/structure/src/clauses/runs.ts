import { gather } from '@pdfx/core/internal';
import type { Line } from '../lines.ts';
import { isNumbered, lengthBetween } from '../markers.ts';
import { areNear, MAX_QUOTED, missingBetween } from '../numbers.ts';
import type { Placed } from './model.ts';
import { rankOf } from './scores.ts';

/** A second run of plain numbers is a part of the document if it has this share of the longest run's text. */
const MIN_RUN_SHARE = 0.3;
const LOW_STYLE_WEIGHT = 0.1;

/** Splits clauses where the numbering starts again at the top. */
function runsOf(chosen: readonly Placed[]): Placed[][] {
  const runs: Placed[][] = [];
  for (const placed of chosen) {
    if (placed.isFirst && !placed.parent) runs.push([]);
    runs.at(-1)!.push(placed);
  }
  return runs;
}

/** The characters that a run covers. Letters and brackets are how side lists are labelled, so they count for less. */
function weightOf(lines: readonly Line[], run: readonly Placed[]): number {
  const { candidate, reading } = run[0]!;
  const length = lengthBetween(lines, candidate.marker.index, run.at(-1)!.candidate.marker.index + 1);
  return rankOf(candidate, reading) > 1 ? length * LOW_STYLE_WEIGHT : length;
}

/** Captioned or dotted clauses in a run that is no side list, whatever its length. */
const MIN_ARTICULATED = 3;

const isArticulated = (run: readonly Placed[]): boolean =>
  run.filter(
    ({ reading, candidate: { caption, marker }, parent }) =>
      reading.depth > 1 || (!parent && caption?.isMarked && isNumbered(marker)),
  ).length >= MIN_ARTICULATED;

/** Drops the numbered lists that stand before or after the clauses: parties, recitals, enclosures. */
export function withoutSideLists(lines: readonly Line[], chosen: readonly Placed[]): Placed[] {
  const runs = runsOf(chosen);
  const weights = runs.map((run) => weightOf(lines, run));
  const main = weights.indexOf(weights.reduce((a, b) => Math.max(a, b), 0));
  const isPart = (run: Placed[], place: number): boolean => {
    const [first] = run;
    const { marker, caption } = first!.candidate;
    const model = runs[main]![0]!;
    if (place === main || marker.word) return true;
    const isAlike = !model.candidate.marker.word && first!.reading.series === model.reading.series;
    if (isAlike && isArticulated(run)) return true;
    return isAlike && (place > main || caption?.isMarked === true) && weights[place]! >= weights[main]! * MIN_RUN_SHARE;
  };
  return gather(runs.filter(isPart), (run) => run);
}

/** Drops the articles with far-off numbers that stand between an article and the very next one. They are its text. */
export function withoutQuotations(chosen: readonly Placed[]): Placed[] {
  const trees: Placed[][] = [];
  for (const placed of chosen) {
    if (placed.parent) trees.at(-1)!.push(placed);
    else trees.push([placed]);
    if (placed.parent || !placed.isFirst || !placed.candidate.marker.word) continue;
    const recent = trees.slice(-MAX_QUOTED - 2, -1);
    const last = recent.findLastIndex(([root]) => areNear(root!.reading.parts, placed.counts));
    if (last < 0 || missingBetween(recent[last]![0]!.reading.parts, placed.counts) !== 0) continue;
    trees.splice(last - recent.length, recent.length - last - 1);
    placed.isFirst = false;
  }
  return gather(trees, (tree) => tree);
}
