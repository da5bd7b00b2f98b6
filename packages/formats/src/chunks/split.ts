import { type Block, type CellRange, pageAt, type TableGrid } from '@pdfx/core';
import { pipeHeader, pipeRow, rowsOf } from '../markdown/table.ts';

/** Text that fits in a chunk. */
export interface Piece {
  text: string;
  page: number;
  endPage: number;
}

export type Fits = (text: string) => boolean;

export const SEPARATOR = '\n\n';
/** The least share of a full piece that is left for the last one. */
const MIN_LAST_SHARE = 1 / 3;

/** The largest count, from 1 to `most`, that passes a test which all smaller counts pass. */
export function largestPassing(most: number, passes: (count: number) => boolean): number {
  let low = 1;
  while (low * 2 <= most && passes(low * 2)) low *= 2;
  for (let high = Math.min(most, low * 2 - 1); low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** From the best place to cut to the worst: a sentence's end, a pause, a space, a character's end. */
const CUTS = [/^.*[.!?؟。]["”’»)]? /s, /^.*[;:,؛،] /s, /^.*\s/s, /^.*[^\ud800-\udbff]/s];

function cutLength(window: string): number {
  const lengths = CUTS.map((cut) => cut.exec(window)?.[0].length ?? 0);
  return lengths.find((length) => length > window.length / 2) ?? window.length;
}

/** `fitsAt` gives the test for each piece by its place, since the first may share its chunk with a heading. */
export function splitText(block: Block, start: number, end: number, fitsAt: (place: number) => Fits): Piece[] {
  const pieces: Piece[] = [];
  for (let from = start, to = end; from < end; from = to) {
    const fits = fitsAt(pieces.length);
    const room = largestPassing(end - from, (length) => fits(block.text.slice(from, from + length)));
    const window = Math.min(room, Math.ceil(end - from - MIN_LAST_SHARE * room));
    to = room === end - from ? end : from + cutLength(block.text.slice(from, from + window));
    const text = block.text.slice(from, to).trim();
    if (text)
      pieces.push({ text, page: pageAt(block, from) || block.page, endPage: pageAt(block, to - 1) || block.page });
  }
  return pieces;
}

/** Each piece is a pipe table with the header. A row that is too long for that is cut as text. */
export function splitTable(
  block: Block,
  grid: TableGrid,
  headers: readonly string[],
  fitsAt: (place: number) => Fits,
): Piece[] {
  const header = headers.length > 0 ? [pipeHeader(headers)] : [];
  const rowText = (cells: readonly CellRange[]): string => {
    const texts: string[] = Array(grid.columns).fill('');
    for (const { column, start, end } of cells) texts[column] = block.text.slice(start, end);
    return pipeRow(texts);
  };
  const rows = rowsOf(grid)
    .slice(grid.headerRows)
    .filter((cells) => cells.length > 0);
  const lines = rows.map(rowText);
  const textOf = (first: number, count: number): string => [...header, ...lines.slice(first, first + count)].join('\n');
  if (rows.length === 0) return splitText(block, 0, block.text.length, fitsAt);

  const pieces: Piece[] = [];
  for (let first = 0, count = 1; first < rows.length; first += count) {
    const fits = fitsAt(pieces.length);
    count = largestPassing(rows.length - first, (tried) => fits(textOf(first, tried)));
    const [firstCell, lastCell] = [rows[first]![0]!, rows[first + count - 1]!.at(-1)!];
    const text = textOf(first, count);
    if (fits(text)) pieces.push({ text, page: firstCell.box.page, endPage: lastCell.box.page });
    else
      pieces.push(
        ...splitText(block, first === 0 ? 0 : firstCell.start, lastCell.end, (place) => fitsAt(pieces.length + place)),
      );
  }
  return pieces;
}
