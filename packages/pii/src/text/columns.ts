import type { CueRole } from '../language/language.ts';
import { findCues } from '../language/vocabulary.ts';
import type { Span } from '../types.ts';
import type { Transcript } from './transcript.ts';
import { plain } from './view.ts';

export interface Cell extends Span {
  row: number;
  column: number;
  columnSpan: number;
}

export interface Grid {
  headerRows: number;
  cells: readonly Cell[];
}

/** In characters. A longer header is a sentence, not a label. */
export const MAX_HEADER_LENGTH = 48;

/** These stand within values, so a cell that holds one is no header. */
const NOT_LABELS: readonly CueRole[] = [
  'honorific',
  'street',
  'streetAfter',
  'streetBefore',
  'streetBeforeNumber',
  'flat',
  'unit',
];

/** "applicantLast_name[0]" as "applicant Last name". */
export const spelledOut = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\d_.[\]]+/g, ' ')
    .trim();

/** A header up to the end of its last label: "Salary (AED)" labels its cells as "Salary". */
export function labelOf(header: string): string | undefined {
  if (header.length > MAX_HEADER_LENGTH) return;
  const words = spelledOut(plain(header));
  const labels = findCues(`${words}:`).filter(({ value }) => !NOT_LABELS.includes(value));
  return labels.length > 0 ? words.slice(0, Math.max(...labels.map((cue) => cue.end))) : undefined;
}

/** Reads each cell of a table again after its column's header, where that is a label. */
export function readColumns(transcript: Transcript, source: number, { headerRows, cells }: Grid): void {
  const isHeader = ({ row }: Cell): boolean => row < Math.max(1, headerRows);
  const labels: string[] = [];
  for (const { column, columnSpan, start, end } of cells.filter(isHeader)) {
    const label = labelOf(transcript.sources[source]!.slice(start, end));
    for (let at = column; label && at < column + columnSpan; at++) labels[at] = label;
  }
  if (labels.length === 0) return;
  for (const { column, start, end } of cells.filter((cell) => !isHeader(cell) && labels[cell.column])) {
    transcript.note(`${labels[column]}: `);
    transcript.quote(source, start, end);
    transcript.close();
  }
}
