import { type Box, firstIndex } from '@pdfx/core/internal';
import { between, runsOf } from '../lists.ts';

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
