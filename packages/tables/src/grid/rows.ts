import { type Box, firstIndex, gather } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { count, runsOf } from '../lists.ts';
import { isProse } from '../regions/shape.ts';
import type { Segment } from '../rulings/segments.ts';
import type { Phrase } from '../text/phrases.ts';
import { middleOf, type Tier } from '../text/tiers.ts';
import { isLabel } from '../text/tokens.ts';
import { type Cut, drawnCuts, laneAt } from './cuts.ts';
import { countHeaderTiers, crossesTable, headerLevels, holdsData, widenHeadings } from './header.ts';
import type { Wrapping } from './wrapping.ts';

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

function wrappedRows(band: readonly Tier<Phrase>[], wrapping: Wrapping): Tier<Phrase>[][] {
  const row = new Map<number, Phrase>();
  return runsOf(band, (tier, first, above) => {
    if (above === first) row.clear();
    for (const phrase of above.items) row.set(phrase.first, phrase);
    return !wrapping.startsRow(tier, above, row);
  });
}

const valuesIn = (tier: Tier<Phrase>): number => count(tier.items, (phrase) => phrase.value);

/** Whether a band between rules holds several rows of values. */
function holdsValueRows(band: readonly Tier<Phrase>[], columnCount: number): boolean {
  const filled = band.filter((tier) => tier.items.length > columnCount / 2);
  // A figure in brackets under a value is its margin of error, and shares its cell.
  return (
    count(filled, holdsData) > 1 || count(filled, (tier) => valuesIn(tier) > 1 && tier.items[0]!.text[0] !== '(') > 2
  );
}

/** Whether a row has a short name in the first column, and something beside it. */
function isNamed(row: readonly Tier<Phrase>[]): boolean {
  const phrases = gather(row, (tier) => tier.items);
  const name = phrases.filter((phrase) => phrase.first === 0);
  return name.length > 0 && name.length < phrases.length && !name.some(isProse);
}

const isBareName = ({ items }: Tier<Phrase>): boolean =>
  items.length === 1 && items[0]!.last === 0 && !isProse(items[0]!);

/**
 * Whether rows with no rules between them stand beside the name of their group. Each fills as many further columns, and
 * unless the band is `evident`ly rows, each has a value there: the lines of two wrapped cells keep step too.
 */
function isGroup(rows: readonly Tier<Phrase>[][], evident: boolean): boolean {
  const cellsOf = (row: Tier<Phrase>[]): Phrase[] => gather(row, ({ items }) => items.filter(({ first }) => first > 0));
  const isFilled = (cells: Phrase[]): boolean =>
    cells.some(({ first }) => first !== cells[0]!.first) &&
    !startsInLowerCase(cells[0]!.text) &&
    (evident || (cells.some(({ value, text }) => value && text[0] !== '(') && cells.some(({ value }) => !value)));
  const cells = rows.map(cellsOf);
  const columns = cells.map((each) => new Set(each.map(({ first }) => first)).size);
  return rows.length > 1 && columns.every((filled) => filled === columns[0]) && cells.every(isFilled);
}

const standApart = (rows: readonly Tier<Phrase>[][], wrapping: Wrapping): boolean =>
  rows.slice(1).every((row, above) => wrapping.isLoose(rows[above]!.at(-1)!, row[0]!));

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
  if (!walled) widenHeadings(tiers.slice(0, headerTiers));
  const laneOf = (tier: Tier<Phrase>): number => laneAt(rules, middleOf(tier));
  const bandsOf = (some: Tier<Phrase>[]): Tier<Phrase>[][] =>
    runsOf(some, (tier, first) => laneOf(tier) === laneOf(first));
  const header = bandsOf(tiers.slice(0, headerTiers));
  const body = bandsOf(tiers.slice(headerTiers));

  const rowsRuled = walled
    ? body.length > 1 || !tiers.some(holdsData)
    : count(rules, (rule) => crossesTable(rule, box)) >= MIN_RULED_ROWS;
  const rowsOfBand = (band: Tier<Phrase>[]): Tier<Phrase>[][] => {
    const rows = wrappedRows(band, wrapping);
    if (!rowsRuled || holdsValueRows(band, columnCount)) return rows;
    // Two cells that each hold a list look like rows too, but they have no white between their lines.
    const isOnlyBand = body.length === 1;
    const isLineForLine = rows.every((row) => row.length === 1 && !isLabel(row[0]!.items[0]!.words[0]!.text));
    const evident =
      (isOnlyBand && (columnCount > 2 || (header.length > 0 && isLineForLine))) || standApart(rows, wrapping);
    if (evident && rows.length >= MIN_RULED_ROWS && (rows.every(isNamed) || (isOnlyBand && band.every(isBareName))))
      return rows;
    return isGroup(rows, isOnlyBand || standApart(rows, wrapping)) ? rows : [band];
  };
  const cuts = [
    ...rules,
    ...gather(header, (band) => cutsBetween(headerLevels(band))),
    ...gather(body, (band) => (band.length > 1 ? cutsBetween(rowsOfBand(band)) : [])),
  ];
  const lastHeader = tiers[headerTiers - 1];
  const firstBody = tiers[headerTiers];
  if (lastHeader && firstBody && laneOf(lastHeader) === laneOf(firstBody))
    cuts.push(...cutsBetween([[lastHeader], [firstBody]]));
  cuts.sort((a, b) => a.at - b.at);
  return { cuts, headerRows: lastHeader ? laneAt(cuts, middleOf(lastHeader)) + 1 : 0 };
}
