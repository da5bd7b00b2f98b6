import { gather, type Line } from '@pdfx/core/internal';
import { count, runsOf, sortedValues } from '../lists.ts';
import { byBaseline, type Tier, tiersOf } from '../text/tiers.ts';
import { isProse } from './shape.ts';

/** It takes this many lines of prose on each side to show that a page has columns. */
const MIN_COLUMN_LINES = 4;
/** Ems of white across the page that part a table from the columns above or below it. */
const BAND_GAP = 1.5;
/** Enough for eight columns. */
const MAX_DEPTH = 3;

/** The middle of the widest white between `from` and `to`, where the labels of either column may hang. */
function widestWhite(lines: readonly Line[], from: number, to: number): number {
  const hanging = lines.filter(({ x0, x1 }) => x0 > from && x1 < to).sort((a, b) => a.x0 - b.x0);
  let widest = { from, to: from };
  let reached = from;
  for (const { x0, x1 } of [...hanging, { x0: to, x1: to }]) {
    if (x0 - reached > widest.to - widest.from) widest = { from: reached, to: x0 };
    reached = Math.max(reached, x1);
  }
  return (widest.from + widest.to) / 2;
}

/** The x with most prose on both sides. */
export function findPageGutter(tiers: readonly Tier[]): number | undefined {
  const lines = gather(tiers, (tier) => tier.items);
  const prose = lines.filter(isProse);
  if (prose.length < 2 * MIN_COLUMN_LINES) return undefined;
  const ends = sortedValues(prose, (line) => line.x1);
  const starts = sortedValues(prose, (line) => line.x0);
  let strip: [number, number] | undefined;
  let best = MIN_COLUMN_LINES - 1;
  for (let index = 0, before = 0; index < starts.length; index++) {
    const start = starts[index]!;
    while (before < ends.length && ends[before]! < start) before++;
    const support = Math.min(before, starts.length - index);
    if (support <= best) continue;
    best = support;
    strip = [ends[before - 1]!, start];
  }
  return strip && widestWhite(lines, ...strip);
}

export const crossesGutter = ({ items }: Tier, gutter: number): boolean =>
  items.some(({ x0, x1 }) => x0 < gutter && x1 > gutter);

/** The tiers of each column of a page, and of what runs across the columns. */
export const panesOf = (tiers: Tier[], depth = 0): Tier[][] =>
  panesAround(tiers, depth < MAX_DEPTH ? findPageGutter(tiers) : undefined, depth);

export function panesAround(tiers: Tier[], gutter: number | undefined, depth = 0): Tier[][] {
  if (gutter === undefined) return [tiers];
  const bands = runsOf(tiers, (tier, _, above) => {
    return !crossesGutter(tier, gutter) && !crossesGutter(above, gutter) && tier.y0 - above.y1 < BAND_GAP * tier.size;
  });
  const across: Tier[] = [];
  const sides: Line[][] = [[], []];
  for (const band of bands) {
    const bandLines = gather(band, (tier) => tier.items);
    if (count(bandLines, isProse) < Math.max(2, band.length / 3)) for (const tier of band) across.push(tier);
    else for (const line of bandLines) sides[Number(line.x1 > gutter)]!.push(line);
  }
  return [across, ...sides.flatMap((side) => panesOf(tiersOf(side.sort(byBaseline)), depth + 1))];
}
