import type { FoundTable, Line } from '@pdfx/core';
import { buildLines } from './lines/build.ts';
import type { Region } from './order/piece.ts';
import { type Row, rowsOf } from './paragraphs/row.ts';
import { isRightToLeft } from './text/direction.ts';

/** A stretch of rows that are read from top to bottom. */
export interface TextColumn {
  rows: Row[];
  rightToLeft: boolean;
  /** It starts the first paragraph of the next column. */
  hangs: boolean;
}

function textColumn(lines: Line[], hangs: boolean): TextColumn {
  const rightToLeft = isRightToLeft(lines);
  return { rows: rowsOf(lines, rightToLeft), rightToLeft, hangs };
}

/** A table of parallel texts is read as one column for each text, in which every cell starts a paragraph. */
function parallelColumns(table: FoundTable): TextColumn[] {
  const columns = Array.from({ length: table.columns }, (_, column): TextColumn => {
    const cells = table.cells.filter((cell) => cell.column === column);
    const rightToLeft = isRightToLeft(cells);
    const rows: Row[] = [];
    for (const cell of cells) {
      for (const [index, row] of rowsOf(buildLines(cell.words), rightToLeft, rows.at(-1)).entries()) {
        row.opens = index === 0;
        rows.push(row);
      }
    }
    return { rows, rightToLeft, hangs: false };
  }).filter((column) => column.rows.length > 0);
  return columns[0]?.rightToLeft ? columns.reverse() : columns;
}

/** The text and the tables of the regions, in reading order. */
export function columnsOf(regions: readonly Region[]): (TextColumn | FoundTable)[] {
  const columns: (TextColumn | FoundTable)[] = [];
  for (const { pieces, hangs } of regions) {
    let lines: Line[] = [];
    for (let index = 0; index < pieces.length; index++) {
      const { line, table } = pieces[index]!;
      if (line) lines.push(line);
      else {
        if (lines.length > 0) columns.push(textColumn(lines, false));
        columns.push(...(table!.parallel ? parallelColumns(table!) : [table!]));
        lines = [];
      }
    }
    if (lines.length > 0) columns.push(textColumn(lines, hangs));
  }
  return columns.filter((column) => !isText(column) || column.rows.length > 0);
}

export const isText = (column: TextColumn | FoundTable | undefined): column is TextColumn =>
  column !== undefined && 'hangs' in column;
