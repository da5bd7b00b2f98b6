import { type Box, type Fill, firstIndex, gather, type Rule } from '@pdfx/core/internal';
import { between, runsOf } from '../lists.ts';
import { shadingEdges } from './shading.ts';

/** A horizontal line at y = `at`, or a vertical one at x = `at`. */
export interface Segment {
  at: number;
  from: number;
  to: number;
}

/** Each list is sorted by `at`, then by `from`. Segments with one `at` do not touch. */
export interface Rulings {
  horizontals: Segment[];
  verticals: Segment[];
}

/** Points. Lines this close are one line: a double rule, the borders of two cells, a rule on the edge of a shade. */
export const SNAP = 3.2;
/** Points. No cell is smaller, so a shorter line is a tick, a dash or a corner. */
const MIN_LENGTH = 5;

/** Points. The shaded cells of one row may have this much white between them. */
const CELL_SPACING = 6;

export const byPlace = (a: Segment, b: Segment): number => a.at - b.at || a.from - b.from;

const byStart = (a: Segment, b: Segment): number => a.from - b.from;

/** Joins the segments that touch, as if all were at `at`. */
export function joinCollinear(segments: readonly Segment[], at: number, maxGap: number = SNAP): Segment[] {
  const joined: Segment[] = [];
  const sorted = segments.toSorted(byStart);
  let last: Segment | undefined;
  for (let index = 0; index < sorted.length; index++) {
    const { from, to } = sorted[index]!;
    if (!last || from > last.to + maxGap) {
      last = { at, from, to };
      joined.push(last);
    } else if (to > last.to) last.to = to;
  }
  return joined;
}

function snap(segments: Segment[], maxGap?: number): Segment[] {
  if (segments.length === 0) return segments;
  segments.sort((a, b) => a.at - b.at);
  const lines = runsOf(segments, (segment, first) => segment.at - first.at <= SNAP);
  const joined = gather(lines, (run) => (run.length > 1 ? joinCollinear(run, run[run.length >> 1]!.at, maxGap) : run));
  return joined.filter(({ from, to }) => to - from >= MIN_LENGTH);
}

/** The lines that a reader sees: rules, and the edges of shaded areas. */
export function findRulings(rules: readonly Rule[], fills: readonly Fill[]): Rulings {
  const { horizontals: shaded, verticals } = shadingEdges(fills);
  const horizontals = snap(shaded, CELL_SPACING);
  for (let index = 0; index < rules.length; index++) {
    const { horizontal, x0, y0, x1, y1 } = rules[index]!;
    if (horizontal) horizontals.push({ at: (y0 + y1) / 2, from: x0, to: x1 });
    else verticals.push({ at: (x0 + x1) / 2, from: y0, to: y1 });
  }
  return { horizontals: snap(horizontals), verticals: snap(verticals) };
}

const segmentsAt = (segments: readonly Segment[], from: number, to: number): Segment[] =>
  between(segments, (segment) => segment.at, from, to);

export const horizontalsIn = ({ horizontals }: Rulings, box: Box): Segment[] =>
  segmentsAt(horizontals, box.y0, box.y1).filter(({ from, to }) => to > box.x0 + SNAP && from < box.x1 - SNAP);

/** The segments of each line. */
export const tracksOf = (segments: readonly Segment[]): Segment[][] =>
  runsOf(segments, (segment, first) => segment.at === first.at);

/** The segment of a track that passes `position`, or ends within `slack` of it. */
export function segmentOver(track: readonly Segment[], position: number, slack = 0): Segment | undefined {
  const segment = track[track.length > 1 ? firstIndex(track, ({ to }) => to + slack >= position) : 0];
  return segment && segment.from - slack <= position && segment.to + slack >= position ? segment : undefined;
}
