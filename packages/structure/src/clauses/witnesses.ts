/** What a document says of its own clauses, as evidence for the labels that agree with it. */
import { skeleton } from '@pdfx/languages';
import { type Line, textOf } from '../lines.ts';
import { type Marker, restOfLine } from '../markers.ts';
import type { Candidate } from './model.ts';

/** A clause that the table of contents or a bookmark lists. */
export interface Listing {
  /** Each way to read its number, as `numbersOf` gives them. */
  numbers: string[];
  /** As `titleKey` gives it. */
  title: string;
  /** The page that a bookmark leads to, or that the entry stands on. */
  page: number;
  /** False for a chapter or a schedule. */
  isClause: boolean;
  isBookmark: boolean;
}

export interface Witnesses {
  listings: readonly Listing[];
  /** The dotted numbers that cross-references name. */
  mentioned: ReadonlySet<string>;
  /** The dotted and named numbers of the other language. */
  translated: ReadonlySet<string>;
}

const WEIGHT = { listed: 3, mentioned: 1, translated: 1.5 } as const;
/** Letters of a title that are compared. Entries are often cut short. */
const COMPARED_LETTERS = 8;

export const titleKey = (text: string): string =>
  skeleton(text.slice(0, 3 * COMPARED_LETTERS))
    .replace(/\d.*/, '')
    .slice(0, COMPARED_LETTERS);

export const numbersOf = ({ readings }: Pick<Marker, 'readings'>): string[] =>
  readings.map(({ parts }) => parts.join('.'));

/** The words after a label, or under one that stands alone. */
export const titleAfter = (lines: readonly Line[], marker: Marker): string =>
  titleKey(restOfLine(marker) || (lines[marker.index + 1] ? textOf(lines[marker.index + 1]!) : ''));

export function hearWitnesses(
  lines: readonly Line[],
  candidates: readonly Candidate[],
  { listings, mentioned, translated }: Witnesses,
): void {
  const titles = new Map<string, Set<string>>();
  for (const { numbers, title } of listings) {
    if (title) for (const number of numbers) titles.set(number, (titles.get(number) ?? new Set()).add(title));
  }
  for (const candidate of candidates) {
    const { marker } = candidate;
    if (marker.marks === '()' && !marker.word) continue;
    const numbers = numbersOf(marker);
    if (numbers.some((number) => titles.get(number)?.has(titleAfter(lines, marker))))
      candidate.evidence += WEIGHT.listed;
    // A reference can start a line too, so these count only where a paragraph starts.
    if (!marker.line.opens || marker.start > marker.line.start) continue;
    if (!marker.word && mentioned.has(numbers[0]!)) candidate.evidence += WEIGHT.mentioned;
    if (translated.has(numbers[0]!)) candidate.evidence += WEIGHT.translated;
  }
}
