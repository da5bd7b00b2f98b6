import { matchAt } from '@pdfx/languages';
import type { Wording } from '../language/vocabulary.ts';
import { plain } from '../text/view.ts';
import type { Span } from '../types.ts';
import { type Label, labelOf } from './headers.ts';
import { lineEnd, type Row, rowAt, withoutProseBorders } from './rows.ts';

export interface Table {
  delimiter: string;
  /** The count of cells in its header. */
  width: number;
  /** By column. */
  labels: (Label | undefined)[];
}

export interface TableRow extends Row {
  table: Table;
  isHeader: boolean;
  /** It follows something that is no row, or has another count of cells than its header. */
  isOdd: boolean;
}

const DELIMITERS = ['\t', '|', ';', ','];
/** In lines: a blank row, a remark and the title of a section can stand between a header and its first row. */
const LOOK_AHEAD = 5;
const BLANK_LINES = /(?:[ \t\ufeff]*[\r\n])*\ufeff?/y;
const MARKDOWN_RULE = /^[\s|:]*-[\s|:-]*$/;
const VALUE = /\d{5}|\d[/.-]\d\d?[/.-]\d\d|\w@\w/;
const WORD_AND_SPACE = /\p{L}{2} /u;
/** The number or bullet of a paragraph, or the label of a field. */
const STARTS_NO_TABLE = /^(?:\(?(?:[\d.]{1,8}|[a-z]|[ivx]{1,4})[.)]|(?!\d{4}$)\d[\d.]*|[-*•])$|:$/i;
const ENDS_A_SENTENCE = /\w{4}(?:\.| ?[;!])$/;
const SENTENCE = /^.{49}|(?: \S+){6}/s;
/** More words than the name of a field has. */
const PHRASE = /(?: \S+){4}/;
const AMOUNT = /\d,\d{2,3}\b/;
const AMOUNT_IN_PROSE = /[a-z] [$€£]?\d{1,3},\d{2,3}\b/i;

const contentOf = (text: string, { start, end }: Span): string => plain(text.slice(start, end));
const isFilled = ({ start, end }: Span): boolean => end > start;
const countOf = (labels: Table['labels']): number => labels.filter(Boolean).length;

/** The first line from an offset on that is not blank. */
function lineFrom(text: string, offset: number): Span | undefined {
  const start = offset + matchAt(BLANK_LINES, text, offset)![0].length;
  return start < text.length ? { start, end: lineEnd(text, start) } : undefined;
}

function linesAfter(text: string, { end }: Span): Span[] {
  const lines: Span[] = [];
  for (let line = lineFrom(text, end); line && lines.length < LOOK_AHEAD; line = lineFrom(text, line.end))
    lines.push(line);
  return lines;
}

/** A row of the table: with the header's count of cells if some reading gives that, or else the nearest. */
function rowOf(text: string, line: Span, { delimiter, width }: Omit<Table, 'labels'>): Row {
  const row = rowAt(text, line, delimiter);
  if (row.cells.length === width) return row;
  const isPadded = row.cells.length > width && !row.cells.slice(width).some(isFilled);
  if (isPadded) return { ...row, cells: row.cells.slice(0, width) };
  const joined = withoutProseBorders(text, row);
  return joined.cells.length === 1 && Math.abs(row.cells.length - width) === 1 && width > 3 ? row : joined;
}

const isValue = (content: string): boolean => VALUE.test(content) && !WORD_AND_SPACE.test(content);

/** Columns can be headed by dates, which shows when a label before them has no value of its own. */
function mayBeHeader(text: string, { cells }: Row, wording: Wording): boolean {
  const contents = cells.filter(isFilled).map((cell) => contentOf(text, cell));
  if (contents.length < 2 || STARTS_NO_TABLE.test(contents[0]!)) return false;
  const firstValue = contents.findIndex(isValue);
  if (firstValue < 0) return true;
  const labels = contents
    .slice(0, firstValue)
    .map((content) => (PHRASE.test(content) ? undefined : labelOf(content, wording)));
  const isSure = (column: number): boolean => labels[column]?.isRole === false;
  return labels.some(
    (label, column) =>
      isSure(column) && (isSure(column + 1) || (label!.fills === 'PERSON' && column === firstValue - 1)),
  );
}

/** The table that a row heads, if rows follow it. The fewer labels it has, the more it must look like a header. */
function tableUnder(
  text: string,
  header: Row,
  delimiter: string,
  minLabels: number,
  wording: Wording,
): Table | undefined {
  if (!mayBeHeader(text, header, wording)) return;
  const contents = header.cells.map((cell) => contentOf(text, cell));
  const sentences = contents.filter((content) => SENTENCE.test(content)).length;
  const isSpaced = minLabels > 0;
  if (2 * sentences > contents.length || (isSpaced && ENDS_A_SENTENCE.test(contents.at(-1)!))) return;
  const table = { delimiter, width: contents.length, labels: contents.map((content) => labelOf(content, wording)) };
  const labels = countOf(table.labels.filter((_, column) => !(isSpaced && PHRASE.test(contents[column]!))));
  if (labels < minLabels || (labels === 0 && sentences > 0)) return;
  if (labels < 2 && delimiter === ',' && AMOUNT.test(contentOf(text, header))) return;
  const below = linesAfter(text, header).map((line) => rowOf(text, line, table).cells);
  const fits = ({ length }: Span[]): boolean =>
    isSpaced ? length === table.width : length >= Math.max(2, table.width / 2);
  if (!below.slice(0, labels > 0 ? LOOK_AHEAD : 1).some(fits)) return;
  // "Name, …" over "Passport, …": the labels run down the side.
  const isSideways =
    labels === 1 &&
    table.labels[0] &&
    below.some(([first, second]) => second && labelOf(contentOf(text, first!), wording)?.isRole === false);
  return isSideways ? { ...table, labels: [] } : table;
}

