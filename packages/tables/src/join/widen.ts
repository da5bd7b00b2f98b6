import { boundsOf, type CellRange, centerX, lineBoxes, sliceText, TextBuilder, widthOf } from '@pdfx/core/internal';
import type { TableBlock } from './parts.ts';

/** Points. How far text may stick out of the column that it stands in on another page. */
const OVERHANG = 3;

const boxOf = ({ table }: TableBlock) => boundsOf(table.cells.map(({ box }) => box));

/** For each column of `part`, the one of `last` that holds all its text; undefined unless each has its own. */
function placesIn(columns: readonly CellRange[], part: TableBlock, shift: number): number[] | undefined {
  const places: number[] = [];
  for (let column = 0; column < part.table.columns; column++) {
    const cells = part.table.cells.filter(
      (cell) => cell.column === column && cell.columnSpan === 1 && cell.end > cell.start,
    );
    const text = boundsOf(cells.flatMap(({ start, end }) => lineBoxes(part, start, end)));
    const place = columns.find(
      ({ box }) => box.x0 - OVERHANG <= text.x0 + shift && box.x1 + OVERHANG >= text.x1 + shift,
    );
    if (cells.length === 0 || !place || place.column <= (places.at(-1) ?? -1)) return undefined;
    places.push(place.column);
  }
  return places;
}

/** A column with no text on a page leaves no trace in that part of its table. This gives it back, from the part before. */
export function withColumnsOf(last: TableBlock, part: TableBlock): TableBlock {
  if (part.page !== last.page + 1 || part.table.columns >= last.table.columns) return part;
  if (part.table.cells.some(({ columnSpan }) => columnSpan > 1)) return part;
  const columns = Array.from({ length: last.table.columns }, (_, column) =>
    last.table.cells.findLast((cell) => cell.column === column && cell.columnSpan === 1),
  ).filter((cell) => cell !== undefined);
  // Facing pages have different margins, and the frame of a ruled table shows by how much.
  const [before, here] = [boxOf(last), boxOf(part)];
  const shift = Math.abs(widthOf(before) - widthOf(here)) < OVERHANG ? centerX(before) - centerX(here) : 0;
  const places = columns.length === last.table.columns ? placesIn(columns, part, shift) : undefined;
  if (!places) return part;
  const rows = Array.from({ length: part.table.rows }, (): CellRange[] => []);
  for (const cell of part.table.cells) rows[cell.row]!.push(cell);
  const builder = new TextBuilder();
  const cells: CellRange[] = [];
  for (const [row, own] of rows.entries()) {
    for (const {
      column,
      box: { x0, x1 },
    } of columns) {
      const cell = own.find((each) => places[each.column] === column);
      // A cell from a row above covers the place.
      if (!cell && places.includes(column)) continue;
      if (cells.length > 0) builder.separator(cells.at(-1)!.row === row ? '\t' : '\n');
      const start = builder.length;
      if (cell) builder.copy(sliceText(part, cell.start, cell.end));
      const box = { ...(cell ?? own[0] ?? cells.at(-1)!).box, x0: x0 - shift, x1: x1 - shift };
      cells.push({ row, column, rowSpan: cell?.rowSpan ?? 1, columnSpan: 1, start, end: builder.length, box });
    }
  }
  return { ...part, ...builder.build(), table: { ...part.table, columns: columns.length, cells } };
}
