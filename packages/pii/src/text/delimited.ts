import type { Span } from '../types.ts';
import { type Cell, type Grid, labelOf, MAX_HEADER_LENGTH, readColumns } from './columns.ts';
import { Transcript } from './transcript.ts';

/** A line, or as much of one as a row can be. A quoted cell can hold line ends. */
const LINE = /(?:(?<![^,;\n])"[^"]{0,500}"|.){1,4000}/g;
/** Cells between tabs, bars, semicolons or commas. With a space after it, a comma is more often prose. */
const DIALECTS = [
  { cell: /([^\t]*)(?:\t|$)/gy, minLabels: 0 },
  { cell: /([^|]*)(?:\||$)/gy, minLabels: 0 },
  { cell: /("[^"]*"|(?:[^;]|; )*)(?:;|$)/gy, minLabels: 0 },
  { cell: /("[^"]*"|(?:[^,]|, )*)(?:,|$)/gy, minLabels: 0 },
  { cell: /( *"[^"]*"|(?:[^,;]|,(?! ))*)(?:[,;] |$)/gy, minLabels: 2 },
];
const NUMBER_OR_SENTENCE = /^\d|(?: \S+){6}/;
/** A title and a group of headers can stand above the row of labels. */
const MAX_HEADER_ROWS = 4;

function cellsOfLine(text: string, line: Span, pattern: RegExp, row: number): Cell[] {
  const cells: Cell[] = [];
  for (const { index, 0: whole, 1: cell } of text.slice(line.start, line.end).matchAll(pattern)) {
    const [, margin, value] = /^([\s"]*)(.*[^\s"])?/s.exec(cell!)!;
    const start = line.start + index + margin!.length;
    cells.push({ row, column: cells.length, columnSpan: 1, start, end: start + (value?.length ?? 0) });
    if (whole === cell) break;
  }
  return cells;
}

const labelCount = (text: string, row: readonly Cell[]): number =>
  row.filter(({ start, end }) => labelOf(text.slice(start, end))).length;

/** The rows of the table that starts at the line `first`: the lines after it that have no more cells than it has. */
function rowsFrom(text: string, lines: readonly Span[], first: number): Cell[][] {
  const canBeHeader = ({ start, end }: Span): boolean =>
    end - start <= MAX_HEADER_LENGTH && !NUMBER_OR_SENTENCE.test(text.slice(start, end));
  for (const { cell, minLabels } of DIALECTS) {
    const header = cellsOfLine(text, lines[first]!, cell, 0);
    if (header.length < 2 || !header.every(canBeHeader) || (minLabels && labelCount(text, header) < minLabels))
      continue;
    const rows = [header];
    for (let line = lines[first + 1]; line; line = lines[first + rows.length]) {
      const cells = cellsOfLine(text, line, cell, rows.length);
      if (cells.length < Math.max(2, header.length / 2) || cells.length > header.length) break;
      rows.push(cells);
    }
    if (rows.length > 1) return rows;
  }
  return [];
}

function gridOf(text: string, rows: readonly Cell[][]): Grid {
  const counts = rows.slice(0, MAX_HEADER_ROWS).map((row) => labelCount(text, row));
  return { headerRows: counts.indexOf(Math.max(...counts)) + 1, cells: rows.flat() };
}

/** A text as it is searched: in its CSV and Markdown tables, no value runs over a border, and headers label cells. */
export function transcribeText(text: string): Transcript {
  const lines = [...text.matchAll(LINE)]
    .filter(([line]) => line.trim())
    .map(({ index, 0: line }) => ({ start: index, end: index + line.length }));
  const grids: Grid[] = [];
  for (let first = 0; first < lines.length; ) {
    const rows = rowsFrom(text, lines, first);
    if (rows.length > 0) grids.push(gridOf(text, rows));
    first += Math.max(1, rows.length);
  }
  const transcript = new Transcript([text]);
  let kept = 0;
  for (const { column, start, end } of grids.flatMap(({ cells }) => cells)) {
    if (column === 0) transcript.quote(0, kept, start);
    else transcript.note('\t');
    transcript.quote(0, start, end);
    kept = end;
  }
  transcript.quote(0, kept);
  transcript.close();
  for (const grid of grids) readColumns(transcript, 0, grid);
  return transcript;
}