function headerAt(text: string, line: Span, wording: Wording): TableRow | undefined {
  const written = text.slice(line.start, line.end);
  let best: TableRow | undefined;
  for (const delimiter of DELIMITERS.filter((candidate) => written.includes(candidate))) {
    const row = rowAt(text, line, delimiter);
    const joined = withoutProseBorders(text, row);
    for (const header of joined.cells.length < row.cells.length ? [joined, row] : [joined]) {
      const table = tableUnder(text, header, delimiter, header === joined ? 0 : 2, wording);
      if (table && (!best || countOf(table.labels) > countOf(best.table.labels)))
        best = { ...header, table, isHeader: true, isOdd: false };
    }
  }
  return best;
}

/** A text that is one column: a label, and short lines under it. */
function columnAt(text: string, line: Span, wording: Wording): TableRow | undefined {
  const header = rowAt(text, line, '\t');
  const label =
    header.cells.length === 1 &&
    /^[^,;|]{1,32}$/.test(contentOf(text, line)) &&
    labelOf(contentOf(text, line), wording);
  if (!label || label.isRole || !(label.fills || label.isPersonal)) return;
  const below = linesAfter(text, line).map((next) => contentOf(text, next));
  if (below.length < 2 || below.some((content) => SENTENCE.test(content) || /[:;|\t]|,\S/.test(content))) return;
  return { ...header, table: { delimiter: '\t', width: 1, labels: [label] }, isHeader: true, isOdd: false };
}

/** Whether a header starts a new table, or is only a row of the present one that holds a word such as "Tenant". */
function replaces(text: string, header: TableRow, present: TableRow, afterGap: boolean): boolean {
  const [labels, old] = [header.table.labels, present.table.labels];
  if (countOf(old) === 0) return afterGap || countOf(labels) > 0;
  const [next] = linesAfter(text, header);
  if (MARKDOWN_RULE.test(contentOf(text, next!))) return true;
  const sure = labels.filter((label) => label && !label.isRole).length;
  const isWider = header.cells.filter(isFilled).length > present.cells.filter(isFilled).length;
  const isOther = header.table.width !== present.table.width || header.table.delimiter !== present.table.delimiter;
  if (sure > 1 || old.every((label, column) => !label || labels[column])) return true;
  if (sure === 1) return afterGap || isWider;
  return afterGap && isOther && rowOf(text, next!, header.table).cells.length === header.table.width;
}

/** It has the commas of a sentence or of an amount, and too few cells for that to be chance. */
function isProse(text: string, row: Row, { width, delimiter }: Table): boolean {
  if (row.cells.length > 3 && row.cells.length >= width) return false;
  const written = contentOf(text, row);
  const isSentence = withoutProseBorders(text, row).cells.length === 1 && /[.!?]$/.test(written);
  return isSentence || (delimiter === ',' && AMOUNT_IN_PROSE.test(written));
}

function asRowOf(text: string, row: Row, table: Table, afterGap: boolean): TableRow | undefined {
  const { length } = row.cells;
  if (table.width === 1 ? SENTENCE.test(contentOf(text, row)) : length < 2) return;
  if (afterGap && isProse(text, row, table)) return;
  return { table, isHeader: false, isOdd: afterGap || length !== table.width, ...row };
}

/**
 * The rows of the CSV, TSV and Markdown tables of a text. A header with labels holds until the next header, whatever
 * stands between its rows.
 */
export function* findRows(text: string, wording: Wording): Generator<TableRow> {
  let header: TableRow | undefined;
  let lastEnd = 0;
  let line = lineFrom(text, 0);
  for (let isFirst = true; line; isFirst = false) {
    const afterGap = line.start - lastEnd > '\r\n'.length || text.slice(lastEnd, line.start) === '\n\n';
    const row = header && rowOf(text, line, header.table);
    const isData = row && row.cells.length > 1 && !mayBeHeader(text, row, wording);
    let found = isData
      ? undefined
      : (headerAt(text, line, wording) ?? (isFirst ? columnAt(text, line, wording) : undefined));
    if (found && (!header || replaces(text, found, header, afterGap))) header = found;
    else found = row && asRowOf(text, row, header!.table, afterGap);
    if (found) {
      yield found;
      lastEnd = found.end;
    } else if (header && (header.table.width === 1 || countOf(header.table.labels) === 0)) header = undefined;
    line = lineFrom(text, (found ?? line).end);
  }
}
