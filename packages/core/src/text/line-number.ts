import type { Block } from '../model/block.ts';
import { centerY, heightOf, type PageBox } from '../model/box.ts';
import { wordBox, wordCount, wordEnd, wordStart } from './words.ts';

/** The margin number, as in a pleading or a transcript, that stands level with the first line of `box`. */
export function lineNumberAt(blocks: readonly Block[], box: PageBox): number | undefined {
  let nearest: number | undefined;
  let least = Infinity;
  for (const block of blocks) {
    if (block.kind !== 'line-number' || block.page !== box.page) continue;
    for (let index = 0; index < wordCount(block); index++) {
      const number = wordBox(block, index);
      const distance = Math.abs(centerY(number) - box.y0 - heightOf(number) / 2);
      // Single-spaced text falls between two numbers; text further away than that has none.
      if (distance >= least || distance > 1.5 * heightOf(number)) continue;
      least = distance;
      nearest = Number(block.text.slice(wordStart(block, index), wordEnd(block, index)));
    }
  }
  return nearest;
}
