import { type Box, type Line, overlapX, overlapY } from '@pdfx/core';
import { findGutters, type Gutter } from '../grid/gutters.ts';
import { count, firstIndex } from '../lists.ts';
import { toPhrases } from '../text/phrases.ts';
import { linesBetween, linesIn, type Tier, tiersOf } from '../text/tiers.ts';
import { isSplit, isTitleTier } from './shape.ts';

/** Ems of white between a table and a tier that still belongs to it. */
const MAX_WHITE = 1.3;
/** Points. How far above a table its header is looked for. */
const HEADER_REACH = 90;

function crossings({ items }: Tier, gutters: readonly Gutter[]): number {
  return count(items, ({ x0, x1 }) => {
    const gutter = gutters[firstIndex(gutters, (each) => each.x0 > x0)];
    return gutter && gutter.x1 < x1;
  });
}

/** The tiers, nearest first, up to the last that has cells in the table's columns. */
function fittingTiers(tiers: readonly Tier[], box: Box, gutters: readonly Gutter[], upwards: boolean): Tier[] {
  let fitting = 0;
  for (const [index, tier] of tiers.entries()) {
    const white = -overlapY(tier, tiers[index - 1] ?? box);
    const sticksOut = tier.x0 < box.x0 - 2 * tier.size || tier.x1 > box.x1 + 2 * tier.size;
    if (white > MAX_WHITE * tier.size || sticksOut || isTitleTier(tier)) break;
    // Only headings span columns, and they leave the first column out.
    if (crossings(tier, upwards ? gutters.slice(0, 1) : gutters) > 0) break;
    if (isSplit(tier) && (upwards || tier.items.length > gutters.length / 2)) fitting = index + 1;
  }
  return tiers.slice(0, fitting);
}

/** Takes in a header above a table's first rule, and rows below its last. */
export function extendRegion(box: Box, lines: readonly Line[], walled: boolean): Box {
  const tiersAt = (y0: number, y1: number): Tier[] =>
    tiersOf(linesBetween(lines, y0, y1).filter((line) => overlapX(line, box) > 0));
  const above = tiersAt(box.y0 - HEADER_REACH, box.y0).reverse();
  if (!above.some(isSplit) && !tiersAt(box.y1, box.y1 + HEADER_REACH).some(isSplit)) return box;
  const gutters = findGutters(toPhrases(tiersOf(linesIn(lines, box))).tiers.map((tier) => tier.items));
  if (gutters.length === 0 || (walled && box.y1 - box.y0 > 45)) return box;
  return {
    ...box,
    y0: fittingTiers(above, box, gutters, true).at(-1)?.y0 ?? box.y0,
    y1: fittingTiers(tiersAt(box.y1, Infinity), box, gutters, false).at(-1)?.y1 ?? box.y1,
  };
}
