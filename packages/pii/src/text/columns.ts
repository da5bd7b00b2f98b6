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

/** Only a person has one of these. */
const PERSONAL: readonly CueRole[] = ['BIRTH_DATE', 'NATIONAL_ID', 'PASSPORT', 'MEDICAL_ID', 'SALARY'];
/** A label that is always followed by a person's name. */
const SURE_NAME_LABEL = 'Full name';

const isPersonal = (label: string): boolean => findCues(`${label}:`).some(({ value }) => PERSONAL.includes(value));
/** "Name" or "Employee", but not "Bank name" or "From". */
const mayHeadNames = (label: string): boolean =>
  findCues(`${label}:`).some(({ value, start }) => value === 'nameLabel' && start === 0) &&
  !/^(?:by|from|to|par)$/i.test(label);

/** The label of each column that has one. In a table of people, what stands under "Name" is a person, however unusual. */
function columnLabels(text: string, headers: readonly Cell[]): string[] {
  const labels: string[] = [];
  for (const { column, columnSpan, start, end } of headers) {
    const label = labelOf(text.slice(start, end));
    for (let at = column; label && at < column + columnSpan; at++) labels[at] = label;
  }
  return labels.some(isPersonal) ? labels.map((label) => (mayHeadNames(label) ? SURE_NAME_LABEL : label)) : labels;
}

/** A row's label also holds for the figures past its second cell, as in "Basic pay, 160, 3,250.00". */
function* rowLabels(text: string, cells: readonly Cell[]): Generator<[Cell, string]> {
  let label: string | undefined;
  for (const cell of cells) {
    const content = text.slice(cell.start, cell.end);
    if (cell.column === 0) {
      label = labelOf(content);
      if (label && !isPersonal(label)) label = undefined;
    } else if (label && content !== '') {
      if (!/\d/.test(plain(content))) label = undefined;
      else if (cell.column > 1) yield [cell, label];
    }
  }
}

/** Reads each cell of a table again after the header of its column or row, where that is a label. */
export function readColumns(transcript: Transcript, source: number, { headerRows, cells }: Grid): void {
  const text = transcript.sources[source]!;
  const read = ({ start, end }: Cell, label: string): void => {
    transcript.note(`${label}: `);
    transcript.quote(source, start, end);
    transcript.close();
  };
  const isHeader = ({ row }: Cell): boolean => row < Math.max(1, headerRows);
  const labels = columnLabels(text, cells.filter(isHeader));
  for (const cell of cells) if (labels[cell.column] && !isHeader(cell)) read(cell, labels[cell.column]!);
  for (const [cell, label] of rowLabels(text, cells)) read(cell, label);
}
