import { LATIN_WORD } from '../engine/built-in.ts';
import type { EngineWord } from '../engine/recogniser.ts';
import type { Blob } from '../image/blobs.ts';
import { best } from '../statistics.ts';

/** In ascents: the Arabic network writes a space up to this far from where it is. */
const REACH = 1.2;
/** A gap that is further off must be wider by this share of the way. */
const DISTANCE_COST = 0.12;

/** Moves the edge between each two words to the gap in the ink that parts them. */
export function partAtGaps(found: readonly EngineWord[], blobs: readonly Blob[], ascent: number): EngineWord[] {
  const gaps: { x: number; width: number }[] = [];
  let right = Infinity;
  for (const [index, { x0, x1 }] of blobs.toSorted((a, b) => a.x0 - b.x0).entries()) {
    // Slanted letters leave no white column between them.
    if (x0 > right - 0.1 * ascent) gaps.push({ x: (x0 + right) / 2, width: x0 - right });
    right = index === 0 ? x1 : Math.max(right, x1);
  }
  const words = found.map((word) => ({ ...word }));
  for (const [index, next] of words.slice(1).entries()) {
    const word = words[index]!;
    // After the mark for a Latin word, the space may come at any of its letters.
    const [from, to] = [
      word.x1,
      word.text.includes(LATIN_WORD) ? Math.max(next.x0, next.x1 - REACH * ascent) : next.x0,
    ];
    const distance = (x: number): number => Math.max(0, from - x, x - to);
    const near = gaps.filter(({ x }) => x > word.x0 && distance(x) < REACH * ascent);
    word.x1 = next.x0 = best(near, ({ x, width }) => width - DISTANCE_COST * distance(x))?.x ?? next.x0;
    next.x1 = Math.max(next.x0, next.x1);
  }
  return words;
}
