import { boundsOf, centerX, type Line, widthOf } from '@pdfx/core';
import type { Region } from '../grid/grid.ts';
import { firstIndex, runsOf } from '../lists.ts';
import { horizontalsIn, type Rulings } from '../rulings/segments.ts';
import type { Tier } from '../text/tiers.ts';
import { panesOf } from './panes.ts';
import { isProse, isSplit, isTitleTier } from './shape.ts';

/** Ems of white that end a table. */
const MAX_WHITE = 2.6;
/** Ems of white above the next line of a wrapped cell. */
const WRAP_WHITE = 0.5;
/** Ems. A narrower strip of white is no gutter. */
const MIN_GUTTER = 0.4;
/** Tiers with one cell between two that have more: a heading of rows, or the lines of a long cell. */
const MAX_SINGLE_TIERS = 8;

/** The share of the gaps of `split` that `tier` leaves open. */
function openGaps(split: Tier, { items, size }: Tier): number {
  let open = 0;
  for (let index = 1; index < split.items.length; index++) {
    const from = split.items[index - 1]!.x1 + MIN_GUTTER * size;
    const to = split.items[index]!.x0 - MIN_GUTTER * size;
    const cover = items[firstIndex(items, ({ x1 }) => x1 >= to)];
    if (!cover || cover.x0 > from) open++;
  }
  return open / (split.items.length - 1);
}

const linesUp = (a: Tier, b: Tier): boolean => Math.max(openGaps(a, b), openGaps(b, a)) > 0.5;

/** Runs of tiers that start with a split one and keep its gaps open. */
function alignedRuns(tiers: readonly Tier[]): Tier[][] {
  let split: Tier | undefined;
  let singles = 0;
  return runsOf(tiers, (tier, run) => {
    if (run.length === 1) [split, singles] = [isSplit(run[0]!) ? run[0] : undefined, 0];
    if (!split || tier.y0 - run.at(-1)!.y1 > MAX_WHITE * tier.size || isTitleTier(tier)) return false;
    if (!isSplit(tier)) {
      const open = openGaps(split, tier);
      return ++singles <= MAX_SINGLE_TIERS && open > (isProse(tier.items.at(-1)!) ? 0.5 : 0);
    }
    const fits = linesUp(split, tier);
    [split, singles] = [tier, 0];
    return fits;
  });
}

/** Of the tiers after the last split one, only the rest of its wrapped cells belongs to the table. */
function withoutTail(run: Tier[]): Tier[] {
  let end = run.findLastIndex(isSplit) + 1;
  const last = run[end - 1]!;
  const wraps = (tier: Tier): boolean =>
    tier.y0 - run[end - 1]!.y1 < WRAP_WHITE * tier.size && openGaps(last, tier) === 1 && tier.x0 > last.items[0]!.x1;
  while (end < run.length && wraps(run[end]!)) end++;
  return run.slice(0, end);
}

/** The lines above a run that head some of its columns. A title starts at the left, or is centred over all of them. */
function headingsAbove(run: readonly Tier[], pane: readonly Tier[]): Tier[] {
  const box = boundsOf(run);
  const stubEnd = run.findLast(isSplit)!.items[0]!.x1;
  const start = firstIndex(pane, (tier) => tier.baseline >= run[0]!.baseline);
  const heads = (tier: Tier, below: Tier): boolean =>
    below.y0 - tier.y1 < tier.size &&
    tier.x0 > stubEnd &&
    tier.x1 < box.x1 + tier.size &&
    Math.abs(centerX(tier) - centerX(box)) > widthOf(box) / 20 &&
    !isTitleTier(tier);
  let top = start;
  while (top > Math.max(0, start - 4) && heads(pane[top - 1]!, pane[top]!)) top--;
  return pane.slice(top, start);
}

/** The places where text alone lines up in columns. */
export function alignedRegions(lines: readonly Line[], rulings: Rulings): Region[] {
  return panesOf(lines).flatMap((pane) =>
    alignedRuns(pane)
      .filter((run) => run.findLastIndex(isSplit) > 0)
      .map((run) => {
        const tiers = [...headingsAbove(run, pane), ...withoutTail(run)];
        const box = boundsOf(tiers);
        const inside = tiers.flatMap((tier) => tier.items).sort((a, b) => a.baseline - b.baseline);
        return { box, lines: inside, horizontals: horizontalsIn(rulings, box), walls: [], framed: false };
      }),
  );
}
