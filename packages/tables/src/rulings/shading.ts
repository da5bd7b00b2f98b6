import { areaOf, type Fill, gather, sharedArea } from '@pdfx/core/internal';
import { runsOf } from '../lists.ts';
import type { Rulings, Segment } from './segments.ts';

const WHITE = 0xffffff;
/** Points. Fills of one colour that are this close show no seam. */
const SEAM = 0.3;
/** The share of a fill that lies on an earlier one of its colour when it adds nothing to it. */
const HIDDEN_SHARE = 0.9;

interface Edge extends Segment {
  color: number;
  /** 1 where the fill starts, -1 where it ends. */
  side: number;
}

/** Word processors shade a cell, and then each line of text in it again. */
function visibleFills(fills: readonly Fill[]): Fill[] {
  const visible: Fill[] = [];
  let last: Fill | undefined;
  for (let index = 0; index < fills.length; index++) {
    const fill = fills[index]!;
    if (fill.color === WHITE) continue;
    if (last?.color === fill.color && sharedArea(last, fill) >= HIDDEN_SHARE * areaOf(fill)) continue;
    visible.push(fill);
    last = fill;
  }
  return visible;
}

/** The parts of collinear edges that have their colour on one side only. */
function withoutSeams(edges: Edge[]): Segment[] {
  if (edges.every((edge) => edge.side === edges[0]!.side)) return edges;
  const steps = gather(edges, ({ from, to, side }) => [
    { position: from, change: side },
    { position: to, change: -side },
  ]);
  steps.sort((a, b) => a.position - b.position);
  const visible: Segment[] = [];
  let balance = 0;
  let from = 0;
  for (const { position, change } of steps) {
    if (balance !== 0 && position - from > SEAM) visible.push({ at: edges[0]!.at, from, to: position });
    balance += change;
    from = position;
  }
  return visible;
}

function outline(edges: Edge[]): Segment[] {
  if (edges.length === 0) return [];
  edges.sort((a, b) => a.color - b.color || a.at - b.at);
  const lines = runsOf(edges, (edge, first) => edge.color === first.color && edge.at - first.at <= SEAM);
  return gather(lines, withoutSeams);
}

/** The outlines of shaded areas. */
export function shadingEdges(fills: readonly Fill[]): Rulings {
  const horizontals: Edge[] = [];
  const verticals: Edge[] = [];
  for (const { x0, y0, x1, y1, color } of visibleFills(fills)) {
    horizontals.push({ at: y0, from: x0, to: x1, color, side: 1 }, { at: y1, from: x0, to: x1, color, side: -1 });
    verticals.push({ at: x0, from: y0, to: y1, color, side: 1 }, { at: x1, from: y0, to: y1, color, side: -1 });
  }
  return { horizontals: outline(horizontals), verticals: outline(verticals) };
}
