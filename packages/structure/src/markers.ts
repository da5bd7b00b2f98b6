import { WordFlag, wordCount, wordFlags, wordStart } from '@pdfx/core/internal';
import {
  LABEL_LENGTH,
  type Label,
  matchAt,
  mayBeLabel,
  readLabel,
  skipSpace,
  type Vocabulary,
  withoutMisreadings,
} from '@pdfx/languages';
import { isScanned, type Line } from './lines.ts';

/** A label where it stands. Its offsets are those of its block. */
export interface Marker extends Label {
  line: Line;
  /** The index of that line. */
  index: number;
  start: number;
  role: 'clause' | 'division' | 'schedule';
}

/** Words in the longest label. */
const LABEL_WORDS = 5;
/** Characters of a line that are read after a label. No printed line is longer. */
const MAX_LINE_LENGTH = 400;

/** Where the text stops that can be a label: a raised digit after it calls a footnote. */
function labelLimit({ source, word, end }: Line, start: number): number {
  const last = Math.min(word + LABEL_WORDS, wordCount(source));
  for (let index = word + 1; index < last; index++) {
    if (!(wordFlags(source, index) & WordFlag.Superscript)) continue;
    const at = wordStart(source, index);
    if (at > start && /\d/.test(source.text[at] ?? '')) return Math.min(at, end);
  }
  return Math.min(start + LABEL_LENGTH, end);
}

function labelAt(line: Line, start: number, vocabulary: Vocabulary): Label | undefined {
  const { text } = line.source;
  if (!isScanned(line) && !mayBeLabel(text, start, line.opens, vocabulary)) return undefined;
  const printed = text.slice(start, labelLimit(line, start));
  const label = readLabel(printed, vocabulary);
  if (!isScanned(line) || label?.readings.length) return label;
  const mended = withoutMisreadings(printed, vocabulary);
  const noise = mended.length - mended.trimStart().length;
  const found = readLabel(mended.slice(noise), vocabulary);
  return found?.word ? { ...found, end: found.end + noise, next: found.next + noise } : label;
}

export function markerAt(line: Line, index: number, start: number, vocabulary: Vocabulary): Marker | undefined {
  const { text } = line.source;
  const label = labelAt(line, start, vocabulary);
  if (!label || label.marks === '[]') return undefined;
  const { word, marks, spelled, readings } = label;
  const isClause = word === '' || vocabulary.has('clauseWords', word);
  const role = isClause ? 'clause' : vocabulary.has('scheduleWords', word) ? 'schedule' : 'division';
  const next = skipSpace(text, start + label.next, line.paragraphEnd);
  return { line, index, start, end: start + label.end, next, word, marks, spelled, readings, role };
}

/** A number and a capital after a full stop, where a line break was lost: "...in full. 5.4 Interest. The...". */
const INSIDE_LINE = /\. (?:\d+\.[\d.]*|[A-Z][A-Za-z]{5,6} [\dIVX][\d.IVX]*) (?:[-–:] )?[A-ZÉ]/g;

/** The offsets in a paragraph that match `INSIDE_LINE`, the last one first. */
function innerStarts({ source, start, paragraphEnd }: Line): number[] {
  const text = source.text.slice(start, paragraphEnd);
  const starts: number[] = [];
  for (let match = matchAt(INSIDE_LINE, text, 0); match; match = INSIDE_LINE.exec(text))
    starts.push(start + match.index + 2);
  return starts.reverse();
}

/** Every label that starts a line, or a sentence inside one. */
export function findMarkers(lines: readonly Line[], vocabulary: Vocabulary): Marker[] {
  const markers: Marker[] = [];
  let inner: number[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    if (line.opens) inner = innerStarts(line);
    const first = markerAt(line, index, line.start, vocabulary);
    if (first) markers.push(first);
    while (inner.length > 0 && inner.at(-1)! < line.end) {
      const start = inner.pop()!;
      const marker = start > (first?.next ?? line.start) ? markerAt(line, index, start, vocabulary) : undefined;
      if (marker?.role === 'clause') markers.push(marker);
    }
  }
  return markers;
}

/** What follows a label on its line. */
export const restOfLine = ({ line, next }: Marker): string =>
  line.source.text.slice(next, Math.min(line.end, next + MAX_LINE_LENGTH));

/** The characters from a line to a later one, counted up to `limit`. */
export function lengthBetween(lines: readonly Line[], from: number, to: number, limit: number = Infinity): number {
  let length = 0;
  for (let index = from; index < to && length < limit; index++) length += lines[index]!.end - lines[index]!.start;
  return length;
}
