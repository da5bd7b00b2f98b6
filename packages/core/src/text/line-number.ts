import { type Block, isBody } from '../model/block.ts';
import { centerY, heightOf, type PageBox } from '../model/box.ts';
import { wordBox, wordCount, wordEnd, wordStart } from './words.ts';

/** The margin number, as in a pleading or a transcript, that stands level with the first line of `box`. */
export function lineNumberAt(blocks: readonly Block[], box: PageBox): number | undefined {
  const level: { value: number; number: PageBox; distance: number }[] = [];
  for (const block of blocks) {
    if (block.kind !== 'line-number' || block.page !== box.page) continue;
    let nearest: (typeof level)[number] | undefined;
    for (let index = 0; index < wordCount(block); index++) {
      const number = wordBox(block, index);
      const distance = Math.abs(centerY(number) - box.y0 - heightOf(number) / 2);
      // Single-spaced text falls between two numbers; text further away than that has none.
      if (distance >= (nearest?.distance ?? Infinity) || distance > 1.5 * heightOf(number)) continue;
      nearest = { value: Number(block.text.slice(wordStart(block, index), wordEnd(block, index))), number, distance };
    }
    if (nearest) level.push(nearest);
  }
  level.sort((a, b) => a.number.x0 - b.number.x0);
  const last = level.at(-1)?.number;
  // Each column of text has its numbers at its left, or the last has them in the right margin.
  const standsRight = (block: Block): boolean =>
    block.page === box.page && isBody(block) && wordCount(block) > 0 && wordBox(block, 0).x0 >= last!.x1;
  if (level.length > 1 && !blocks.some(standsRight) && box.x0 > (level[0]!.number.x0 + last!.x1) / 2)
    return level.at(-1)!.value;
  return (level.findLast(({ number }) => number.x0 <= box.x0) ?? level[0])?.value;
}
