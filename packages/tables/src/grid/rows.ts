import type { Box } from '@pdfx/core';
import { count, firstIndex, runsOf } from '../lists.ts';
import type { Segment } from '../rulings/segments.ts';
import type { Phrase } from '../text/phrases.ts';
import { middleOf, type Tier } from '../text/tiers.ts';
import { type Cut, drawnCuts, laneAt } from './cuts.ts';
import { countHeaderTiers, crossesTable, holdsData } from './header.ts';
import { coversSeveral, MIN_LEADING, type Wrapping } from './wrapping.ts';

/** Ems. An empty row that is lower is padding. */
const MIN_EMPTY_ROW = 1;
/** Ems below the baseline within which a rule underlines text. */
const UNDERLINE_DEPTH = 0.3;
/** With this many ruled bands under the header, the rules part rows and not groups of rows. */
const MIN_RULED_ROWS = 3;

export interface Rows {
  cuts: Cut[];
  headerRows: number;
}

function underlinesText({ at, from, to }: Segment, tiers: readonly Tier<Phrase>[]): boolean {
  const tier = tiers[firstIndex(tiers, (each) => middleOf(each) > at) - 1];
  if (!tier || at - tier.baseline > UNDERLINE_DEPTH * tier.size) return false;
  const slack = UNDERLINE_DEPTH * tier.size;
  const phrase = tier.items[firstIndex(tier.items, ({ x1 }) => x1 + slack >= to)];
  return phrase !== undefined && phrase.x0 - slack <= from;
}

function ruledCuts(horizontals: readonly Segment[], tiers: readonly Tier<Phrase>[], box: Box, walled: boolean): Cut[] {
  const rules = horizontals.filter((rule) => !underlinesText(rule, tiers));
  // Only walls can show a row with no text in it.
  return drawnCuts(rules, [box.y0, box.y1], tiers.map(middleOf), walled ? MIN_EMPTY_ROW * tiers[0]!.size : Infinity);
}

/** A heading of several columns ends a level of the header: it spans them, or has only its neighbours under it. */
function headerLevels(band: readonly Tier<Phrase>[]): Tier<Phrase>[][] {
  return runsOf(band, (tier, _, above) => {
    const columns = new Set(tier.items.flatMap(({ first, last }) => [first, last]));
    const standsBetween = ({ first, last, x0, x1 }: Phrase): boolean =>
      !columns.has(first) && !columns.has(last) && x0 > tier.x0 && x1 < tier.x1;
    const overlaps = tier.baseline - above.baseline < tier.size * MIN_LEADING;
    return !coversSeveral(above, tier) && (overlaps || !above.items.every(standsBetween));
  });
}

function wrappedRows(band: readonly Tier<Phrase>[], wrapping: Wrapping): Tier<Phrase>[][] {
  const row = new Map<number, Phrase>();
  return runsOf(band, (tier, first, above) => {
    if (above === first) row.clear();
    for (const phrase of above.items) row.set(phrase.first, phrase);
    return !wrapping.startsRow(tier, above, row);
  });
}

const valuesIn = (tier: Tier<Phrase>): number => count(tier.items, (phrase) => phrase.value);

/** Whether a band between rules holds several rows, in a table whose rules otherwise part single rows. */
function holdsSeveralRows(band: readonly Tier<Phrase>[], columnCount: number): boolean {
  const filled = band.filter((tier) => tier.items.length > columnCount / 2);
  return (
    count(filled, holdsData) > 1 || count(filled, (tier) => valuesIn(tier) > 1 && tier.items[0]!.text[0] !== '(') > 2
  );
}

function cutsBetween(rows: readonly Tier<Phrase>[][]): Cut[] {
  return rows
    .slice(1)
    .map((row, above) => ({ at: (middleOf(rows[above]!.at(-1)!) + middleOf(row[0]!)) / 2, drawn: [] }));
}

export interface RowSource {
  box: Box;
  tiers: readonly Tier<Phrase>[];
  horizontals: readonly Segment[];
  columnCount: number;
  walled: boolean;
  wrapping: Wrapping;
}

export function findRows({ box, tiers, horizontals, columnCount, walled, wrapping }: RowSource): Rows {
  const rules = ruledCuts(horizontals, tiers, box, walled);
  const headerTiers = countHeaderTiers(tiers, rules, box, (top) => wrappedRows(top, wrapping)[0]!.length);
  const laneOf = (tier: Tier<Phrase>): number => laneAt(rules, middleOf(tier));
  const bandsOf = (some: Tier<Phrase>[]): Tier<Phrase>[][] =>
    runsOf(some, (tier, first) => laneOf(tier) === laneOf(first));
  const header = bandsOf(tiers.slice(0, headerTiers));
  const body = bandsOf(tiers.slice(headerTiers));

  const fullRules = count(rules, (rule) => crossesTable(rule, box));
  const rowsRuled = walled ? body.length > 1 || !tiers.some(holdsData) : fullRules >= MIN_RULED_ROWS;
  const cuts = [
    ...rules,
    ...header.flatMap((band) => cutsBetween(headerLevels(band))),
    ...body.flatMap((band) =>
      rowsRuled && !holdsSeveralRows(band, columnCount) ? [] : cutsBetween(wrappedRows(band, wrapping)),
    ),
  ];
  const lastHeader = tiers[headerTiers - 1];
  const firstBody = tiers[headerTiers];
  if (lastHeader && firstBody && laneOf(lastHeader) === laneOf(firstBody))
    cuts.push(...cutsBetween([[lastHeader], [firstBody]]));
  cuts.sort((a, b) => a.at - b.at);
  return { cuts, headerRows: lastHeader ? laneAt(cuts, middleOf(lastHeader)) + 1 : 0 };
}
