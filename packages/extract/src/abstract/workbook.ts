import writeXlsxFile from 'write-excel-file/node';
import type { Sheet } from './tables.ts';

/** Characters that a cell can hold, and the widths of a column. */
const MAX_CELL_LENGTH = 32_767;
const WIDTHS = { least: 12, most: 60 };

/** Every cell is typed as text, so none is ever a formula. */
const cellOf = (text: string, isHeader: boolean) => ({
  type: String,
  value: text.slice(0, MAX_CELL_LENGTH),
  format: '@',
  wrap: true,
  alignVertical: 'top' as const,
  ...(isHeader && { fontWeight: 'bold' as const }),
});

function widthOf({ headers, rows }: Sheet, column: number): number {
  const longest = [headers, ...rows].reduce((most, row) => Math.max(most, row[column]!.length), WIDTHS.least);
  return Math.min(WIDTHS.most, longest + 2);
}

export function toWorkbook(sheets: Record<string, Sheet>): Promise<Uint8Array> {
  const pages = Object.entries(sheets).map(([name, sheet]) => ({
    sheet: name,
    data: [sheet.headers, ...sheet.rows].map((row, place) => row.map((text) => cellOf(text, place === 0))),
    columns: sheet.headers.map((_, column) => ({ width: widthOf(sheet, column) })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  }));
  return writeXlsxFile(pages).toBuffer();
}
