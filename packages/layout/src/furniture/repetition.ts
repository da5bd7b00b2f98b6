import { type Block, wordBox } from '@pdfx/core/internal';
import { numbersIn, wordingOf } from './wording.ts';

/** In points: how far a running header moves from page to page, as on scans. */
export const MAX_DRIFT = 12;
/** Odd and even pages may differ, and a plate or a blank page may come between. */
const PAGES_AROUND = 4;
/** More repeats than this prove no more. */
export const ENOUGH_REPEATS = 2;

export interface Sighting {
  page: number;
  numbers: number[];
  y: number;
}

export const sightingOf = (text: string, page: number, y: number): Sighting => ({ page, numbers: numbersIn(text), y });

/** Its numbers are the same as the other's, or have gone up with the page. */
export function repeats(a: Sighting, b: Sighting): boolean {
  const pages = b.page - a.page;
  if (pages === 0 || Math.abs(pages) > PAGES_AROUND || Math.abs(a.y - b.y) > MAX_DRIFT) return false;
  return a.numbers.every((number, index) => number === b.numbers[index] || number + pages === b.numbers[index]);
}

/** For each of the blocks, which come in page order: on how many pages around it the same text stands at the same height, up to `ENOUGH_REPEATS`. */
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
    const sightings = group.map((block) => sightingOf(block.text, block.page, wordBox(block, 0).y0));
    for (let index = 0; index < sightings.length; index++) {
      const sighting = sightings[index]!;
      const end = Math.min(sightings.length, index + 2 * PAGES_AROUND + 1);
      let count = 0;
      for (let at = Math.max(0, index - 2 * PAGES_AROUND); at < end && count < ENOUGH_REPEATS; at++) {
        if (repeats(sighting, sightings[at]!)) count++;
      }
      counts.set(group[index]!, count);
    }
  }
  return counts;
}
