import type { Line } from '@pdfx/core';
import { count, firstIndex, runsOf } from '../lists.ts';
import { type Tier, tiersOf } from '../text/tiers.ts';
import { isProse } from './shape.ts';

/** It takes this many lines of prose on each side to show that a page has columns. */
const MIN_COLUMN_LINES = 6;
/** Ems of white across the page that part a table from the columns above or below it. */
const BAND_GAP = 1.5;
const MAX_DEPTH = 3;

/** The x with most prose on both sides. */
function findPageGutter(lines: readonly Line[]): number | undefined {
  const prose = lines.filter(isProse);
  const ends = prose.map((line) => line.x1).sort((a, b) => a - b);
  const starts = prose.map((line) => line.x0).sort((a, b) => a - b);
  let gutter: number | undefined;
  let best = MIN_COLUMN_LINES - 1;
  for (const [index, start] of starts.entries()) {
    const support = Math.min(
      firstIndex(ends, (end) => end >= start),
      starts.length - index,
    );
    if (support <= best) continue;
    best = support;
    gutter = start - 1;
  }
  return gutter;
}

/** The tiers of each column of a page, and of what runs across the columns. */
export function panesOf(lines: readonly Line[], depth = 0): Tier[][] {
  const tiers = tiersOf(lines);
  const gutter = depth < MAX_DEPTH ? findPageGutter(lines) : undefined;
  if (gutter === undefined) return [tiers];
  const crosses = ({ items }: Tier): boolean => items.some(({ x0, x1 }) => x0 < gutter && x1 > gutter);
  const bands = runsOf(tiers, (tier, band) => {
    const above = band.at(-1)!;
    return !crosses(tier) && !crosses(above) && tier.y0 - above.y1 < BAND_GAP * tier.size;
  });
  const across: Tier[] = [];
  const sides: Line[][] = [[], []];
  for (const band of bands) {
    const bandLines = band.flatMap((tier) => tier.items);
    if (count(bandLines, isProse) < Math.max(2, band.length / 3)) for (const tier of band) across.push(tier);
    else for (const line of bandLines) sides[Number(line.x1 > gutter)]!.push(line);
  }
  return [
    across,
    ...sides.flatMap((side) =>
      panesOf(
        side.sort((a, b) => a.baseline - b.baseline),
        depth + 1,
      ),
    ),
  ];
}
