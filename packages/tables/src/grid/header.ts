import { type Box, widthOf } from '@pdfx/core';
import { count, share, sum } from '../lists.ts';
import type { Phrase } from '../text/phrases.ts';
import { middleOf, type Tier } from '../text/tiers.ts';
import { isYear } from '../text/tokens.ts';
import type { Cut } from './cuts.ts';

/** Headings of columns seldom take more lines. */
const MAX_HEADER_TIERS = 12;
/** With no rule under them, more lines of text than this above the first values are rows of their own. */
const MAX_UNRULED_HEADER_TIERS = 5;
/** The share of a table's width that a rule under its header crosses. */
const FULL_RULE = 0.9;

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
  for (const rule of rules) {
    const above = count(tiers, (tier) => middleOf(tier) < rule.at);
    if (above === tiers.length) return undefined;
    // A rule under a heading that spans columns has the headings of those columns under it.
    const last = tiers[above - 1];
    if (
      last &&
      crossesTable(rule, box) &&
      !(spans(last) && !holdsData(tiers[above]!) && tiers[above]!.items.length > last.items.length)
    )
      return above;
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
  while (header > 0 && isStubAlone(tiers[header - 1]!)) header--;
  if (header > 0 && (bold > 0 || share(all, holdsData) > 0.3)) return header;
  return firstData === 0 ? 0 : Math.min(ruled ?? Infinity, tiersInFirstRow(tiers));
}
