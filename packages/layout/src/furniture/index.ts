import { type Block, boundsOf, gather, type Line, overlapY, type PageGeometry } from '@pdfx/core/internal';
import type { Draft } from '../draft.ts';
import { isPageNumber } from '../labels.ts';
import { buildLines } from '../lines/build.ts';
import { withSidewaysCells } from '../lines/sideways-cells.ts';
import { uprightViews, type View } from '../lines/turn.ts';
import { noteBlocks, takeBalloons } from '../redline/comments.ts';
import { lineText } from '../text/write.ts';
import { asideBlock, atEnd, type Furniture } from './aside.ts';
import { takeFifthLineNumbers } from './fifth-lines.ts';
import { findLineNumbers } from './line-numbers.ts';
import { takeMargins } from './margins.ts';
import { slantedBlock, takeWatermarks } from './watermarks.ts';
import { kindAt } from './wording.ts';

/** Puts the upright lines of a page in reading order. */
export type Flow = (page: PageGeometry, lines: Line[]) => Draft[];

/** A page's body in reading order, and what was taken out of it. */
export interface Sorted {
  blocks: Draft[];
  furniture: Furniture[];
  /** The same page with its margin numbers taken for line numbers, where it is too short to tell them from a list. */
  ifNumbered?: Sorted;
}

/** As a share of the page: text at another angle than the rest is a stamp when it is this close to the edge. */
const EDGE = 0.16;

function sortLines({ page, restore }: View, given: Line[], aside: Block[], flow: Flow): Sorted {
  const { lines, furniture } = takeMargins(page, given);
  return {
    blocks: flow(page, lines).map(restore),
    furniture: [...furniture, ...atEnd(aside)].map(({ blocks, side, score, body }) => ({
      blocks: blocks.map(restore),
      side,
      score,
      body: body?.map(restore),
    })),
  };
}

function sortMainView(view: View, flow: Flow): Sorted {
  const fifths = takeFifthLineNumbers(view.page);
  const balloons = takeBalloons(view.page, buildLines(fifths.spans));
  const numbers = findLineNumbers(view.page, balloons.lines);
  const ifNumbered =
    numbers && sortLines(view, numbers.lines, [...fifths.blocks, ...numbers.blocks, ...balloons.blocks], flow);
  if (ifNumbered && numbers.certain) return ifNumbered;
  const { blocks, furniture } = sortLines(view, balloons.lines, fifths.blocks.concat(balloons.blocks), flow);
  return { blocks, furniture, ifNumbered };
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
  const sorted = sortMainView(main, flow);
  const others = sides.map((view) => sortSideView(view, main, flow));
  const slanted = diagonal.length > 0 ? [slantedBlock('paragraph', diagonal, page.pageNum)] : [];
  others.push({ blocks: slanted, furniture: atEnd([...watermarks, ...noteBlocks(page)]) });
  const withOthers = (first: Sorted): Sorted => ({
    blocks: first.blocks.concat(gather(others, (part) => part.blocks)),
    furniture: first.furniture.concat(gather(others, (part) => part.furniture)),
  });
  const { blocks, furniture } = withOthers(sorted);
  return { blocks, furniture, ifNumbered: sorted.ifNumbered && withOthers(sorted.ifNumbered) };
}
