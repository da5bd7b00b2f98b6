import type { CellRange, TableGrid } from '@pdfx/core';

/** Gives the content of a cell, ready for a pipe table or for HTML. */
export type CellWriter = (cell: CellRange, html: boolean) => string;

export function rowsOf(grid: TableGrid): CellRange[][] {
  const rows = Array.from({ length: grid.rows }, (): CellRange[] => []);
  for (const cell of grid.cells) rows[cell.row]!.push(cell);
  return rows;
}

export const pipeRow = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

export const pipeHeader = (cells: readonly string[]): string => `${pipeRow(cells)}\n${pipeRow(cells.map(() => '---'))}`;

function pipeTable(grid: TableGrid, write: CellWriter): string {
  const rows = rowsOf(grid).map((row) => row.map((cell) => write(cell, false)));
  const header = grid.headerRows > 0 ? rows.shift()! : Array(grid.columns).fill('');
  return [pipeHeader(header), ...rows.map(pipeRow)].join('\n');
}

function htmlTable(grid: TableGrid, write: CellWriter): string {
  const span = (name: string, count: number): string => (count > 1 ? ` ${name}="${count}"` : '');
  const htmlCell = (cell: CellRange): string => {
    const tag = cell.row < grid.headerRows ? 'th' : 'td';
    return `<${tag}${span('colspan', cell.columnSpan)}${span('rowspan', cell.rowSpan)}>${write(cell, true)}</${tag}>`;
  };
  return ['<table>', ...rowsOf(grid).map((row) => `<tr>${row.map(htmlCell).join('')}</tr>`), '</table>'].join('\n');
}

export function writeTable(grid: TableGrid, write: CellWriter): string {
  const spans = grid.cells.some((cell) => cell.rowSpan > 1 || cell.columnSpan > 1);
  return spans ? htmlTable(grid, write) : pipeTable(grid, write);
}
