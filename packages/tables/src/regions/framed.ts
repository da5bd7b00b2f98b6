import {
  type Box,
  boundsOf,
  centerX,
  gather,
  heightOf,
  type Line,
  median,
  overlapX,
  sum,
  widthOf,
} from '@pdfx/core/internal';
import type { Region } from '../grid/grid.ts';
import { count, runsOf } from '../lists.ts';
import { findLattices, type Lattice } from '../rulings/lattices.ts';
import { byPlace, horizontalsIn, type Rulings, SNAP } from '../rulings/segments.ts';
import { linesBetween, linesIn, type Tier, tiersOf } from '../text/tiers.ts';
import { extendRegion } from './extend.ts';
import { HEADLINE, isProse, isSplit, isTitleTier, runsAcross } from './shape.ts';

/** Points. The rules of one table start and end this near to each other. */
const SAME_EXTENT = 6;
/** Points. A shorter rule underlines a word or a sum. */
const MIN_WIDTH = 60;
/** Points. More white than this, with no text, stands between two tables or two rules of a page. */
const MAX_EMPTY_BAND = 24;
/** Ems of white above or below a tier that end a table. */
const MAX_WHITE = 3.5;
/** Ems of white, above and below together, that make a line between rules a title and not a row. */
const MAX_ROW_PADDING = 2.2;
/** Ems of white above a title. */
const TITLE_WHITE = 1.5;
/** A cell across the top or the foot of a table with more words than this is a title or a note. */
const MAX_BANNER_WORDS = 18;
const MAX_BANNER_TIERS = 3;
/** The share of a table's width after which a line starts when it heads some columns and leaves the first out. */
const HEADING_INDENT = 0.2;

/** Rows of one line differ in height by less than this factor. */
const SAME_HEIGHT = 1.25;

/** How many times over a page's lines are searched for rows between rules. Tables past that are found by their text. */
const MAX_PASSES = 32;

/** What stands between two lattices: rows of cells, only the names of one row or more, a line or two across the table, or something that parts them. */
type Band = 'rows' | 'name' | 'names' | 'heading' | 'banner' | 'break';

function sameExtentGroups(lattices: Lattice[]): Lattice[][] {
  const groupsBy = (some: Lattice[], side: 'x0' | 'x1'): Lattice[][] =>
    runsOf(
      some.sort((a, b) => a[side] - b[side]),
      (lattice, first) => lattice[side] - first[side] <= SAME_EXTENT,
    );
  return groupsBy(lattices, 'x0')
    .flatMap((group) => groupsBy(group, 'x1'))
    .map((group) => group.sort((a, b) => a.y0 - b.y0));
}

/** Gives the tiers in a band between two lattices, or nothing when a line sticks out at a side. */
type BandReader = (band: Box) => Tier[] | undefined;

function bandReader(lines: readonly Line[]): BandReader {
  let allowance = MAX_PASSES * lines.length;
  return (band) => {
    if (allowance < 0) return undefined;
    const level = linesBetween(lines, band.y0, band.y1);
    allowance -= level.length;
    const inside = level.filter((line) => overlapX(line, band) > 0);
    const sticksOut = inside.some(({ x0, x1, size }) => x0 < band.x0 - size || x1 > band.x1 + size);
    return sticksOut ? undefined : tiersOf(inside);
  };
}

/** A line that stands apart from the rows above it, just over a rule, is the title of the next table. */
function endsInTitle(tiers: readonly Tier[]): boolean {
  const [above, last] = tiers.slice(-2);
  return last !== undefined && !isSplit(last) && last.y0 - above!.y1 > TITLE_WHITE * last.size;
}

function bandBetween(read: BandReader, above: Lattice, below: Lattice): Band {
  const band = { x0: above.x0, y0: above.y1, x1: above.x1, y1: below.y0 };
  const tiers = read(band);
  if (!tiers) return 'break';
  const walled = above.walls.length > 0 || below.walls.length > 0;
  const complete = above.complete || below.complete;
  const boxed = above.boxed && below.boxed;
  if (tiers.length === 0)
    return heightOf(band) > (complete || (boxed && !walled) ? 2 * SNAP : MAX_EMPTY_BAND) ? 'break' : 'banner';
  const { size, y1 } = tiers.at(-1)!;
  const usualSize = median(tiers.map((tier) => tier.size));
  const ends = (tier: Tier, index: number): boolean =>
    tier.size > HEADLINE * usualSize ||
    tier.y0 - (index > 0 ? tiers[index - 1]!.y1 : band.y0) > MAX_WHITE * tier.size ||
    (runsAcross(tier, band) && (walled || (index > 0 && runsAcross(tiers[index - 1]!, band))));
  if (band.y1 - y1 > MAX_WHITE * size || tiers.some(ends) || tiers.some(isTitleTier)) return 'break';
  if (tiers.some(isSplit)) return endsInTitle(tiers) ? 'break' : 'rows';
  const isName = (tier: Tier): boolean => tier.x1 < centerX(band) && !isProse(tier.items[0]!);
  const rowHeight = heightOf(band) / tiers.length;
  if (!complete && !boxed && tiers.length > 1 && rowHeight < MAX_ROW_PADDING * size && tiers.every(isName))
    return 'names';
  if (
    complete ||
    tiers.length > MAX_BANNER_TIERS ||
    heightOf(band) - heightOf(boundsOf(tiers)) > MAX_ROW_PADDING * size
  )
    return 'break';
  if (boxed) return 'rows';
  if (tiers[0]!.x0 > band.x0 + HEADING_INDENT * widthOf(band)) return 'heading';
  return tiers.length === 1 && isName(tiers[0]!) ? 'name' : 'banner';
}

