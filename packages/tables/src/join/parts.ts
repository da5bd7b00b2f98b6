import { type Block, type CellRange, type TableGrid, WordFlag, widthOf, wordAt, wordFlags } from '@pdfx/core/internal';
import { share } from '../lists.ts';
import { isQuantity, isValue } from '../text/tokens.ts';

/** A table, or the part of one that stands on one page. */
export type TableBlock = Block & { table: TableGrid };

/** The share of a table's width by which a column's width may differ on the next page. */
const WIDTH_TOLERANCE = 0.1;

export const isTable = (block: Block): block is TableBlock => block.table !== undefined;
const textOf = (block: Block, { start, end }: CellRange): string => block.text.slice(start, end);
const rowOf = ({ table }: TableBlock, row: number): CellRange[] => table.cells.filter((cell) => cell.row === row);

function headerText(block: TableBlock, rows: number): string {
  const last = block.table.cells.findLast((cell) => cell.row < rows);
  return block.text
    .slice(0, last?.end ?? 0)
    .replace(/\s+/g, '')
    .toLowerCase();
}

/** The number of rows at the top of `part` that repeat the header of `first`. */
export function repeatedRows(first: TableBlock, part: TableBlock): number {
  const rows = first.table.headerRows;
  const endsThere = part.table.cells.every(({ row, rowSpan }) => row >= rows || row + rowSpan <= rows);
  return rows <= part.table.rows && endsThere && headerText(first, rows) === headerText(part, rows) ? rows : 0;
}

/** Each column's share of the width. */
function columnShares({ table }: TableBlock): number[] {
  const widths = new Array<number>(table.columns).fill(0);
  for (const cell of table.cells) if (cell.columnSpan === 1) widths[cell.column] = widthOf(cell.box);
  const total = widths.reduce((a, b) => a + b);
  return widths.map((width) => width / total);
}

const isBold = (block: Block, cells: readonly CellRange[]): boolean =>
  cells.every(({ start, end }) => start === end || wordFlags(block, wordAt(block, start)) & WordFlag.Bold);

/** Whether a part starts with a row that is bold, or has words, where the rows before it are plain or have values. */
function hasOwnHeader(last: TableBlock, part: TableBlock): boolean {
  const top = rowOf(part, 0);
  const above = rowOf(last, last.table.rows - 1);
  const filled = top.filter(({ start, end }) => end > start);
  if (filled.length > 1 && isBold(part, top) && part.table.rows > 1 && !isBold(part, rowOf(part, 1))) return true;
  const worded = new Set(filled.filter((cell) => !isQuantity(textOf(part, cell))).map((cell) => cell.column));
  const values = above.filter((cell) => isValue(textOf(last, cell)));
  return share(values, ({ column }) => worded.has(column)) > 0.5;
}

/** Whether `part` is the next part of a table. */
export function continues(parts: readonly TableBlock[], part: TableBlock): boolean {
  const last = parts.at(-1)!;
  if (part.page !== last.page + 1 || part.table.columns !== last.table.columns) return false;
  if (repeatedRows(parts[0]!, part) > 0) return true;
  const shares = columnShares(last);
  return (
    columnShares(part).every((each, column) => Math.abs(each - shares[column]!) <= WIDTH_TOLERANCE) &&
    !hasOwnHeader(last, part)
  );
}
