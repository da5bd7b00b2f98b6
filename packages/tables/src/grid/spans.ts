import { boundsOf, centerX } from '@pdfx/core';
import { runsOf, share } from '../lists.ts';
import { segmentOver } from '../rulings/segments.ts';
import type { Phrase } from '../text/phrases.ts';
import { middleOf, type Tier } from '../text/tiers.ts';
import { type Cut, isDrawnAt, laneAt } from './cuts.ts';
import type { Cell, Frame } from './grid.ts';
import type { Wrapping } from './wrapping.ts';

export const columnEdge = ({ box, columnCuts }: Frame, column: number): number =>
  column === 0 ? box.x0 : (columnCuts[column - 1]?.at ?? box.x1);
export const rowEdge = ({ box, rowCuts }: Frame, row: number): number =>
  row === 0 ? box.y0 : (rowCuts[row - 1]?.at ?? box.y1);

const middleX = (frame: Frame, column: number, span = 1): number =>
  (columnEdge(frame, column) + columnEdge(frame, column + span)) / 2;
const middleY = (frame: Frame, row: number): number => (rowEdge(frame, row) + rowEdge(frame, row + 1)) / 2;
const isFilled = (cell: Cell): boolean => cell.phrases.length > 0;

function joinAcross(cells: readonly Cell[]): Cell {
  const first = cells[0]!;
  const last = cells.at(-1)!;
  const columnSpan = last.column + last.columnSpan - first.column;
  return cells.length === 1 ? first : { ...first, columnSpan, phrases: cells.flatMap((cell) => cell.phrases) };
}

/** One cell for each column of a row, or for the columns that a phrase crosses. */
function cellsUnderPhrases(row: number, phrases: readonly Phrase[], columnCount: number): Cell[] {
  const cells = Array.from(
    { length: columnCount },
    (_, column): Cell => ({ row, column, rowSpan: 1, columnSpan: 1, phrases: [] }),
  );
  const crossed = new Set<number>();
  for (const phrase of phrases) {
    cells[phrase.first]!.phrases.push(phrase);
    for (let column = phrase.first + 1; column <= phrase.last; column++) crossed.add(column);
  }
  return runsOf(cells, (cell) => crossed.has(cell.column)).map(joinAcross);
}

/** Where walls are left out of a row, the room between those that remain is one cell, unless it holds several texts. */
function spanRooms(frame: Frame, cells: Cell[]): Cell[] {
  const y = middleY(frame, cells[0]!.row);
  return runsOf(cells, (cell) => !isDrawnAt(frame.columnCuts[cell.column - 1]!, y)).flatMap((room) => {
    const filled = room.filter(isFilled);
    const wallsLeftOut = room.slice(1).every((cell) => frame.columnCuts[cell.column - 1]!.drawn.length > 0);
    const joins = cells[0]!.row < frame.headerRows ? filled.length === 1 : filled.length === 1 && wallsLeftOut;
    return joins || (filled.length === 0 && wallsLeftOut) ? [joinAcross(room)] : room;
  });
}

/** A heading spans the columns that the short rule under it spans. */
function spanRules(frame: Frame, cells: Cell[], rule: Cut): Cell[] {
  const ruleUnder = (cell: Cell) => segmentOver(rule.drawn, middleX(frame, cell.column, cell.columnSpan));
  return runsOf(
    cells,
    (cell, [first]) => ruleUnder(cell) !== undefined && ruleUnder(cell) === ruleUnder(first!),
  ).flatMap((run) => (run.filter(isFilled).length === 1 && run[0]!.column > 0 ? [joinAcross(run)] : run));
}

/** A heading spans the empty cells beside it, as far as it stays centred over them. */
function spanCentred(frame: Frame, cells: Cell[]): Cell[] {
  const spanned: Cell[] = [];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index]!;
    if (!isFilled(cell) || cell.column === 0) {
      spanned.push(cell);
      continue;
    }
    const center = centerX(boundsOf(cell.phrases));
    const nextText = cells.findIndex((other, at) => at > index && isFilled(other));
    const limit = nextText < 0 ? Infinity : (center + centerX(boundsOf(cells[nextText]!.phrases))) / 2;
    const run = [cell];
    for (;;) {
      const left = spanned.at(-1);
      const right = cells[index + 1];
      const toLeft = left && !isFilled(left) && left.column > 0 ? center - middleX(frame, left.column) : Infinity;
      const toRight =
        right && !isFilled(right) && middleX(frame, right.column) < limit
          ? middleX(frame, right.column) - center
          : Infinity;
      const width = columnEdge(frame, cell.column + 1) - columnEdge(frame, cell.column);
      if (!(Math.abs(toLeft - toRight) < width / 2)) break;
      run.unshift(spanned.pop()!);
      run.push(cells[++index]!);
    }
    spanned.push(joinAcross(run));
  }
  return spanned;
}

function spanColumns(frame: Frame, row: number, phrases: readonly Phrase[]): Cell[] {
  const cells = cellsUnderPhrases(row, phrases, frame.columnCuts.length + 1);
  if (frame.walled) return spanRooms(frame, cells);
  if (row >= frame.headerRows - 1) return cells;
  return spanCentred(frame, spanRules(frame, cells, frame.rowCuts[row]!));
}

/** Whether `cell` is more of `above`, which has the same columns and no rule under it. */
function continuesDown(frame: Frame, above: Cell, cell: Cell, wrapping: Wrapping): boolean {
  const cut = frame.rowCuts[cell.row - 1]!;
  if (cell.row === frame.headerRows && cut.drawn.length === 0) return false;
  if (cell.row < frame.headerRows) return cell.columnSpan === 1 || isFilled(above) === isFilled(cell);
  const columns = Array.from({ length: frame.columnCuts.length + 1 }, (_, column) => middleX(frame, column));
  const ruleLeftOut = frame.walled
    ? cut.drawn.length > 0
    : cell.column === 0 && share(columns, (x) => isDrawnAt(cut, x)) >= 0.5;
  if (!ruleLeftOut) return false;
  if (!isFilled(above) || !isFilled(cell)) return frame.walled || isFilled(above);
  return wrapping.parting(above.phrases.at(-1)!, cell.phrases[0]!) < (frame.walled ? 1 : 0);
}

/** Cells that cover every place of the grid once, row by row. */
export function tileCells(frame: Frame, tiers: readonly Tier<Phrase>[], wrapping: Wrapping): Cell[] {
  const rows = Array.from({ length: frame.rowCuts.length + 1 }, (): Phrase[] => []);
  for (const tier of tiers) for (const phrase of tier.items) rows[laneAt(frame.rowCuts, middleOf(tier))]!.push(phrase);
  const cells: Cell[] = [];
  const lastIn: Cell[] = [];
  for (const [row, phrases] of rows.entries()) {
    for (const cell of spanColumns(frame, row, phrases)) {
      const above = lastIn[cell.column];
      const open =
        above?.columnSpan === cell.columnSpan &&
        above.row + above.rowSpan === row &&
        !isDrawnAt(frame.rowCuts[row - 1]!, middleX(frame, cell.column, cell.columnSpan));
      if (open && continuesDown(frame, above, cell, wrapping)) {
        above.rowSpan++;
        for (const phrase of cell.phrases) above.phrases.push(phrase);
      } else {
        cells.push(cell);
        lastIn[cell.column] = cell;
      }
    }
  }
  return cells;
}
