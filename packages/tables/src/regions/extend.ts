import { type Box, firstIndex, type Line, overlapX, overlapY } from '@pdfx/core/internal';
import { findGutters, type Gutter } from '../grid/gutters.ts';
import { count } from '../lists.ts';
import { toPhrases } from '../text/phrases.ts';
import { linesBetween, linesIn, type Tier, tiersOf } from '../text/tiers.ts';
import { isSplit, isTitleTier, wrapsCell } from './shape.ts';

/** Ems of white between a table and a tier that still belongs to it. */
const MAX_WHITE = 1.3;
/** Points. How far from a table its header, or a further row, is looked for. */
const REACH = 60;
/** Ems by which a row may stick out past the rules. */
const OVERHANG = 2;

function crossings({ items }: Tier, gutters: readonly Gutter[]): number {
  return count(items, ({ x0, x1 }) => {
    const gutter = gutters[firstIndex(gutters, (each) => each.x0 > x0)];
    return gutter && gutter.x1 < x1;
  });
}

/** The tiers, nearest first, up to the last that has `minCells` cells and crosses none of the gutters. */
function fittingTiers(tiers: readonly Tier[], box: Box, gutters: readonly Gutter[], minCells: number): Tier[] {
  let fitting = 0;
  for (const [index, tier] of tiers.entries()) {
    const white = -overlapY(tier, tiers[index - 1] ?? box);
    const sticksOut = tier.x0 < box.x0 - OVERHANG * tier.size || tier.x1 > box.x1 + OVERHANG * tier.size;
    if (white > MAX_WHITE * tier.size || sticksOut || isTitleTier(tier) || crossings(tier, gutters) > 0) break;
    const wraps = index > 0 && fitting === index && wrapsCell(tier, white, gutters[0]!.x0);
    if (wraps || (isSplit(tier) && tier.items.length >= minCells)) fitting = index + 1;
  }
  return tiers.slice(0, fitting);
}

/** Takes in a header above a table's first rule, and rows below its last. Outside walls, only a full row will do. */
export function extendRegion(box: Box, lines: readonly Line[], walled: boolean): Box {
  const tiersAt = (y0: number, y1: number): Tier[] =>
    tiersOf(linesBetween(lines, y0, y1).filter((line) => overlapX(line, box) > 0));
  const above = tiersAt(box.y0 - REACH, box.y0).reverse();
  const goesOn = tiersAt(box.y1, box.y1 + REACH).some(isSplit);
  if (!goesOn && !above.some(isSplit)) return box;
  const gutters = findGutters(toPhrases(tiersOf(linesIn(lines, box))).map((tier) => tier.items));
  if (gutters.length === 0) return box;
  // Headings may span columns, but they leave the first column out.
  const header = walled
    ? fittingTiers(above, box, gutters, gutters.length)
    : fittingTiers(above, box, gutters.slice(0, 1), 2);
  const minCells = walled ? gutters.length : gutters.length / 2;
  let rows: Tier[] = [];
  // Looking twice as far each time keeps a page of many tables linear.
  for (let reach = REACH; goesOn && (rows.at(-1)?.y1 ?? box.y1) >= box.y1 + reach / 2 - REACH; reach *= 2) {
    rows = fittingTiers(tiersAt(box.y1, box.y1 + reach), box, gutters, minCells);
  }
  return { ...box, y0: header.at(-1)?.y0 ?? box.y0, y1: rows.at(-1)?.y1 ?? box.y1 };
}
