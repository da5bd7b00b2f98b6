import { WordFlag, wordCount, wordFlags, wordStart } from '@pdfx/core/internal';
import {
  bulletLength,
  LABEL_LENGTH,
  type Label,
  matchAt,
  mayBeLabel,
  readLabel,
  skipSpace,
  type Vocabulary,
  withoutMisreadings,
} from '@pdfx/languages';
import { isScanned, type Line, paragraphText } from './lines.ts';
import { missingBetween } from './numbers.ts';

/** A label where it stands. Its offsets are those of its block. */
export interface Marker extends Label {
  line: Line;
  /** The index of that line. */
  index: number;
  start: number;
  /** A `part` is a division in which the numbers start again, and so the first step of a path. */
  role: 'clause' | 'part' | 'division' | 'schedule';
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

/** The label of a line that OCR read, where its specks and misread characters hid it. */
function mendedLabel(printed: string, vocabulary: Vocabulary): Label | undefined {
  const mended = withoutMisreadings(printed, vocabulary);
  const noise = mended.length - mended.trimStart().length;
  const found = readLabel(mended.slice(noise), vocabulary);
  // Any number can follow a sign, as in "$ 40", so only a label with a word or with marks is taken.
  const isSure = found && (found.word !== '' || found.marks !== '' || found.readings[0]!.depth > 1);
  return isSure ? { ...found, end: found.end + noise, next: found.next + noise } : undefined;
}

function labelAt(line: Line, start: number, vocabulary: Vocabulary): Label | undefined {
  const { text } = line.source;
  if (!isScanned(line) && !mayBeLabel(text, start, line.opens, vocabulary)) return undefined;
  const printed = text.slice(start, labelLimit(line, start));
  const label = readLabel(printed, vocabulary);
  // Square brackets, two letters, or the 3 of "3,03" read as a label and can still be a misread one.
  const isPlain = label?.readings.length && label.marks !== '[]' && !/^\([a-z]{2}\)|^\S+ \d+,\d/i.test(printed);
  if (!isScanned(line) || isPlain) return label;
  const mended = mendedLabel(printed, vocabulary);
  return mended && (mended.word || line.opens) ? mended : label;
}

export function markerAt(line: Line, index: number, start: number, vocabulary: Vocabulary): Marker | undefined {
  const { text } = line.source;
  const label = labelAt(line, start, vocabulary);
  if (!label) return undefined;
  const { word, marks, spelled, readings } = label;
  const isClause = word === '' || vocabulary.has('clauseWords', word) || vocabulary.has('rareClauseWords', word);
  const role = isClause ? 'clause' : vocabulary.has('scheduleWords', word) ? 'schedule' : 'division';
  const next = skipSpace(text, start + label.next, line.paragraphEnd);
  return { line, index, start, end: start + label.end, next, word, marks, spelled, readings, role };
}

/** The label that opens a line, also after a bullet, or after the bracket that marks a clause as optional. */
function firstMarker(line: Line, index: number, vocabulary: Vocabulary): Marker | undefined {
  const first = markerAt(line, index, line.start, vocabulary);
  if (first || !line.opens) return first;
  const head = line.source.text.slice(line.start, line.start + 3);
  const lead = head[0] === '[' ? 1 : bulletLength(head);
  const start = skipSpace(line.source.text, line.start + lead, line.end);
  const marker = lead > 0 && start < line.end ? markerAt(line, index, start, vocabulary) : undefined;
  // A bulleted list often cites clauses, and counts things.
  const isNumbered = marker?.word === '' && (marker.marks !== '' || marker.readings[0]!.depth > 1);
  return isNumbered ? { ...marker, start: line.start } : undefined;
}

const isBulleted = (line: Line | undefined): boolean =>
  line?.opens === true && bulletLength(paragraphText(line, 3)) > 0;

/** In a scan, one bullet before "Clause 6" may be a speck, but two in a row list clauses that stand elsewhere. */
const isInBulletedList = (lines: readonly Line[], index: number): boolean =>
  isBulleted(lines[index]) && (isBulleted(lines[index - 1]) || isBulleted(lines[index + 1]));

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

/** Labels in sequence from which on a document counts with their kind. */
const MIN_COUNTED = 3;

/** "Item 3" and "[3]" mostly cite something, and are labels only where paragraphs are counted so. */
function withoutStrayKinds(markers: Marker[], vocabulary: Vocabulary): Marker[] {
  const isRare = ({ word, marks }: Marker): boolean =>
    word ? vocabulary.has('rareClauseWords', word) : marks === '[]';
  const rare = markers.filter(isRare);
  if (rare.length === 0) return markers;
  const runs = new Map<string, { last: number; length: number }>();
  for (const { word, readings, line } of rare) {
    const number = readings[0]?.parts[0];
    const run = runs.get(word);
    if (number === undefined || !line.opens || (run && run.length >= MIN_COUNTED)) continue;
    runs.set(word, { last: number, length: run?.last === number - 1 ? run.length + 1 : 1 });
  }
  // Where other labels number the clauses, these number the items of a tariff or a bibliography.
  const others = markers.filter((marker) => !isRare(marker) && (marker.word || marker.readings[0]!.depth > 1)).length;
  const isCounted = ({ word }: Marker): boolean =>
    (runs.get(word)?.length ?? 0) >= MIN_COUNTED && rare.length > others / 2;
  return markers.filter((marker) => !isRare(marker) || isCounted(marker));
}

/** Every label that starts a line, or a sentence inside one. */
export function findMarkers(lines: readonly Line[], vocabulary: Vocabulary): Marker[] {
  const markers: Marker[] = [];
  let inner: number[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    if (line.opens) inner = innerStarts(line);
    const first = firstMarker(line, index, vocabulary);
    if (first && !(first.word && isInBulletedList(lines, index))) markers.push(first);
    while (inner.length > 0 && inner.at(-1)! < line.end) {
      const start = inner.pop()!;
      const marker = start > (first?.next ?? line.start) ? markerAt(line, index, start, vocabulary) : undefined;
      if (marker?.role === 'clause') markers.push(marker);
    }
  }
  return withoutStrayKinds(markers, vocabulary);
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

/** Whether a label numbers a clause in digits, or by name: "4.", "4.2", "Article IV", but not "(4)". */
export const isNumbered = ({ role, readings, marks, word }: Marker): boolean =>
  role === 'clause' && readings[0]?.series === '1' && (word !== '' || !(marks.includes(')') || marks === '°'));

export const isFirstNumber = ({ readings }: Marker): boolean => readings[0]?.parts.every((part) => part === 1) === true;

/** Whether two labels are set alike, and one counts on from the other. */
export const countsOn = (before: Marker, after: Marker): boolean =>
  before.word === after.word &&
  (before.marks === after.marks || (isNumbered(before) && isNumbered(after))) &&
  before.readings.some((a) =>
    after.readings.some((b) => a.series === b.series && a.depth === b.depth && missingBetween(a.parts, b.parts) === 0),
  );

/** A number with neither a word nor a mark, and nothing after it, is as often a page's. */
export const isLoneNumber = ({ word, marks, next, line, readings }: Marker): boolean =>
  word === '' && marks === '' && next >= line.paragraphEnd && readings[0]!.depth === 1;

/** Whether a paragraph opens with a clause's number. */
export const opensClause = (marker: Marker): boolean =>
  isNumbered(marker) && marker.line.opens && !isLoneNumber(marker);
