import { matchAt } from '@pdfx/languages';
import Papa, { type ParseResult } from 'papaparse';
import type { Span } from '../types.ts';

/** A line of delimited text, or several where a quoted cell holds line ends. */
export interface Row extends Span {
  /** Without their quotes and margins. */
  cells: Span[];
}

/** In characters: four times what a cell of a spreadsheet can hold. A quote that stays open longer is a stray one. */
const MAX_ROW_LENGTH = 131_072;
const REST_OF_LINE = /[^\r\n]*/y;
const NEXT_LINE = /[\r\n]+[^\r\n]*/y;
const IN_MARGIN = /[\s"]/;

export const lineEnd = (text: string, start: number): number => start + matchAt(REST_OF_LINE, text, start)![0].length;

const quoteCount = (text: string): number => text.split('"').length - 1;

function trimmed(text: string, start: number, end: number): Span {
  while (start < end && IN_MARGIN.test(text[start]!)) start++;
  while (end > start && IN_MARGIN.test(text[end - 1]!)) end--;
  return { start, end };
}

/** The row that a span is, unless its quotes are faulty. Without `quoted`, a quote is a character like any other. */
function parse(text: string, { start, end }: Span, delimiter: string, quoted: boolean): Row | undefined {
  const written = text.slice(start, end);
  const parser = new Papa.Parser({ delimiter, newline: '\n', fastMode: quoted ? undefined : true });
  const { data, errors }: ParseResult<string[]> = parser.parse(written, 0, false);
  if (errors.length > 0 || data.length !== 1) return;
  let at = 0;
  const cells = data[0]!.map((value) => {
    const from = at;
    const to = at + value.length + (quoted && written[at] === '"' ? quoteCount(value) + 2 : 0);
    at = written.indexOf(delimiter, to) + delimiter.length;
    return trimmed(text, start + from, start + to);
  });
  return { start, end, cells };
}

/** The line, and those after it up to the one that closes its last quote. */
function toClosingQuote(text: string, line: Span): Span {
  let { end } = line;
  for (let quotes = quoteCount(text.slice(line.start, end)); quotes % 2 === 1; ) {
    const next = matchAt(NEXT_LINE, text, end)?.[0];
    if (!next || end - line.start > MAX_ROW_LENGTH) return line;
    quotes += quoteCount(next);
    end += next.length;
  }
  return { start: line.start, end };
}

/** Two stray quotes would make one cell of all the rows between them. */
function swallowsRows(text: string, row: Row, line: Span, delimiter: string): boolean {
  const lines = text.slice(line.start, row.end).split(/[\r\n]+/);
  return row.cells.length > 2 && lines.every((written) => written.split(delimiter).length >= row.cells.length);
}

/** The row that starts with a line. Whatever is wrong with its quotes, it costs no other row. */
export function rowAt(text: string, line: Span, delimiter: string): Row {
  const written = text.slice(line.start, line.end);
  // A quote opens a cell only straight after the delimiter.
  const spaced = written.includes(`${delimiter} "`) && !written.includes(`${delimiter}"`);
  const separator = spaced && !new RegExp(`[${delimiter}]\\S`).test(written) ? `${delimiter} ` : delimiter;
  const row = parse(text, line, separator, true);
  if (row) return row;
  const longer = parse(text, toClosingQuote(text, line), separator, true);
  return longer && !swallowsRows(text, longer, line, delimiter) ? longer : parse(text, line, delimiter, false)!;
}

/** A comma or a semicolon with a space after it is more often prose than a border. */
export function withoutProseBorders(text: string, row: Row): Row {
  const cells: Span[] = [];
  for (const cell of row.cells) {
    const last = cells.at(-1);
    if (last && /^"? ?[,;]"? $/.test(text.slice(last.end, cell.start))) last.end = cell.end;
    else cells.push({ ...cell });
  }
  return { ...row, cells };
}
