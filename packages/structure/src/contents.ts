import { firstIndex } from '@pdfx/core/internal';
import { fold, PAGE_LABEL, type Vocabulary } from '@pdfx/languages';
import { type Line, lengthOfParagraph, pageOf, textOf } from './lines.ts';
import { countsOn, isLoneNumber, lengthBetween, type Marker, restOfLine } from './markers.ts';
import { shapeOf } from './titles.ts';

/** Characters in the longest entry, with its dot leaders. */
const MAX_ENTRY_LENGTH = 260;
/** Lines that one entry can take. */
const MAX_ENTRY_LINES = 3;
/** Fewer entries in a row than this are no table. */
const MIN_ENTRIES = 3;
const MAX_HEADING_LENGTH = 30;
const MAX_GAP_LINES = 25;
/** Characters of a title that are compared with the body's. */
const COMPARED_LENGTH = 10;
/** Characters at the end of a line that hold its page number and the last leaders. */
const TAIL_LENGTH = 16;
const LAST_OF_PAGE_NUMBER = '0123456789٠١٢٣٤٥٦٧٨٩ivx';
const LEADERS = new RegExp(`(?:[.…·] ?){4}\\s*${PAGE_LABEL}$`);
const PAGE_NUMBER = /(?:^|[^\d\s.,$-]\.?\s+)[\d٠-٩]{1,3}$/;
const TITLE = /^[^.:\d]{0,60}/;

/** A label, seen as an entry. `until` is the line of the next one. */
interface Entry {
  marker: Marker;
  until: number;
  isShort: boolean;
  hasLeaders: boolean;
}

/** Whether one of an entry's first lines ends in a pattern. Most end in no digit, which is quick to see. */
function endsIn(pattern: RegExp, lines: readonly Line[], marker: Marker, until: number): boolean {
  for (let index = marker.index; index < until && index < marker.index + MAX_ENTRY_LINES; index++) {
    if (pageOf(lines[index]!) !== pageOf(marker.line)) break;
    const { source, start, end } = lines[index]!;
    if (!LAST_OF_PAGE_NUMBER.includes(source.text[end - 1]!)) continue;
    if (pattern.test(source.text.slice(Math.max(index === marker.index ? marker.next : start, end - TAIL_LENGTH), end)))
      return true;
  }
  return false;
}

function titleOf(lines: readonly Line[], { marker, until }: Entry): string {
  return TITLE.exec(restOfLine(marker) || (marker.index + 1 < until ? textOf(lines[marker.index + 1]!) : ''))![0];
}

/** Gives a test for whether a later label, itself no entry, has the same number and starts with the same words. */
function repetitionTest(lines: readonly Line[], entries: readonly Entry[]): (entry: Entry) => boolean {
  const numberOf = ({ marker: { readings } }: Entry): number =>
    readings[0]?.parts.reduce((key, part) => key * 1000 + part) ?? 0;
  const startOf = (entry: Entry): string => fold(titleOf(lines, entry).slice(0, COMPARED_LENGTH)).trim();
  const byNumber = new Map<number, Entry[]>();
  for (const entry of entries) {
    if (!entry.hasLeaders && !byNumber.get(numberOf(entry))?.push(entry)) byNumber.set(numberOf(entry), [entry]);
  }
  const lastLines = new Map<number, Map<string, number>>();
  return (entry) => {
    const number = numberOf(entry);
    if (!lastLines.has(number))
      lastLines.set(number, new Map(byNumber.get(number)?.map((other) => [startOf(other), other.marker.index])));
    return (lastLines.get(number)!.get(startOf(entry)) ?? 0) > entry.marker.index;
  };
}

/** The lines that head a table of contents. */
export function findContentsTitles(lines: readonly Line[], vocabulary: Vocabulary): number[] {
  const isTitle = (line: Line): boolean =>
    line.opens &&
    lengthOfParagraph(line) <= MAX_HEADING_LENGTH &&
    !line.source.table &&
    vocabulary.has('contentsTitles', textOf(line).replace(/ ?:$/, ''));
  return [...lines.keys()].filter((index) => isTitle(lines[index]!));
}

