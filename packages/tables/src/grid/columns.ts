import { type Box, centerX, firstIndex, gather, type Span } from '@pdfx/core/internal';
import { count, runsOf, share, sortedValues } from '../lists.ts';
import type { Segment } from '../rulings/segments.ts';
import { type Phrase, toPhrase, WORD_GAP } from '../text/phrases.ts';
import type { Tier } from '../text/tiers.ts';
import { isCurrencySign } from '../text/tokens.ts';
import { type Cut, drawnCuts, laneAt } from './cuts.ts';
import { findGutters, type Gutter } from './gutters.ts';

/** Ems. A gap in a phrase that is wider than a space, and lies in a gutter, parts two cells. */
const TIGHT_CELL_GAP = 0.42;
/** Points. Text that starts this near to where a column starts is aligned with it. */
const ALIGNED = 0.6;
/** Between walls, it takes this many tiers of values side by side to show a column that has no wall. */
const MIN_UNWALLED_TIERS = 3;

/** A column with no text at all, not even a heading, is spacing. */
export function wallCuts(walls: readonly Segment[], box: Box, words: readonly Span[]): Cut[] {
  if (walls.length === 0) return [];
  const centers = sortedValues(words, centerX);
  return drawnCuts(walls, [box.x0, box.x1], centers, Infinity);
}

/** Tells columns of values from bullets, hanging numbers and the gaps of justified text. */
function partsValues(gutter: Gutter, tiers: readonly Phrase[][]): boolean {
  const parted = tiers.filter((phrases) => phrases[0]!.x1 <= gutter.x0 && phrases.at(-1)!.x0 >= gutter.x1);
  const valueOnRight = (phrases: Phrase[]): boolean => phrases[firstIndex(phrases, ({ x0 }) => x0 >= gutter.x1)]!.value;
  return (
    gutter.apart >= Math.max(MIN_UNWALLED_TIERS, tiers.length / 2) &&
    share(parted, valueOnRight) > 0.5 &&
    count(parted, ([first]) => isCurrencySign(first!.text)) === 0
  );
}

function guttersBetweenWalls(tiers: readonly Tier<Phrase>[], walls: readonly Cut[]): Gutter[] {
  placeInColumns(tiers, walls);
  const lanes = Array.from({ length: walls.length + 1 }, (): Phrase[][] => []);
  for (const tier of tiers) {
    const inside = tier.items.filter((phrase) => phrase.first === phrase.last);
    for (const run of runsOf(inside, (phrase, first) => phrase.first === first.first)) lanes[run[0]!.first]!.push(run);
  }
  const parted = lanes.filter((lane) => count(lane, (run) => run.length > 1) >= MIN_UNWALLED_TIERS);
  return gather(parted, (lane) => findGutters(lane).filter((gutter) => partsValues(gutter, lane)));
}

/** Parts the cells of a phrase that crosses a gutter only because its cells are crowded. */
function splitAtGutters(phrase: Phrase, gutters: readonly Gutter[]): Phrase[] {
  if (phrase.words.length === 1) return [phrase];
  const runs = runsOf(phrase.words, (word, _, left) => {
    const gutter = gutters[firstIndex(gutters, ({ x1 }) => x1 > left.x1)];
    const gap = (word.x0 - left.x1) / phrase.size;
    if (!gutter || gutter.x0 >= word.x0 || gap < WORD_GAP) return true;
    const wide = gap >= TIGHT_CELL_GAP && !word.style.monospace;
    const aligned = Math.abs(word.x0 - gutter.x1) <= ALIGNED;
    return !(wide || aligned || (phrase.value && !isCurrencySign(left.text)));
  });
  return runs.length > 1 ? runs.map((run) => toPhrase(run, phrase)) : [phrase];
}

function placeInColumns(tiers: readonly Tier<Phrase>[], cuts: readonly Cut[]): void {
  for (const tier of tiers) {
    for (const phrase of tier.items) {
      // Text may overhang a wall a little.
      const overhang = Math.min(phrase.size / 2, (phrase.x1 - phrase.x0) / 2);
      phrase.first = laneAt(cuts, phrase.x0 + overhang);
      phrase.last = Math.max(phrase.first, laneAt(cuts, phrase.x1 - overhang));
    }
  }
}

/** Finds the cuts between columns, and tells each phrase its columns. */
export function findColumns(tiers: readonly Tier<Phrase>[], walls: readonly Cut[]): Cut[] {
  const gutterSearch = (): Gutter[] =>
    walls.length > 0 ? guttersBetweenWalls(tiers, walls) : findGutters(tiers.map((tier) => tier.items));
  let gutters = gutterSearch();
  if (gutters.some((gutter) => gutter.across > 0)) {
    for (const tier of tiers) tier.items = gather(tier.items, (phrase) => splitAtGutters(phrase, gutters));
    gutters = gutterSearch();
  }
  const cuts = [...walls, ...gutters.map(({ x0, x1 }) => ({ at: (x0 + x1) / 2, drawn: [] }))];
  cuts.sort((a, b) => a.at - b.at);
  placeInColumns(tiers, cuts);
  return cuts;
}
