import { type Fill, gather, type Rule } from '@pdfx/core/internal';
import { runsOf } from '../lists.ts';
import { joinCollinear, type Rulings, type Segment, SNAP } from './segments.ts';
import { shadingEdges } from './shading.ts';

/** Points. No cell is smaller, so a shorter line is a tick, a dash or a corner. */
const MIN_LENGTH = 5;

/** Points. The shaded cells of one row may have this much white between them. */
const CELL_SPACING = 6;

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
