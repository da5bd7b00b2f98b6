import { boundsOf, centerX, firstIndex, gather, type Line, median, widthOf } from '@pdfx/core/internal';
import type { Region } from '../grid/grid.ts';
import { count, runsOf } from '../lists.ts';
import { horizontalsIn, type Rulings } from '../rulings/segments.ts';
import { byBaseline, type Tier, textOf } from '../text/tiers.ts';
import { isValue } from '../text/tokens.ts';
import { isProse, isSplit, isTitleTier, wrapsCell } from './shape.ts';

/** Ems of white that end a table. */
const MAX_WHITE = 2.6;
/** Three columns or more do not line up by chance, so their rows may stand further apart. */
const MAX_WHITE_IN_WIDE_TABLE = 4.5;
/** Ems. A narrower strip of white is no gutter. */
const MIN_GUTTER = 0.4;
/** Tiers with one cell between two that have more: a heading of rows, or the lines of a long cell. */
const MAX_SINGLE_TIERS = 8;

/** Ems of white, beyond what is usual between its rows, that set a line apart from a table. */
const STRAY_WHITE = 0.8;
/** The share of a table's width within which a line is centred over it. */
const CENTRED = 0.05;
const MAX_HEADING_TIERS = 4;
/** Points. Words that are set at one tab stop start this near to each other. */
const SAME_START = 0.2;

/** Crowded cells make one line, with a word where each column starts. On a typewriter that is mere chance. */
const hasWordAt = ({ words }: Line, x: number): boolean => {
  const word = words[firstIndex(words, ({ x0 }) => x0 > x - SAME_START)];
  return word !== undefined && word.x0 < x + SAME_START && !word.style.monospace;
};

/** The share of the gaps of `split` that `tier` leaves open. */
function openGaps(split: Tier, { items, size }: Tier): number {
  let open = 0;
  for (let index = 1; index < split.items.length; index++) {
    const from = split.items[index - 1]!.x1 + MIN_GUTTER * size;
    const to = split.items[index]!.x0 - MIN_GUTTER * size;
    const cover = items[firstIndex(items, ({ x1 }) => x1 >= to)];
    if (!cover || cover.x0 > from || hasWordAt(cover, split.items[index]!.x0)) open++;
  }
  return open / (split.items.length - 1);
}

const linesUp = (a: Tier, b: Tier): boolean => Math.max(openGaps(a, b), openGaps(b, a)) > 0.5;

const isHeaderTier = ({ items }: Tier): boolean =>
  items.every(({ words }) => words[0]!.style.bold && !isValue(words[0]!.text));

/** Runs of tiers that start with a split one and keep its gaps open, up to the title and header of another table. */
function alignedRuns(tiers: readonly Tier[]): Tier[][] {
  let split: Tier | undefined;
  let singles = 0;
  let columns = 0;
  return runsOf(tiers, (tier, first, above) => {
    if (above === first) {
      split = isSplit(first) ? first : undefined;
      singles = 0;
      columns = first.items.length;
    }
    const maxWhite = columns > 2 && isSplit(tier) ? MAX_WHITE_IN_WIDE_TABLE : MAX_WHITE;
    if (!split || tier.y0 - above.y1 > maxWhite * tier.size || isTitleTier(tier)) return false;
    if (!isSplit(tier)) {
      const open = openGaps(split, tier);
      return ++singles <= MAX_SINGLE_TIERS && open > (isProse(tier.items.at(-1)!) ? 0.5 : 0);
    }
    const isSetOff = tier.items.length > columns && tier.y0 - above.y1 > STRAY_WHITE * tier.size;
    const opensAnother =
      (isSetOff || (singles > 0 && isHeaderTier(first))) && isHeaderTier(tier) && !isHeaderTier(split);
    const fits = !opensAnother && linesUp(split, tier);
    columns = Math.max(columns, tier.items.length);
    split = tier;
    singles = 0;
    return fits;
  });
}

