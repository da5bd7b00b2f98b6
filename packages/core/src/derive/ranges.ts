import { gather } from '../lists.ts';
import type { Block, TextRange } from '../model/block.ts';
import type { PageBox } from '../model/box.ts';
import { columnBoxes, lineBoxes, pageAt } from '../text/page-map.ts';

export const rangeText = (blocks: readonly Block[], { block, start, end }: TextRange): string =>
  blocks[block]!.text.slice(start, end);

export const rangesText = (blocks: readonly Block[], ranges: readonly TextRange[], separator = '\n'): string =>
  ranges.map((range) => rangeText(blocks, range)).join(separator);

export const rangePage = (blocks: readonly Block[], { block, start }: TextRange): number =>
  pageAt(blocks[block]!, start) || blocks[block]!.page;

export const rangeEndPage = (blocks: readonly Block[], range: TextRange): number =>
  rangePage(blocks, { ...range, start: Math.max(range.start, range.end - 1) });

/** One box for each page and column that the ranges stand in. */
export const rangeBoxes = (blocks: readonly Block[], ranges: readonly TextRange[]): PageBox[] =>
  columnBoxes(gather(ranges, ({ block, start, end }) => lineBoxes(blocks[block]!, start, end)));
