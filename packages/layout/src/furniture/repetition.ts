import { type Block, wordBox } from '@pdfx/core';
import { numbersIn, wordingOf } from './wording.ts';

/** In points: how far a running header moves from page to page, as on scans. */
const MAX_DRIFT = 12;
/** Odd and even pages may differ, and a plate or a blank page may come between. */
const PAGES_AROUND = 4;

interface Sighting {
  block: Block;
  numbers: number[];
  y: number;
}

/** Its numbers are the same as the other's, or have gone up with the page. */
function repeats(a: Sighting, b: Sighting): boolean {
  const pages = b.block.page - a.block.page;
  if (pages === 0 || Math.abs(pages) > PAGES_AROUND || Math.abs(a.y - b.y) > MAX_DRIFT) return false;
  return a.numbers.every((number, index) => number === b.numbers[index] || number + pages === b.numbers[index]);
}

/** For each of the blocks, which come in page order: on how many pages around it the same text stands at the same height. */
export function countRepeats(blocks: readonly Block[]): Map<Block, number> {
  const groups = new Map<string, Block[]>();
  for (const block of blocks) {
    const wording = wordingOf(block.text);
    const group = groups.get(wording);
    if (group) group.push(block);
    else groups.set(wording, [block]);
  }
  const counts = new Map<Block, number>();
  for (const group of groups.values()) {
    if (group.length < 2) continue;
    const sightings = group.map((block) => ({ block, numbers: numbersIn(block.text), y: wordBox(block, 0).y0 }));
    for (const [index, sighting] of sightings.entries()) {
      const around = sightings.slice(Math.max(0, index - 2 * PAGES_AROUND), index + 2 * PAGES_AROUND + 1);
      counts.set(sighting.block, around.filter((other) => repeats(sighting, other)).length);
    }
  }
  return counts;
}
