import { type Block, type CellRange, type PlacedText, sliceText, TextBuilder } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { joinText } from '@pdfx/layout/internal';
import { count } from '../lists.ts';
import { isValue } from '../text/tokens.ts';
import { repeatedRows, type TableBlock } from './parts.ts';

interface LooseCell {
  place: CellRange;
  content: PlacedText;
}

function rowsOf(block: TableBlock): LooseCell[][] {
  const rows = Array.from({ length: block.table.rows }, (): LooseCell[] => []);
  for (const place of block.table.cells)
    rows[place.row]!.push({ place, content: sliceText(block, place.start, place.end) });
  return rows;
}

/** Whether the row at the top of a page is the rest of the row that the page before ends with. */
function endsSplitRow(above: readonly LooseCell[], row: readonly LooseCell[]): boolean {
  const fits = ({ place }: LooseCell, index: number): boolean =>
    place.rowSpan === 1 && place.column === above[index]!.place.column;
  if (row.length !== above.length || !row.every(fits)) return false;
  const [before, after] = [above, row].map((cells) => cells.map((cell) => cell.content.text)) as [string[], string[]];
  const goesOn = (text: string, index: number): boolean => text !== '' && /[^.;!?؟]$/.test(before[index]!);
  if (after.some(isValue) || !after.some(goesOn)) return false;
  if (after[0] === '' && before[0] !== '') return count(after, Boolean) < count(before, Boolean);
  return startsInLowerCase(after[0]!) && !startsInLowerCase(before[0]!);
}

function finishRow(above: readonly LooseCell[], rest: readonly LooseCell[]): void {
  for (const [index, { content }] of rest.entries()) {
    const cell = above[index]!;
    if (content.text !== '') cell.content = cell.content.text === '' ? content : joinText(cell.content, content);
  }
}

function joinedRows(parts: readonly TableBlock[]): LooseCell[][] {
  const rows = rowsOf(parts[0]!);
  for (const part of parts.slice(1)) {
    const added = rowsOf(part).slice(repeatedRows(parts[0]!, part));
    if (added[0] && endsSplitRow(rows.at(-1)!, added[0])) finishRow(rows.at(-1)!, added.shift()!);
    for (const row of added) rows.push(row);
  }
  return rows;
}

/** One table from its parts, with the repeated header once and each split row whole. */
export function mergeParts(parts: readonly TableBlock[]): Block {
  const rows = joinedRows(parts);
  const builder = new TextBuilder();
  const cells: CellRange[] = [];
  for (const [row, loose] of rows.entries()) {
    for (const [index, { place, content }] of loose.entries()) {
      if (cells.length > 0) builder.separator(index > 0 ? '\t' : '\n');
      const start = builder.length;
      builder.copy(content);
      cells.push({ ...place, row, start, end: builder.length });
    }
  }
  const first = parts[0]!;
  return { ...first, ...builder.build(), table: { ...first.table, rows: rows.length, cells } };
}
