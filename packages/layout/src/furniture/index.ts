import {
  type Block,
  boundsOf,
  gather,
  type Line,
  overlapY,
  type PageGeometry,
  wordBox,
  wordCount,
} from '@pdfx/core/internal';
import type { Draft, Flow } from '../draft.ts';
import { isPageNumber } from '../labels.ts';
import { buildLines } from '../lines/build.ts';
import { withDrawnBullets } from '../lines/drawn-bullets.ts';
import { withSidewaysCells } from '../lines/sideways-cells.ts';
import { uprightViews, type View } from '../lines/turn.ts';
import { noteBlocks, takeBalloons } from '../redline/comments.ts';
import { lineText } from '../text/write.ts';
import { asideBlock, atEnd, type Furniture, flowed } from './aside.ts';
import { countsOf, withoutCounts } from './counts.ts';
import { takeFifthLineNumbers } from './fifth-lines.ts';
import { findLineNumbers } from './line-numbers.ts';
import { takeMarginLetters } from './margin-letters.ts';
import { takeMargins } from './margins.ts';
import { findSmallPages, flowSmallPages } from './small-pages.ts';
import { takeStamps, withStamps } from './stamps.ts';
import { slantedBlock, takeWatermarks } from './watermarks.ts';
import { kindAt } from './wording.ts';

/** A page's body in reading order, and what was taken out of it. */
export interface Sorted {
  blocks: Draft[];
  furniture: Furniture[];
  /** The same page with its margin numbers taken for line numbers, where it is too short to tell them from a list. */
  ifNumbered?: Sorted;
}

/** As a share of the page: text at another angle than the rest is a stamp when it is this close to the edge. */
const EDGE = 0.16;

/** A side view with more lines than a running header and a footer have holds part of the body. */
const MAX_STAMP_LINES = 3;

/** `layOut` gives the blocks of the lines that are left once the headers and footers are taken. */
function sortLines(view: View, given: Line[], aside: Block[], layOut: (lines: Line[]) => Draft[]): Sorted {
  const { page, restore } = view;
  const { lines, furniture } = takeMargins(page, given);
  return {
    blocks: layOut(lines).map(restore),
    furniture: [...furniture, ...atEnd(aside)].map(({ blocks, side, score, body, mayBeBody }) => ({
      blocks: blocks.map(restore),
      side,
      score,
      mayBeBody,
      body: body && view.turns !== 0 ? flowed(body).map(restore) : body,
    })),
  };
}

function sortMainView(view: View, flow: Flow): Sorted {
  const { page } = view;
  const fifths = takeFifthLineNumbers(page);
  const balloons = takeBalloons(page, withDrawnBullets(buildLines(fifths.spans), page.drawings));
  const letters = takeMarginLetters(page, balloons.lines);
  const { lines, stamps } = takeStamps(page, letters.lines);
  const aside = fifths.blocks.concat(balloons.blocks, letters.blocks);
  const counts = countsOf(lines);
  const smallPages = findSmallPages(lines, counts);
  const layOut = (body: Line[]): Draft[] =>
    withStamps(page, stamps, smallPages.length > 0 ? flowSmallPages(page, smallPages, body, flow) : flow(page, body));
  if (smallPages.length > 0) {
    const unlabelled = lines.filter((line) => !smallPages.some(({ label }) => label === line));
    return sortLines(
      view,
      withoutCounts(
        unlabelled,
        smallPages.map(({ count }) => count),
      ),
      aside,
      layOut,
    );
  }
  const numbers = findLineNumbers(page, lines, counts);
  const ifNumbered = numbers && sortLines(view, numbers.lines, [...numbers.blocks, ...aside], layOut);
  if (ifNumbered && numbers.certain) return ifNumbered;
  const { blocks, furniture } = sortLines(view, lines, aside, layOut);
  return { blocks, furniture, ifNumbered };
}

/** Text at another angle is furniture where it runs along an edge, outside the main text. */
function sortSideView(view: View, main: View, flow: Flow): Sorted {
  const { page, restore, turn } = view;
  const lines = buildLines(page.spans);
  // Upright text around a table that is set on its side.
  if (view.turns === 0 && rowsIn(lines) > MAX_STAMP_LINES)
    return sortLines(view, lines, [], (body) => flow(page, body));
  // A page number may stand further out than a stamp.
  const text = turn(boundsOf(main.shown.filter((span) => !isPageNumber(span.text))));
  const isStamp = (line: Line): boolean =>
    (line.y1 < EDGE * page.height || line.y0 > (1 - EDGE) * page.height) && overlapY(line, text) < line.size / 2;
  const stamps = lines.filter(isStamp).map((line) => {
    const kind = kindAt(line.y0 < page.height / 2 ? 'top' : 'bottom', lineText(line));
    return restore(asideBlock(kind, [line], page.pageNum));
  });
  const notes = lines.filter((line) => !isStamp(line));
  return { blocks: flow(page, notes).map(restore), furniture: atEnd(stamps) };
}

const rowsIn = (lines: readonly Line[]): number => new Set(lines.map(({ baseline }) => Math.round(baseline))).size;

/** A table on its side is read where it stands among the upright blocks. Other turned text follows them. */
function merged(upright: readonly Draft[], turned: readonly Draft[]): Draft[] {
  const cells = turned.find(({ table }) => table)?.table?.cells;
  const top = cells ? boundsOf(cells.map(({ box }) => box)).y0 : Infinity;
  const at = upright.findLastIndex((block) => wordCount(block) === 0 || wordBox(block, 0).y0 < top) + 1;
  return [...upright.slice(0, at), ...turned, ...upright.slice(at)];
}

/** Parts a page's body, which `flow` lays out one angle at a time, from all that is printed around and over it. */
export function sortPage(given: PageGeometry, flow: Flow): Sorted {
  const { page, blocks: watermarks } = takeWatermarks(given);
  const { views, diagonal } = uprightViews(page);
  const [main, ...sides] = withSidewaysCells(views);
  const sorted = sortMainView(main, flow);
  const others = sides.map((view) => sortSideView(view, main, flow));
  const slanted = diagonal.length > 0 ? [slantedBlock('paragraph', diagonal, page.pageNum)] : [];
  const aside = gather(others, (part) => part.furniture).concat(atEnd([...watermarks, ...noteBlocks(page)]));
  const addView = (blocks: Draft[], other: Sorted, index: number): Draft[] =>
    sides[index]!.turns === 0 && blocks.some(({ table }) => table)
      ? merged(other.blocks, blocks)
      : merged(blocks, other.blocks);
  const withOthers = (first: Sorted): Sorted => ({
    blocks: others.reduce(addView, first.blocks).concat(slanted),
    furniture: first.furniture.concat(aside),
  });
  const { blocks, furniture } = withOthers(sorted);
  return { blocks, furniture, ifNumbered: sorted.ifNumbered && withOthers(sorted.ifNumbered) };
}
