import { boundsOf, type Line, overlapY, type PageGeometry } from '@pdfx/core';
import type { Draft } from '../draft.ts';
import { buildLines } from '../lines/build.ts';
import { withSidewaysCells } from '../lines/sideways-cells.ts';
import { uprightViews, type View } from '../lines/turn.ts';
import { noteBlocks, takeBalloons } from '../redline/comments.ts';
import { lineText } from '../text/write.ts';
import { asideBlock, atEnd, type Furniture } from './aside.ts';
import { takeFifthLineNumbers } from './fifth-lines.ts';
import { takeLineNumbers } from './line-numbers.ts';
import { takeMargins } from './margins.ts';
import { slantedBlock, takeWatermarks } from './watermarks.ts';
import { isPageNumber, kindAt } from './wording.ts';

/** Puts the upright lines of a page in reading order. */
export type Flow = (page: PageGeometry, lines: Line[]) => Draft[];

interface Sorted {
  blocks: Draft[];
  furniture: Furniture[];
}

/** As a share of the page: text at another angle than the rest is a stamp when it is this close to the edge. */
const EDGE = 0.16;

function sortMainView({ page, restore }: View, flow: Flow): Sorted {
  const fifths = takeFifthLineNumbers(page);
  const balloons = takeBalloons(page, buildLines(fifths.spans));
  const numbers = takeLineNumbers(page, balloons.lines);
  const { lines, furniture } = takeMargins(page, numbers.lines);
  return {
    blocks: flow(page, lines).map(restore),
    furniture: [...furniture, ...atEnd([...fifths.blocks, ...numbers.blocks, ...balloons.blocks])].map(
      ({ blocks, side, score, body }) => ({
        blocks: blocks.map(restore),
        side,
        score,
        body: body?.map(restore),
      }),
    ),
  };
}

/** Text at another angle is furniture where it runs along an edge, outside the main text. */
function sortSideView({ page, restore, turn }: View, main: View, flow: Flow): Sorted {
  // A page number may stand further out than a stamp.
  const text = turn(boundsOf(main.shown.filter((span) => !isPageNumber(span.text))));
  const isStamp = (line: Line): boolean =>
    (line.y1 < EDGE * page.height || line.y0 > (1 - EDGE) * page.height) && overlapY(line, text) < line.size / 2;
  const lines = buildLines(page.spans);
  const stamps = lines.filter(isStamp).map((line) => {
    const kind = kindAt(line.y0 < page.height / 2 ? 'top' : 'bottom', lineText(line));
    return restore(asideBlock(kind, [line], page.pageNum));
  });
  const notes = lines.filter((line) => !isStamp(line));
  return { blocks: flow(page, notes).map(restore), furniture: atEnd(stamps) };
}

/** Parts a page's body, which `flow` lays out one angle at a time, from all that is printed around and over it. */
export function sortPage(given: PageGeometry, flow: Flow): Sorted {
  const { page, blocks: watermarks } = takeWatermarks(given);
  const { views, diagonal } = uprightViews(page);
  const [main, ...sides] = withSidewaysCells(views);
  const parts = [sortMainView(main, flow), ...sides.map((view) => sortSideView(view, main, flow))];
  const blocks = parts.flatMap((part) => part.blocks);
  if (diagonal.length > 0) blocks.push(slantedBlock('paragraph', diagonal, page.pageNum));
  return {
    blocks,
    furniture: [...parts.flatMap((part) => part.furniture), ...atEnd([...watermarks, ...noteBlocks(page)])],
  };
}
