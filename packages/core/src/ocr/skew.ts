import type { Block } from '../model/block.ts';
import { type Box, centerX, centerY, heightOf, widthOf } from '../model/box.ts';
import type { PageSummary } from '../model/document.ts';
import { RECORD_LENGTH, WordFlag, wordBox, wordConfidence, wordCount, wordFlags, writePlace } from '../text/words.ts';

interface SkewedPage {
  summary: Pick<PageSummary, 'pageNum' | 'width' | 'height'>;
  skew?: number;
}

/** The bounds of `box` after a turn about the centre of its page. */
export function turnAboutCenter(box: Box, { width, height }: Pick<PageSummary, 'width' | 'height'>, skew = 0): Box {
  const [cos, sin] = [Math.cos((skew * Math.PI) / 180), Math.sin((skew * Math.PI) / 180)];
  const [right, down] = [centerX(box) - width / 2, centerY(box) - height / 2];
  const [x, y] = [width / 2 + right * cos - down * sin, height / 2 + right * sin + down * cos];
  const across = (widthOf(box) * cos + heightOf(box) * Math.abs(sin)) / 2;
  const along = (widthOf(box) * Math.abs(sin) + heightOf(box) * cos) / 2;
  return { x0: x - across, y0: y - along, x1: x + across, y1: y + along };
}

/** Layout needs straight lines and a reader needs true boxes, so these go back onto the skewed page after layout. */
export function restoreSkew(blocks: readonly Block[], pages: readonly SkewedPage[]): void {
  const skewed = new Map(pages.filter((page) => page.skew).map((page) => [page.summary.pageNum, page]));
  if (skewed.size === 0) return;
  for (const block of blocks) {
    const records = new TextEncoder().encode(block.words);
    for (let index = 0; index < wordCount(block); index++) {
      const box = wordBox(block, index);
      const page = skewed.get(box.page);
      const flags = wordFlags(block, index);
      // A digital stamp on a skewed scan was straight all along.
      if (!page || !(flags & WordFlag.Recognized)) continue;
      writePlace(
        records,
        index * RECORD_LENGTH,
        box.page,
        turnAboutCenter(box, page.summary, page.skew),
        flags,
        wordConfidence(block, index),
      );
    }
    block.words = new TextDecoder().decode(records);
    for (const cell of block.table?.cells ?? []) {
      const page = skewed.get(cell.box.page);
      if (page) cell.box = { page: cell.box.page, ...turnAboutCenter(cell.box, page.summary, page.skew) };
    }
  }
}
