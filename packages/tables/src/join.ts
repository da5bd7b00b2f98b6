import {
  type Block,
  type CellRange,
  isBody,
  type TableGrid,
  TextBuilder,
  WordFlag,
  widthOf,
  wordAt,
  wordFlags,
} from '@pdfx/core';
import { startsInLowerCase } from '@pdfx/layout';
import { count, runsOf, share } from './lists.ts';
import { isQuantity, isValue } from './text/tokens.ts';

type TableBlock = Block & { table: TableGrid };

/** A cell of a joined table, with the one or more pieces of its text. */
interface JoinedCell extends CellRange {
  pieces: { block: Block; start: number; end: number }[];
}

/** The share of a table's width by which a column's width may differ on the next page. */
const WIDTH_TOLERANCE = 0.1;
const CONTINUED = /\b(?:continued|cont['’]?d|suite)\b|تابع/i;

const isTable = (block: Block): block is TableBlock => block.table !== undefined;
const textOf = (block: Block, { start, end }: CellRange): string => block.text.slice(start, end);
const rowOf = ({ table }: TableBlock, row: number): CellRange[] => table.cells.filter((cell) => cell.row === row);

function headerText(block: TableBlock, rows: number): string {
  const last = block.table.cells.findLast((cell) => cell.row < rows);
  return block.text
    .slice(0, last?.end ?? 0)
    .replace(/\s+/g, '')
    .toLowerCase();
}

/** The number of rows at the top of `part` that repeat the top of `first`. */
function repeatedRows(first: TableBlock, part: TableBlock): number {
  const rows = Math.max(1, first.table.headerRows);
  return headerText(first, rows) === headerText(part, rows) ? rows : 0;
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

function continues(parts: readonly TableBlock[], part: TableBlock): boolean {
  const last = parts.at(-1)!;
  if (part.page !== last.page + 1 || part.table.columns !== last.table.columns) return false;
  if (repeatedRows(parts[0]!, part) > 0) return true;
  const shares = columnShares(last);
  return (
    columnShares(part).every((each, column) => Math.abs(each - shares[column]!) <= WIDTH_TOLERANCE) &&
    !hasOwnHeader(last, part)
  );
}

/** Whether the cells at the top of a page are the rest of the row that the page before ends with. */
function endsSplitRow(above: readonly JoinedCell[], part: TableBlock, row: readonly CellRange[]): boolean {
  if (
    above.length !== row.length ||
    row.some((cell, index) => cell.rowSpan > 1 || cell.column !== above[index]!.column)
  )
    return false;
  const texts = row.map((cell) => textOf(part, cell));
  const textsAbove = above.map(({ pieces }) =>
    pieces.map(({ block, start, end }) => block.text.slice(start, end)).join(' '),
  );
  const unfinished = (text: string, index: number): boolean => text !== '' && /[^.;!?؟]$/.test(textsAbove[index]!);
  const fewer = count(texts, Boolean) < count(textsAbove, Boolean);
  if (texts.some(isValue) || !texts.some(unfinished)) return false;
  if (texts[0] === '' && textsAbove[0] !== '') return fewer;
  return startsInLowerCase(texts[0]!) && !startsInLowerCase(textsAbove[0]!);
}

function joinCells(parts: readonly TableBlock[]): { cells: JoinedCell[]; rows: number } {
  const cells: JoinedCell[] = [];
  let rows = 0;
  let lastRow: JoinedCell[] = [];
  for (const [index, block] of parts.entries()) {
    let skipped = index > 0 ? repeatedRows(parts[0]!, block) : 0;
    const top = rowOf(block, skipped);
    if (index > 0 && top.length > 0 && endsSplitRow(lastRow, block, top)) {
      for (const [at, { start, end }] of top.entries())
        if (end > start) lastRow[at]!.pieces.push({ block, start, end });
      skipped++;
    }
    const added = block.table.cells
      .filter((cell) => cell.row >= skipped)
      .map((cell) => ({
        ...cell,
        row: cell.row - skipped + rows,
        pieces: cell.end > cell.start ? [{ block, start: cell.start, end: cell.end }] : [],
      }));
    rows += block.table.rows - skipped;
    for (const cell of added) cells.push(cell);
    if (added.length > 0)
      lastRow = added.filter((cell) => cell.row + cell.rowSpan === rows).sort((a, b) => a.column - b.column);
  }
  return { cells, rows };
}

function joinParts(parts: readonly TableBlock[]): Block {
  const joined = joinCells(parts);
  const builder = new TextBuilder();
  const cells = joined.cells.map(({ pieces, ...cell }, index) => {
    if (index > 0) builder.separator(joined.cells[index - 1]!.row === cell.row ? '\t' : '\n');
    const start = builder.length;
    for (const piece of pieces) {
      if (builder.length > start) builder.separator(' ');
      builder.copy(piece.block, piece.start, piece.end);
    }
    return { ...cell, start, end: builder.length };
  });
  const first = parts[0]!;
  return { ...first, ...builder.build(), table: { ...first.table, rows: joined.rows, cells } };
}

/** What may stand between the parts of one table. */
const isBetweenParts = (block: Block): boolean =>
  !isBody(block) ||
  block.kind === 'footnote' ||
  (block.text.length < 200 && !block.table && CONTINUED.test(block.text));

/** Joins tables that run over pages. What stood between the parts follows the table. */
export function joinTables(blocks: Block[]): Block[] {
  if (count(blocks, isTable) < 2) return blocks;
  let parts: TableBlock[] = [];
  const runs = runsOf(blocks, (block, first, last) => {
    if (last === first) parts = isTable(first) ? [first] : [];
    if (parts.length === 0) return false;
    if (!isTable(block)) return isBetweenParts(block);
    return continues(parts, block) && parts.push(block) > 0;
  });
  return runs.flatMap((run) => {
    const tables = run.filter(isTable);
    return tables.length > 1 ? [joinParts(tables), ...run.filter((block) => !isTable(block))] : run;
  });
}