/** The runs of lattices of one extent that have rows between them, without the banners at their ends. */
function chainsOf(group: readonly Lattice[], read: BandReader): Lattice[][] {
  const bandAbove = new Map<Lattice, Band>();
  const chains = runsOf(group, (lattice, _, above) => {
    bandAbove.set(lattice, bandBetween(read, above, lattice));
    // Several names are the body of a blank form only right under its header.
    return bandAbove.get(lattice) === 'names' ? bandAbove.get(above) === 'rows' : bandAbove.get(lattice) !== 'break';
  });
  return chains.flatMap((chain) => {
    const first = chain.findIndex(
      (each, index) => each.walls.length > 0 || !['banner', 'name'].includes(bandAbove.get(chain[index + 1]!)!),
    );
    let last = chain.findLastIndex((each) => each.walls.length > 0 || ['rows', 'names'].includes(bandAbove.get(each)!));
    // Rows that are left blank go on at the pitch of those above.
    const heightAbove = (at: number): number => chain[at]!.y0 - chain[at - 1]!.y1;
    while (
      last > 0 &&
      bandAbove.get(chain[last + 1]!) === 'name' &&
      heightAbove(last + 1) < SAME_HEIGHT * heightAbove(last)
    )
      last++;
    return last < first || (last === first && chain[first]!.walls.length === 0) ? [] : [chain.slice(first, last + 1)];
  });
}

/** A frame often holds a table's title and notes too. They stand above and below its walls. */
function withoutTitleAndNotes(box: Box, walls: Lattice['walls'], lines: readonly Line[]): Box {
  const y0 = walls.reduce((top, wall) => Math.min(top, wall.from), box.y1);
  const y1 = walls.reduce((foot, wall) => Math.max(foot, wall.to), box.y0);
  const isAside = (part: Box): boolean => {
    const tiers = tiersOf(linesIn(lines, part));
    const words = sum(tiers, (tier) => sum(tier.items.filter(isProse), (line) => line.words.length));
    return tiers.some(isTitleTier) || (words > MAX_BANNER_WORDS && count(tiers, isSplit) < tiers.length / 2);
  };
  return { ...box, y0: isAside({ ...box, y1: y0 }) ? y0 : box.y0, y1: isAside({ ...box, y0: y1 }) ? y1 : box.y1 };
}

export interface Outline extends Box {
  walls: Lattice['walls'];
}

/** The outlines that rules and shading draw around what may be tables. */
export function findOutlines(rulings: Rulings, lines: readonly Line[]): Outline[] {
  if (rulings.horizontals.length < 2 && rulings.verticals.length === 0) return [];
  const lattices = findLattices(rulings).filter((lattice) => widthOf(lattice) >= MIN_WIDTH);
  if (lattices.length < 2 && !lattices[0]?.walls.length) return [];
  const read = bandReader(lines);
  return sameExtentGroups(lattices)
    .filter((group) => group.length > 1 || group[0]!.walls.length > 0)
    .flatMap((group) => chainsOf(group, read))
    .map((chain) => ({
      walls: gather(chain, (lattice) => lattice.walls).sort(byPlace),
      ...boundsOf(chain),
    }));
}

export function framedRegion({ walls, x0, y0, x1, y1 }: Outline, rulings: Rulings, lines: readonly Line[]): Region {
  const outline = { x0, y0, x1, y1 };
  const walled = walls.length > 0;
  const slack = walled ? 0 : SAME_EXTENT;
  const inner = walled ? withoutTitleAndNotes(outline, walls, lines) : outline;
  const box = extendRegion({ ...inner, x0: inner.x0 - slack, x1: inner.x1 + slack }, lines, walled);
  return { box, lines: linesIn(lines, box), horizontals: horizontalsIn(rulings, box), walls, kind: 'framed' };
}
