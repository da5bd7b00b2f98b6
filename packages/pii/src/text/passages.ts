import type { Wording } from '../language/vocabulary.ts';
import { readAfterRowLabel, readCell } from '../tables/cells.ts';
import { findRows, type TableRow } from '../tables/delimited.ts';
import type { Span } from '../types.ts';
import { Transcript } from './transcript.ts';

/** A stretch of a text, as it is searched. */
export interface Passage extends Span {
  transcript: Transcript;
}

/** In characters. The search needs about eighty bytes for each, so a longer text is searched a passage at a time. */
export const PASSAGE_LENGTH = 500_000;
/** In characters: more than the longest value with its label. So much prose is read on either side of a cut. */
const OVERLAP = 600;
/** In columns: how far a row's missing or extra cells are followed. */
const MAX_SHIFT = 4;

function readHeader(transcript: Transcript, { cells }: TableRow): void {
  // Each by itself, so that no header is taken for the value of the one before it.
  for (const { start, end } of cells) {
    transcript.quote(0, start, end);
    transcript.close();
  }
}

function readSideBySide(transcript: Transcript, cells: readonly Span[]): void {
  for (const [column, { start, end }] of cells.entries()) {
    if (column > 0) transcript.note('\t');
    transcript.quote(0, start, end);
  }
  transcript.note('\n');
}

/** Nothing tells where a row has lost or gained a cell, so each is also read under the labels that it may belong to. */
function readShifted(transcript: Transcript, { cells, table }: TableRow): void {
  const extra = cells.length - table.width;
  for (let shift = 1; shift <= Math.min(Math.abs(extra), MAX_SHIFT); shift++) {
    for (const [column, cell] of cells.entries()) {
      const label = table.labels[column - shift * Math.sign(extra)];
      if (label) readCell(transcript, 0, cell, { ...label, fills: undefined });
    }
  }
}

/** No value runs over the border of a cell, and headers label cells. */
function readRow(transcript: Transcript, row: TableRow): void {
  const { cells, table, isHeader, isOdd } = row;
  const isLabelled = table.labels.some(Boolean);
  // Two cells may be a label and its value.
  if (isHeader && isLabelled && (cells.length !== 2 || table.labels[1])) readHeader(transcript, row);
  else if (isHeader || !isLabelled) readSideBySide(transcript, cells);
  else {
    const unlabelled = cells.filter((_, column) => !table.labels[column]);
    readSideBySide(transcript, isOdd || table.width === 2 ? cells : unlabelled);
    transcript.close();
    for (const [column, label] of table.labels.entries()) {
      if (label && cells[column]) readCell(transcript, 0, cells[column], label);
    }
    readShifted(transcript, row);
  }
  if (!table.labels[0]) readAfterRowLabel(transcript, 0, cells);
}

/** The first place from an offset on where no word or placeholder is cut, and a line's end if one is near. */
function cutAfter(text: string, offset: number, limit: number): number {
  const line = text.slice(offset, Math.min(limit, offset + OVERLAP)).indexOf('\n');
  const found = line >= 0 ? line : text.slice(offset, limit).search(/[\s,;]/);
  return found < 0 ? limit : offset + found;
}

/** A text as it is searched. The passages follow each other, and an empty text is one. */
export function* passagesOf(text: string, wording: Wording, length: number): Generator<Passage> {
  let transcript = new Transcript([text], wording);
  let start = 0;
  let read = 0;
  function finish(): Passage {
    transcript.close();
    const passage = { start, end: read, transcript };
    [start, transcript] = [read, new Transcript([text], wording)];
    return passage;
  }
  function* readProse(end: number): Generator<Passage> {
    while (read < end) {
      const cut = end - start > length ? cutAfter(text, Math.max(read + 1, start + length), end) : end;
      transcript.quote(0, read, cut);
      const from = read;
      read = cut;
      if (cut === end) return;
      transcript.note(text.slice(cut, cutAfter(text, Math.min(end, cut + OVERLAP), end)));
      yield finish();
      transcript.note(text.slice(cutAfter(text, Math.max(from, cut - 2 * OVERLAP), cut), cut));
    }
  }
  for (const row of findRows(text, wording)) {
    if (/\S/.test(text.slice(read, row.start))) yield* readProse(row.start);
    readRow(transcript, row);
    read = row.end;
    if (read - start > length) yield finish();
  }
  yield* readProse(text.length);
  yield finish();
}