/** Of the tiers after the last split one, little but the rest of its wrapped cells belongs to the table. */
function withoutTail(run: Tier[]): Tier[] {
  let end = run.findLastIndex(isSplit) + 1;
  const last = run[end - 1]!;
  const wraps = (tier: Tier): boolean =>
    wrapsCell(tier, tier.y0 - run[end - 1]!.y1, last.items[0]!.x1) && openGaps(last, tier) === 1;
  // A last row may have nothing but its number or year, under that of the row before.
  const isBareRow = ({ items, x0, y0, size }: Tier): boolean =>
    [items[0]!, last.items[0]!].every((line) => isValue(textOf(line))) &&
    Math.abs(x0 - last.x0) < size &&
    y0 - run[end - 1]!.y1 < size;
  while (end < run.length && (wraps(run[end]!) || isBareRow(run[end]!))) end++;
  return run.slice(0, end);
}

/** A running header, a title or a footer may have a gap in it too, but it has fewer cells and stands apart. */
function withoutStrays(run: Tier[]): Tier[] {
  const cells = median(run.filter(isSplit).map((tier) => tier.items.length));
  const whites = run.slice(1).map((tier, above) => tier.y0 - run[above]!.y1);
  const strays = (tier: Tier, white: number, usual: number): boolean =>
    tier.items.length === 2 && cells > 2 && white > usual + STRAY_WHITE * tier.size;
  const top = run[0]!;
  const startsInStub = top.x0 < run.findLast(isSplit)!.items[1]!.x0 - top.size;
  const start = Number(startsInStub && strays(top, whites[0]!, median(whites)));
  const widestAbove = whites.slice(start, -1).reduce((a, b) => Math.max(a, b), 0);
  return run.slice(start, run.length > 2 && strays(run.at(-1)!, whites.at(-1)!, widestAbove) ? -1 : undefined);
}

const startsEachColumn = ({ items }: Tier, row: Tier): boolean =>
  items.length === 1 && row.items.length > 2 && row.items.every(({ x0 }) => hasWordAt(items[0]!, x0));

/** The lines above a run that head its columns. A title starts at the left, or is centred over all of them. */
function headingsAbove(run: readonly Tier[], pane: readonly Tier[]): Tier[] {
  const box = boundsOf(run);
  const row = run.findLast(isSplit)!;
  const start = firstIndex(pane, (tier) => tier.baseline >= run[0]!.baseline);
  const headsSome = (tier: Tier): boolean =>
    tier.x0 > row.items[0]!.x1 &&
    tier.x1 < box.x1 + tier.size &&
    Math.abs(centerX(tier) - centerX(box)) > CENTRED * widthOf(box);
  const heads = (tier: Tier, below: Tier): boolean =>
    below.y0 - tier.y1 < tier.size && !isTitleTier(tier) && (headsSome(tier) || startsEachColumn(tier, row));
  let top = start;
  while (top > Math.max(0, start - MAX_HEADING_TIERS) && heads(pane[top - 1]!, pane[top]!)) top--;
  return pane.slice(top, start);
}

/** The places where text alone lines up in columns. */
export function alignedRegions(pane: readonly Tier[], rulings: Rulings): Region[] {
  return gather(alignedRuns(pane), (run): Region[] => {
    if (!isSplit(run[0]!)) return [];
    const body = count(run, isSplit) > 1 ? withoutStrays(withoutTail(run)) : withoutTail(run);
    if (!body.some(isSplit)) return [];
    const tiers = [...headingsAbove(body, pane), ...body];
    if (count(body, isSplit) < 2 && tiers.length === body.length) return [];
    const box = boundsOf(tiers);
    const lines = gather(tiers, (tier) => tier.items).sort(byBaseline);
    return [{ box, lines, horizontals: horizontalsIn(rulings, box), walls: [], kind: 'aligned' }];
  });
}
