import { LATIN_WORD } from '../engine/built-in.ts';
import type { EngineWord } from '../engine/recogniser.ts';
import type { Blob } from '../image/blobs.ts';
import { best } from '../statistics.ts';

/** In ascents: the Arabic network writes a space up to this far from where it is. */
const REACH = 1.5;
/** A gap that is further off must be wider by this share of the way. */
const DISTANCE_COST = 0.12;
/** In ascents: slanted letters overlap by this much, and no gap counts for more than a space. */
const WIDTH = { least: -0.1, most: 0.5 };

interface Gap {
  x: number;
  width: number;
}

function gapsIn(blobs: readonly Blob[], ascent: number): Gap[] {
  const [first, ...rest] = blobs.toSorted((a, b) => a.x0 - b.x0);
  let right = first!.x1;
  return rest.flatMap(({ x0, x1 }) => {
    const gap = { x: (x0 + right) / 2, width: Math.min(x0 - right, WIDTH.most * ascent) };
    right = Math.max(right, x1);
    return gap.width > WIDTH.least * ascent ? gap : [];
  });
}

/** The edges between the words so far, and how well they fit. */
interface Parting {
  edges: number[];
  score: number;
}

/** Moves the edges between the words to gaps in the ink, each to one of its own, so that every word keeps some ink. */
export function partAtGaps(found: readonly EngineWord[], blobs: readonly Blob[], ascent: number): EngineWord[] {
  const gaps = gapsIn(blobs, ascent);
  let partings: Parting[] = [{ edges: [-Infinity], score: 0 }];
  for (const [index, next] of found.slice(1).entries()) {
    const word = found[index]!;
    // After the mark for a Latin word, the space may come at any of its letters.
    const to = word.text.includes(LATIN_WORD) ? Math.max(next.x0, next.x1 - ascent) : next.x0;
    const distance = (x: number): number => Math.max(0, word.x1 - x, x - to);
    const longer = gaps
      .filter(({ x }) => distance(x) < REACH * ascent)
      .flatMap(({ x, width }) => {
        const before = best(partings, ({ edges, score }) => (edges.at(-1)! < x ? score : -Infinity));
        return before ? { edges: [...before.edges, x], score: before.score + width - DISTANCE_COST * distance(x) } : [];
      });
    partings = longer.length > 0 ? longer : partings.map(({ edges, score }) => ({ edges: [...edges, next.x0], score }));
  }
  const { edges } = best(partings, ({ score }) => score)!;
  return found.map((word, index) => ({
    ...word,
    x0: index > 0 ? edges[index]! : word.x0,
    x1: edges[index + 1] ?? Math.max(word.x1, edges[index]!),
  }));
}
