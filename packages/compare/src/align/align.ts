import type { Unit } from '../read/unit.ts';
import { likeness, linkedPairs, type Pair, pairsInPlace, stretchesBetween, textKey } from './match.ts';
import { inBothOrders } from './order.ts';
import { measureOf, uniqueMatches, wordsOf } from './words.ts';

export interface Alignment {
  /** In the order of both versions. */
  kept: Pair[];
  moved: Pair[];
}

/** Out of order, only the text tells that two units are one. */
const MIN_MOVED_SIMILARITY = 0.5;
/** In words. The same few, such as "Not used", are more often written anew than moved. */
const MIN_MOVED_WORDS = 4;
/** What it costs to call a pair moved, in changes reported. The smallest weight prefers that the shorter text moved. */
const COST = { change: 1, partedFromChildren: 1.5, word: 1e-6 };

/** The units that have found their counterparts, from either side. */
class Partners extends Map<Unit, Unit> {
  readonly isFree = (unit: Unit | undefined): boolean => unit !== undefined && !this.has(unit);

  join(pairs: readonly Pair[]): void {
    for (const [before, after] of pairs) this.set(before, after).set(after, before);
  }

  part(pairs: readonly Pair[]): void {
    for (const unit of pairs.flat()) this.delete(unit);
  }

  pairsOf(before: readonly Unit[]): Pair[] {
    return before.flatMap((unit): Pair[] => (this.has(unit) ? [[unit, this.get(unit)!]] : []));
  }
}

/** Heckel's step: the neighbours of a pair are a pair too if they are alike, which settles text that is repeated. */
function growFrom(
  seeds: readonly Pair[],
  before: readonly Unit[],
  after: readonly Unit[],
  partners: Partners,
  isAlike: (pair: Pair) => boolean,
): void {
  for (const step of [1, -1]) {
    for (const [one, other] of seeds) {
      for (let offset = step; ; offset += step) {
        const pair = [before[one.index + offset], after[other.index + offset]] as Pair;
        if (!pair.every(partners.isFree) || !isAlike(pair)) break;
        partners.join([pair]);
      }
    }
  }
}

/** Keeps the pairs in place that leave the fewest changes to report: a clause that moves with its children is one. */
function staying(pairs: readonly Pair[], partners: Partners): Pair[] {
  const runs = new Map<Unit, number>();
  pairs.forEach(([before, after], index) => {
    const [lastBefore, lastAfter] = pairs[index - 1] ?? [];
    const goesOn = lastBefore && lastAfter!.index < after.index && after.index - lastAfter!.index <= 2;
    runs.set(before, goesOn ? runs.get(lastBefore)! : index);
  });
  const parted = new Set(
    pairs.flatMap(([unit]) =>
      unit.parent &&
      runs.get(unit.parent) !== runs.get(unit) &&
      partners.get(unit)!.parent === partners.get(unit.parent)
        ? unit.parent
        : [],
    ),
  );
  const weightOf = ([unit]: Pair): number =>
    (unit.parent && runs.get(unit.parent) === runs.get(unit) ? 0 : COST.change) +
    (parted.has(unit) ? COST.partedFromChildren : 0) +
    (wordsOf(unit).length + 1) * COST.word;
  return inBothOrders(pairs, ([, after]) => after.index, weightOf);
}

/** Pairs the units of two versions by their text, and then by their place. Numbers play no part. */
export function align(before: readonly Unit[], after: readonly Unit[]): Alignment {
  const partners = new Partners();
  const measure = measureOf([...before, ...after]);
  const free = (units: readonly Unit[]): Unit[] => units.filter(partners.isFree);
  const isSame = ([one, other]: Pair): boolean => textKey(one) === textKey(other);
  const sameText = (unit: Unit): string[] => (unit.tokens.length > 0 ? [textKey(unit)] : []);

  partners.join(uniqueMatches(before, after, sameText));
  if (partners.size / 2 < Math.min(before.length, after.length))
    partners.join(linkedPairs(before, after, measure, partners.isFree));
  const ends = [
    [{ index: -1 }, { index: -1 }],
    [{ index: before.length }, { index: after.length }],
  ] as Pair[];
  growFrom([...partners.pairsOf(before), ...ends], before, after, partners, isSame);

  const found = partners.pairsOf(before);
  const anchors = staying(found, partners);
  const isAnchor = new Set(anchors.map(([unit]) => unit));
  const outOfOrder = found.filter(([unit]) => !isAnchor.has(unit));
  const isSure = (pair: Pair): boolean => isSame(pair) || measure.similarity(...pair) >= MIN_MOVED_SIMILARITY;
  partners.part(outOfOrder.filter((pair) => !isSure(pair)));
  growFrom(
    outOfOrder.filter(isSure),
    before,
    after,
    partners,
    (pair) =>
      pair.every(({ parent }) => parent && partners.has(parent) && !isAnchor.has(pair[0].parent!)) &&
      likeness(...pair, measure, true) > 0,
  );

  const kept: Pair[] = [];
  for (const [left, right, anchor] of stretchesBetween(before, after, anchors)) {
    const inPlace = pairsInPlace(free(left), free(right), measure);
    partners.join(inPlace);
    for (const pair of anchor ? [...inPlace, anchor] : inPlace) kept.push(pair);
  }
  partners.join(
    uniqueMatches(free(before), free(after), (unit) => (wordsOf(unit).length >= MIN_MOVED_WORDS ? sameText(unit) : [])),
  );
  const isKept = new Set(kept.map(([unit]) => unit));
  return { kept, moved: partners.pairsOf(before).filter(([unit]) => !isKept.has(unit)) };
}