/** Under a title such as "Contents", every short label is an entry, until the first number comes again. */
function listedUnder(title: number, entries: readonly Entry[], comesAgain: (entry: Entry) => boolean): Entry[] {
  const from = firstIndex(entries, ({ marker }) => marker.index > title);
  const first = entries[from];
  if (!first || first.marker.index - title > MAX_ENTRY_LINES + 1) return [];
  const startsAgain = ({ marker: { role, readings } }: Entry): boolean =>
    role === first.marker.role && readings[0]?.parts.join() === first.marker.readings[0]?.parts.join();
  let to = from + 1;
  while (
    to < entries.length &&
    entries[to - 1]!.isShort &&
    !startsAgain(entries[to]!) &&
    lengthOfParagraph(entries[to]!.marker.line) < MAX_ENTRY_LENGTH
  )
    to++;
  const last = entries[to - 1]!;
  // The last one may be the body's first, where nothing but text follows it.
  return entries.slice(
    from,
    last.isShort ||
      comesAgain(last) ||
      last.marker.role === 'schedule' ||
      countsOn(entries[to - 2]?.marker ?? last.marker, last.marker)
      ? to
      : to - 1,
  );
}

/**
 * The labels that are entries of a table of contents: short titles in a row, most of which end in a page number
 * or come again further on.
 */
export function findContents(lines: readonly Line[], markers: readonly Marker[], vocabulary: Vocabulary): Set<Marker> {
  const entries = markers
    // "Title:" in a signature block reads as a label without a number.
    .filter(({ readings }) => readings.length > 0)
    .filter(
      (marker) => (marker.word || marker.marks !== '()') && marker.start === marker.line.start && !isLoneNumber(marker),
    )
    .map((marker, place, all): Entry => {
      const until = place + 1 < all.length ? all[place + 1]!.index : lines.length;
      const isShort = lengthBetween(lines, marker.index, until, MAX_ENTRY_LENGTH) < MAX_ENTRY_LENGTH;
      return {
        marker,
        until,
        isShort,
        hasLeaders: marker.line.source.kind === 'contents' || endsIn(LEADERS, lines, marker, until),
      };
    });
  const comesAgain = repetitionTest(lines, entries);
  const isContents = new Uint8Array(lines.length);
  let row: number[] = [];
  for (let place = 0; place < entries.length; place++) {
    const entry = entries[place]!;
    const { marker, until, isShort, hasLeaders } = entry;
    if (hasLeaders) isContents[marker.index] = 1;
    // A row starts with two short entries.
    else if (row.length === 0 && !(isShort && entries[place + 1]?.isShort)) continue;
    const isEntry = hasLeaders || shapeOf(titleOf(lines, entry), vocabulary) !== 'sentence';
    if (
      isEntry &&
      (hasLeaders || endsIn(PAGE_NUMBER, lines, marker, isShort ? until : marker.index + 1) || comesAgain(entry))
    )
      row.push(place);
    if (row.length === 0) continue;
    const [first, last] = [row[0]!, row.at(-1)!];
    // Schedules of a few words each, one to a page, are no entries.
    const isAlone = [entries[place - 1], entries[place + 1]].every(
      (other) => !other || pageOf(other.marker.line) !== pageOf(marker.line),
    );
    if (isShort && !isAlone && isEntry && place - last < MIN_ENTRIES && place + 1 < entries.length) continue;
    if (row.length >= MIN_ENTRIES && row.length * 2 > last - first) {
      isContents.fill(1, entries[first]!.marker.index, entries[last]!.marker.index + 1);
    }
    row = [];
  }
  for (const title of findContentsTitles(lines, vocabulary)) {
    const listed = listedUnder(title, entries, comesAgain);
    if (listed.length > 1) isContents.fill(1, title, listed.at(-1)!.marker.index + 1);
  }
  // What stands between two entries on one page is an entry too, however layout has cut it up.
  const found = markers.filter((marker) => isContents[marker.index]);
  for (const [place, marker] of found.entries()) {
    const next = found[place + 1];
    if (next && next.index - marker.index < MAX_GAP_LINES && pageOf(next.line) === pageOf(marker.line))
      isContents.fill(1, marker.index, next.index);
  }
  return new Set(markers.filter((marker) => isContents[marker.index]));
}
