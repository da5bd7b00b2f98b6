import {
  boundsOf,
  centerX,
  centerY,
  containsCenter,
  type Line,
  overlapX,
  overlapY,
  type Rule,
  type Span,
  spanWith,
} from '@pdfx/core/internal';
import { writeLines } from '../text/write.ts';
import { buildLines } from './build.ts';
import type { View } from './turn.ts';

/** In ems: a column whose heading is turned on its side is narrow. */
const MAX_RULE_DISTANCE = 4;
/** With more words at another angle, or more rules, they are not a few headings in a table. */
const MAX_SPANS = 400;
const MAX_RULES = 2000;

/** The rule over a line, if the line stands between two. */
function wallOf(line: Line, rules: readonly Rule[]): Rule | undefined {
  const reach = MAX_RULE_DISTANCE * line.size;
  const x = centerX(line);
  const near = rules.filter(
    (rule) => rule.horizontal && rule.x0 < x && rule.x1 > x && Math.abs(rule.y0 - centerY(line)) < reach,
  );
  const over = near.filter((rule) => rule.y0 < centerY(line)).sort((a, b) => b.y0 - a.y0);
  return over.length < near.length ? over[0] : undefined;
}

/** The lines of each ruled cell, and the words that stand in none. */
function cellsOf({ page }: View): { cells: Line[][]; rest: Span[] } {
  if (page.spans.length > MAX_SPANS || page.rules.length > MAX_RULES) return { cells: [], rest: page.spans };
  const cells: { wall: Rule; lines: Line[] }[] = [];
  const rest: Span[] = [];
  for (const line of buildLines(page.spans)) {
    const wall = wallOf(line, page.rules);
    const cell = cells.find((other) => other.wall === wall && overlapX(other.lines[0]!, line) > 0);
    if (cell) cell.lines.push(line);
    else if (wall) cells.push({ wall, lines: [line] });
    else rest.push(...line.words);
  }
  // One framed line is a stamp.
  if (cells.length < 2) return { cells: [], rest: page.spans };
  return { cells: cells.map((cell) => cell.lines), rest };
}

/** Turned headings stand in one row of an upright table. Cells in rows and columns, with nothing upright among them, are a table. */
function isOwnTable(cells: readonly Line[][], side: View, main: View): boolean {
  const boxes = cells.map((lines) => boundsOf(lines));
  const beside = boxes.filter((box) => boxes.some((other) => other !== box && overlapY(box, other) > 0));
  if (2 * beside.length <= boxes.length) return false;
  const area = side.turnBack(boundsOf(boxes));
  return !main.shown.some((span) => containsCenter(area, span));
}

/** A cell's text as one level word of the main view. */
function levelWord(lines: readonly Line[], side: View, main: View): Span {
  const first = lines[0]!.words[0]!;
  const box = main.turn(side.turnBack(boundsOf(lines)));
  const { text } = writeLines(lines, 0);
  return spanWith(first, { ...box, text, baseline: centerY(box), visual: false, spaceAfter: true });
}

/** Moves text that is turned on its side in a ruled cell to the main view, where its table is. */
export function withSidewaysCells(views: [View, ...View[]]): [View, ...View[]] {
  if (views.length === 1) return views;
  const [main, ...sides] = views;
  let { spans } = main.page;
  const others = sides.map((side) => {
    const { cells, rest } = cellsOf(side);
    if (isOwnTable(cells, side, main)) return side;
    spans = spans.concat(cells.map((lines) => levelWord(lines, side, main)));
    return { ...side, page: { ...side.page, spans: rest } };
  });
  return [{ ...main, page: { ...main.page, spans } }, ...others];
}
