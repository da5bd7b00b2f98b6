import { extended } from '../lists.ts';
import type { TableGrid } from '../model/block.ts';
import type { Table } from '../model/structure.ts';

/** A spanning cell's text stands once in `rows`, and in `headers` above each column that it covers. */
export function deriveTable(text: string, grid: TableGrid): Table {
  const cells = grid.cells.map(({ start, end, ...cell }) =>
    extended(cell, { text: text.slice(start, end), page: cell.box.page }),
  );
  const headers: string[] = grid.headerRows > 0 ? Array(grid.columns).fill('') : [];
  const rows = Array.from({ length: grid.rows - grid.headerRows }, (): string[] => Array(grid.columns).fill(''));
  for (const cell of cells) {
    if (cell.row >= grid.headerRows) rows[cell.row - grid.headerRows]![cell.column] = cell.text;
    else {
      for (let column = cell.column; column < cell.column + cell.columnSpan; column++) {
        headers[column] = `${headers[column]} ${cell.text}`.trim();
      }
    }
  }
  return { page: cells[0]!.page, endPage: cells.at(-1)!.page, headers, rows, cells };
}
