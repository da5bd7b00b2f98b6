import { boundsOf, centerX, firstIndex, gather } from '@pdfx/core/internal';
import { runsOf } from '../lists.ts';
import { segmentOver } from '../rulings/segments.ts';
import type { Phrase } from '../text/phrases.ts';
import { type Cut, isDrawnAt } from './cuts.ts';
import { type Cell, columnEdge, type Frame, isFilled, middleX, middleY } from './frame.ts';

/** The share of their width by which a heading may be off the middle of its columns. */
const CENTRED = 0.08;

function joinAcross(cells: readonly Cell[]): Cell {
  const first = cells[0]!;
  const { row, column, rowSpan } = first;
  const last = cells.at(-1)!;
  const columnSpan = last.column + last.columnSpan - column;
  return cells.length === 1
    ? first
    : { row, column, rowSpan, columnSpan, phrases: gather(cells, (cell) => cell.phrases) };
}

/** One cell for each column of a row, or for the columns that a phrase crosses. */
function cellsUnderPhrases(row: number, phrases: readonly Phrase[], columnCount: number): Cell[] {
  const cells: Cell[] = [];
  for (let column = 0; column < columnCount; column++)
    cells.push({ row, column, rowSpan: 1, columnSpan: 1, phrases: [] });
  const crossed = new Set<number>();
  for (const phrase of phrases) {
    cells[phrase.first]!.phrases.push(phrase);
    for (let column = phrase.first + 1; column <= phrase.last; column++) crossed.add(column);
  }
  if (crossed.size === 0) return cells;
  return runsOf(cells, (cell) => crossed.has(cell.column)).map(joinAcross);
}

/** Where walls are left out of a row, the room between those that remain is one cell, unless it holds several texts. */
function spanRooms(frame: Frame, cells: Cell[]): Cell[] {
  const y = middleY(frame, cells[0]!.row);
  const rooms = runsOf(cells, (cell) => !isDrawnAt(frame.columnCuts[cell.column - 1]!, y));
  if (rooms.length === cells.length) return cells;
  return gather(rooms, (room) => {
    const filled = room.filter(isFilled);
    const wallsLeftOut = room.slice(1).every((cell) => frame.columnCuts[cell.column - 1]!.drawn.length > 0);
    const joins = cells[0]!.row < frame.headerRows ? filled.length === 1 : filled.length === 1 && wallsLeftOut;
    return joins || (filled.length === 0 && wallsLeftOut) ? [joinAcross(room)] : room;
  });
}

/** A heading spans the columns that the short rule under it spans. */
function spanRules(frame: Frame, cells: Cell[], rule: Cut): Cell[] {
  const ruleUnder = (cell: Cell) => segmentOver(rule.drawn, middleX(frame, cell.column, cell.columnSpan));
  return runsOf(cells, (cell, first) => ruleUnder(cell) !== undefined && ruleUnder(cell) === ruleUnder(first)).flatMap(
    (run) => (run.filter(isFilled).length === 1 && run[0]!.column > 0 ? [joinAcross(run)] : run),
  );
}

/** Each heading with the empty cells that are nearer to it than to the next heading. */
function surroundings(frame: Frame, cells: readonly Cell[]): Cell[][] {
  const centers = cells.filter(isFilled).map((cell) => centerX(boundsOf(cell.phrases)));
  const borders = centers.slice(1).map((center, left) => (center + centers[left]!) / 2);
  const nearest = (cell: Cell): number =>
    cell.column === 0 ? -1 : firstIndex(borders, (x) => x > middleX(frame, cell.column, cell.columnSpan));
  const stub = Number(isFilled(cells[0]!));
  borders.splice(0, stub);
  return runsOf(cells, (cell, first) => nearest(cell) === nearest(first));
}

/** A heading spans the empty cells beside it, as far as it stays centred over them. */
function spanCentred(frame: Frame, run: Cell[]): Cell[] {
  const at = run.findIndex(isFilled);
  if (at < 0 || run.findLastIndex(isFilled) > at) return run;
  const center = centerX(boundsOf(run[at]!.phrases));
  for (let from = 0, to = run.length - 1; from <= at && to >= at; ) {
    const x0 = columnEdge(frame, run[from]!.column);
    const x1 = columnEdge(frame, run[to]!.column + run[to]!.columnSpan);
    const offset = (x0 + x1) / 2 - center;
    if (Math.abs(offset) <= CENTRED * (x1 - x0))
      return run.toSpliced(from, to + 1 - from, joinAcross(run.slice(from, to + 1)));
    if (offset > 0) to--;
    else from++;
  }
  return run;
}

/** The cells of a row, from left to right. */
export function spanColumns(frame: Frame, row: number, phrases: readonly Phrase[]): Cell[] {
  const cells = cellsUnderPhrases(row, phrases, frame.columnCuts.length + 1);
  if (frame.walled) return spanRooms(frame, cells);
  const headsRows = row >= frame.headerRows && phrases.every(({ first, last }) => first > 0 && first < last);
  if (headsRows) return [cells[0]!, ...spanCentred(frame, cells.slice(1))];
  if (row >= frame.headerRows - 1) return cells;
  const rule = frame.rowCuts[row]!;
  const ruled = spanRules(frame, cells, rule);
  if (rule.drawn.length > 1) return ruled;
  return surroundings(frame, ruled).flatMap((run) => spanCentred(frame, run));
}
