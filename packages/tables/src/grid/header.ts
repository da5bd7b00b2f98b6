import { type Box, centerX, firstIndex, sum, widthOf } from '@pdfx/core/internal';
import { count, runsOf, share } from '../lists.ts';
import type { Phrase } from '../text/phrases.ts';
import { middleOf, type Tier } from '../text/tiers.ts';
import { isYear } from '../text/tokens.ts';
import { type Cut, isDrawnAt } from './cuts.ts';
import { coversSeveral, MIN_LEADING } from './wrapping.ts';

/** Headings of columns seldom take more lines. */
const MAX_HEADER_TIERS = 12;
/** With no rule under them, more lines of text than this above the first values are rows of their own. */
const MAX_UNRULED_HEADER_TIERS = 5;
/** The share of a table's width that a rule under its header crosses. */
const FULL_RULE = 0.9;
/** The share of the distance between two columns by which a heading of both may be off the middle. */
const OFF_CENTRE = 0.15;

export const crossesTable = ({ drawn }: Cut, box: Box): boolean =>
  sum(drawn, ({ from, to }) => Math.min(to, box.x1) - Math.max(from, box.x0)) >= FULL_RULE * widthOf(box);

const isDatum = ({ value, first, text }: Phrase): boolean => value && first > 0 && !isYear(text);
const isBold = ({ items }: Tier<Phrase>): boolean => items.every((phrase) => phrase.bold);
const spans = ({ items }: Tier<Phrase>): boolean => items.some(({ first, last }) => first < last);
const isStubAlone = ({ items }: Tier<Phrase>): boolean => items.length === 1 && items[0]!.first === 0;

/** A row's name with its values. */
export const holdsData = ({ items }: Tier<Phrase>): boolean =>
  items[0]!.first === 0 && count(items, isDatum) >= Math.max(1, (items.length - 1) / 3);

function tiersAboveRule(tiers: readonly Tier<Phrase>[], rules: readonly Cut[], box: Box): number | undefined {
  const stub = tiers.find(({ items }) => items[0]!.first === 0)?.items[0];
  for (const rule of rules) {
    const index = firstIndex(tiers, (tier) => middleOf(tier) > rule.at);
    const [above, below] = [tiers[index - 1], tiers[index]];
    if (!below) break;
    // A rule under a heading that spans columns has the headings of those columns under it.
    const goesOn = above && spans(above) && !holdsData(below) && below.items.length > above.items.length;
    if (above && !goesOn && crossesTable(rule, box) && (!stub || isDrawnAt(rule, centerX(stub)))) return index;
  }
  return undefined;
}

/** The number of tiers that head the columns. */
export function countHeaderTiers(
  all: readonly Tier<Phrase>[],
  rules: readonly Cut[],
  box: Box,
  tiersInFirstRow: (tiers: readonly Tier<Phrase>[]) => number,
): number {
  const tiers = all.slice(0, MAX_HEADER_TIERS + 1);
  const firstData = tiers.findIndex(holdsData);
  const ruled = tiersAboveRule(tiers, rules, box);
  const ruledOff = ruled !== undefined && ruled <= (all.length * 2) / 3;
  if (ruledOff && count(tiers.slice(0, ruled), holdsData) <= 1) {
    const everyRowRuled = count(rules, (rule) => crossesTable(rule, box)) > 2;
    if (firstData !== 0 || isBold(tiers[0]!) || !everyRowRuled) return ruled;
  }
  const bold = tiers.findIndex((tier) => !isBold(tier));
  let header = firstData > 0 && firstData <= MAX_UNRULED_HEADER_TIERS ? firstData : Math.max(0, bold);
  const isStray = (tier: Tier<Phrase>): boolean =>
    isStubAlone(tier) || (bold > 0 && tier.items.length === 1 && !isBold(tier));
  while (header > 0 && isStray(tiers[header - 1]!)) header--;
  if (header > 0 && (bold > 0 || share(all, holdsData) > 0.3)) return header;
  return firstData === 0 ? 0 : Math.min(ruled ?? Infinity, tiersInFirstRow(tiers));
}

/** A heading of several columns ends a level of the header: it spans them, or has only its neighbours under it. */
export function headerLevels(band: readonly Tier<Phrase>[]): Tier<Phrase>[][] {
  return runsOf(band, (tier, _, above) => {
    const columns = new Set(tier.items.flatMap(({ first, last }) => [first, last]));
    const standsBetween = ({ first, last, x0, x1 }: Phrase): boolean =>
      !columns.has(first) && !columns.has(last) && x0 > tier.x0 && x1 < tier.x1;
    const overlaps = tier.baseline - above.baseline < tier.size * MIN_LEADING;
    return !coversSeveral(above, tier) && (overlaps || !above.items.every(standsBetween));
  });
}

const hasOwnColumn = ({ first }: Phrase, left: Phrase, right: Phrase, lower: readonly Tier<Phrase>[]): boolean =>
  left.last < first && first < right.first && lower.some(({ items }) => items.some((phrase) => phrase.first === first));

/** A short heading that is centred between two headings under it heads both, although it reaches over neither. */
export function widenHeadings(header: readonly Tier<Phrase>[]): void {
  for (const [index, { items }] of header.slice(0, -1).entries()) {
    const below = header[index + 1]!.items;
    if (items.length >= below.length) continue;
    for (const heading of items) {
      const next = firstIndex(below, (phrase) => centerX(phrase) > centerX(heading));
      const [left, right] = [below[next - 1], below[next]];
      // With a column of its own between the two, it is the first line of a taller heading.
      if (!left || !right || left.first === 0 || hasOwnColumn(heading, left, right, header.slice(index + 2))) continue;
      const place = (centerX(heading) - centerX(left)) / (centerX(right) - centerX(left));
      if (Math.abs(place - 0.5) > OFF_CENTRE) continue;
      heading.first = Math.min(heading.first, left.first);
      heading.last = Math.max(heading.last, right.last);
    }
  }
}
