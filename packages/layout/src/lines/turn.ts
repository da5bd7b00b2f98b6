import { type Block, type Box, type PageGeometry, type Span, spanWith, type TextStyle } from '@pdfx/core/internal';
import { samplesOf } from '../samples.ts';
import { mapWords } from '../text/map-words.ts';

/** The text of one angle, on a page that is turned so that this text is upright. */
export interface View {
  page: PageGeometry;
  /** The quarter turns of its text, clockwise from upright. */
  turns: number;
  /** Its spans as they are displayed. */
  shown: Span[];
  /** Turns a box of the displayed page into this view. */
  turn(box: Box): Box;
  turnBack(box: Box): Box;
  /** Turns the boxes of a block from this view back to the page as it is displayed. */
  restore<B extends Block>(block: B): B;
}

/** In degrees: text on a skewed scan is this far from level, and a watermark or a slanted label is further. */
const MAX_SKEW = 12;
const DIAGONAL = 4;

/** Quarter turns clockwise from upright, or DIAGONAL. */
function turnsOf({ angle }: TextStyle): number {
  const turns = Math.round(angle / 90);
  return Math.abs(angle - turns * 90) > MAX_SKEW ? DIAGONAL : turns % 4;
}

export const isDiagonal = (style: TextStyle): boolean => style.angle !== 0 && turnsOf(style) === DIAGONAL;

/** The box after its page, `width` by `height`, is turned anticlockwise. */
function turnBox({ x0, y0, x1, y1 }: Box, turns: number, width: number, height: number): Box {
  if (turns === 1) return { x0: y0, y0: width - x1, x1: y1, y1: width - x0 };
  if (turns === 2) return { x0: width - x1, y0: height - y1, x1: width - x0, y1: height - y0 };
  return { x0: height - y1, y0: x0, x1: height - y0, y1: x1 };
}

function turnedView(page: PageGeometry, spans: Span[], turns: number): View {
  if (turns === 0)
    return {
      page: spans === page.spans ? page : { ...page, spans },
      turns,
      shown: spans,
      turn: (box) => box,
      turnBack: (box) => box,
      restore: (block) => block,
    };
  const sideways = turns % 2 === 1;
  const [width, height] = sideways ? [page.height, page.width] : [page.width, page.height];
  const turn = <T extends Box>(item: T): T => ({ ...item, ...turnBox(item, turns, page.width, page.height) });
  const turnBack = <T extends Box>(item: T): T => ({ ...item, ...turnBox(item, 4 - turns, width, height) });
  const turnSpan = (span: Span): Span =>
    spanWith(span, {
      ...turnBox(span, turns, page.width, page.height),
      baseline: turns === 3 ? span.baseline : height - span.baseline,
    });
  return {
    page: {
      ...page,
      width,
      height,
      spans: spans.map(turnSpan),
      rules: page.rules.map((rule) => ({ ...turn(rule), horizontal: rule.horizontal !== sideways })),
      fills: page.fills.map(turn),
      images: page.images.map(turn),
      drawings: page.drawings.map(turn),
    },
    turns,
    shown: spans,
    turn,
    turnBack,
    restore(block) {
      const restored = { ...block, ...mapWords(block, { box: turnBack }) };
      if (!block.table) return restored;
      const cells = block.table.cells.map((cell) => ({ ...cell, box: turnBack(cell.box) }));
      return { ...restored, table: { ...block.table, cells } };
    },
  };
}

/** One view for each quarter turn that has text, the one with most text first, and the spans that fit none. */
export function uprightViews(page: PageGeometry): { views: [View, ...View[]]; diagonal: Span[] } {
  if (samplesOf(page.spans).every((span) => span.style.angle === 0)) {
    return { views: [turnedView(page, page.spans, 0)], diagonal: [] };
  }
  const groups = [0, 1, 2, 3, DIAGONAL].map((turns) => ({ turns, spans: [] as Span[], characters: 0 }));
  for (const span of page.spans) {
    const group = groups[turnsOf(span.style)]!;
    group.spans.push(span);
    group.characters += span.text.length;
  }
  const diagonal = groups.pop()!.spans;
  const [main, ...others] = groups.sort((a, b) => b.characters - a.characters);
  const viewOf = ({ spans, turns }: (typeof groups)[number]): View => turnedView(page, spans, turns);
  return { views: [viewOf(main!), ...others.filter((group) => group.characters > 0).map(viewOf)], diagonal };
}
