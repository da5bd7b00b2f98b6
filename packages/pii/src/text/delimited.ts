import type { Span } from '../types.ts';
import { type Cell, MAX_HEADER_LENGTH, readColumns } from './columns.ts';
import { Transcript } from './transcript.ts';

/** A cell between tabs, bars, semicolons or commas. A comma or semicolon with a space after it is prose. */
const CELL_PATTERNS = [
  /([^\t]*)(?:\t|$)/gy,
  /([^|]*)(?:\||$)/gy,
  /("[^"]*"|(?:[^;]|; )*)(?:;|$)/gy,
  /("[^"]*"|(?:[^,]|, )*)(?:,|$)/gy,
];
/** In characters. A longer line is not a row. */
const MAX_ROW_LENGTH = 4000;

function cellsOfLine(text: string, line: Span, pattern: RegExp, row: number): Cell[] {
  const content = text.slice(line.start, line.end);
  const cells: Cell[] = [];
  for (const { index, 0: whole, 1: cell } of content.matchAll(pattern)) {
    const [, margin, value] = /^([\s"]*)(.*[^\s"])?/s.exec(cell!)!;
    const start = line.start + index + margin!.length;
    cells.push({ row, column: cells.length, columnSpan: 1, start, end: start + (value?.length ?? 0) });
    if (whole === cell) break;
  }
  return cells;
}

/** The rows of the table whose header is the line at `first`: all the lines after it that have as many cells. */
function rowsFrom(text: string, lines: readonly Span[], first: number): Cell[][] {
  for (const pattern of CELL_PATTERNS) {
    const header = cellsOfLine(text, lines[first]!, pattern, 0);
    const isLabel = ({ start, end }: Span): boolean =>
      end - start <= MAX_HEADER_LENGTH && !/^\d/.test(text.slice(start, end));
    if (header.length < 2 || !header.every(isLabel)) continue;
    const rows = [header];
    for (let line = lines[first + 1]; line; line = lines[first + rows.length]) {
      const cells = cellsOfLine(text, line, pattern, rows.length);
      if (cells.length !== header.length) break;
      rows.push(cells);
    }
    if (rows.length > 1) return rows;
  }
  return [];
}

/** A text as it is searched: in its CSV and Markdown tables, no value runs over a border, and headers label cells. */
export function transcribeText(text: string): Transcript {
  const lines = [...text.matchAll(/.+/g)]
    .filter(([line]) => line.length <= MAX_ROW_LENGTH)
    .map(({ index, 0: line }) => ({ start: index, end: index + line.length }));
  const transcript = new Transcript([text]);
  const tables: Cell[][] = [];
  let kept = 0;
  for (let first = 0; first < lines.length; ) {
    const rows = rowsFrom(text, lines, first);
    first += Math.max(1, rows.length);
    if (rows.length > 0) tables.push(rows.flat());
    for (const cell of rows.flat()) {
      if (cell.column === 0) transcript.quote(0, kept, cell.start);
      else transcript.note('\t');
      transcript.quote(0, cell.start, cell.end);
      kept = cell.end;
    }
  }
  transcript.quote(0, kept);
  transcript.close();
  for (const cells of tables) readColumns(transcript, 0, { headerRows: 1, cells });
  return transcript;
}
