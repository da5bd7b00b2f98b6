import type { Wording } from '../language/vocabulary.ts';
import type { Transcript } from '../text/transcript.ts';
import { plain } from '../text/view.ts';
import type { Span } from '../types.ts';
import { type Label, labelOf } from './headers.ts';

export interface Cell extends Span {
  row: number;
  column: number;
  columnSpan: number;
}

export interface Grid {
  headerRows: number;
  cells: readonly Cell[];
}

/** In characters. A longer cell is a sentence, not the label of its row. */
const MAX_ROW_LABEL_LENGTH = 48;
/** In words: room for a long Arabic chain, or a couple. */
const MAX_NAME_WORDS = 12;

/** Under "Name" stands a person, however unusual, unless it is a company, a remark or the header again. */
function isWholeValue(content: string, { fills }: Label, wording: Wording): boolean {
  const written = plain(content).toLowerCase();
  if (!fills || !/\p{L}/u.test(written) || wording.has('noValue', written)) return false;
  const words = written.split(/[\s,]+/);
  const isForm = (word: string): boolean => wording.has('legalForms', word.replace(/\.$/, ''));
  if (fills === 'ADDRESS') return true;
  return words.length <= MAX_NAME_WORDS && !(words.length > 1 && (isForm(words[0]!) || isForm(words.at(-1)!)));
}

/** Reads a cell by itself, after its label. */
export function readCell(transcript: Transcript, source: number, { start, end }: Span, label: Label): void {
  if (start === end) return;
  transcript.note(`${label.text}: `);
  const from = transcript.text.length;
  transcript.quote(source, start, end);
  if (isWholeValue(transcript.sources[source]!.slice(start, end), label, transcript.wording))
    transcript.given.push({ kind: label.fills!, start: from, end: transcript.text.length });
  transcript.close();
}

/** A row's label also holds for the figures past its second cell, as in "Basic pay, 160, 3,250.00". */
export function readAfterRowLabel(transcript: Transcript, source: number, [first, ...cells]: readonly Span[]): void {
  if (!first || cells.length < 2 || first.end - first.start > MAX_ROW_LABEL_LENGTH) return;
  const contentOf = ({ start, end }: Span): string => transcript.sources[source]!.slice(start, end);
  const label = labelOf(contentOf(first), transcript.wording);
  if (!label?.isPersonal) return;
  for (const cell of cells) {
    if (cell.end > cell.start && !/\d/.test(plain(contentOf(cell)))) return;
    if (cell !== cells[0]) readCell(transcript, source, cell, label);
  }
}

/**
 * Reads each cell of a page's table again after the header of its column or row, where that is a label.
 * Contracts list products and sites by "Name" too, so only in a table of people is each such cell a person.
 */
export function readGrid(transcript: Transcript, source: number, { headerRows, cells }: Grid): void {
  const text = transcript.sources[source]!;
  const labelIn = ({ start, end }: Span): Label | undefined => labelOf(text.slice(start, end), transcript.wording);
  const isHeader = ({ row }: Cell): boolean => row < Math.max(1, headerRows);
  const labels: Label[] = [];
  for (const cell of cells.filter(isHeader)) {
    const label = labelIn(cell);
    for (let at = cell.column; label && at < cell.column + cell.columnSpan; at++) labels[at] = label;
  }
  const isOfPeople = labels.some(({ isPersonal }) => isPersonal);
  const rows: Cell[][] = [];
  for (const cell of cells) {
    const label = labels[cell.column];
    if (label && !isHeader(cell))
      readCell(transcript, source, cell, isOfPeople ? label : { ...label, fills: undefined });
    if (cell.column === 0) rows.push([]);
    rows.at(-1)?.push(cell);
  }
  for (const row of rows) readAfterRowLabel(transcript, source, row);
}
