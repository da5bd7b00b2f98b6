import { fold } from './characters.ts';
import type { Vocabulary } from './languages/vocabulary.ts';
import { type Line, pageOf, textOf } from './lines.ts';
import { lengthBetween, type Marker, restOfLine } from './markers.ts';
import { shapeOf } from './titles.ts';

/** A label, seen as an entry of a table of contents. */
interface Entry {
  marker: Marker;
  /** Whether the next label follows closely. */
  isShort: boolean;
  hasLeaders: boolean;
  hasPage: boolean;
  title: string;
  /** Its number and the start of its title. */
  key: string;
}

/** Characters in the longest entry, with its dot leaders. */
const MAX_ENTRY_LENGTH = 260;
/** Lines that one entry can take. */
const MAX_ENTRY_LINES = 3;
/** Fewer entries in a row than this are no table. */
const MIN_ENTRIES = 3;
const MAX_GAP_LINES = 25;
/** Characters of a title that are compared with the body's. */
const COMPARED_LENGTH = 10;
const LEADERS = /(?:[.…·] ?){4}\s*[\d٠-٩ivx]{1,4}$/;
const PAGE_NUMBER = /(?:^|[^\d\s.,$-]\.?\s+)[\d٠-٩]{1,3}$/;
const TITLE = /^[^.:\d]{0,60}/;

function entryOf(lines: readonly Line[], marker: Marker, until: number): Entry {
  const isShort = lengthBetween(lines, marker.index, until, MAX_ENTRY_LENGTH) < MAX_ENTRY_LENGTH;
  const rest = restOfLine(marker);
  const below = marker.index + 1 < until ? lines[marker.index + 1] : undefined;
  const title = TITLE.exec(rest || (below ? textOf(below) : ''))![0];
  const key = title && `${marker.readings[0]?.parts} ${fold(title.slice(0, COMPARED_LENGTH)).trim()}`;
  const entry = { marker, isShort, hasLeaders: marker.line.source.kind === 'contents', hasPage: false, title, key };
  for (let index = marker.index; index < Math.min(until, marker.index + MAX_ENTRY_LINES); index++) {
    const { source, start, end } = lines[index]!;
    const tail = source.text.slice(Math.max(index === marker.index ? marker.next : start, end - 16), end);
    entry.hasLeaders ||= LEADERS.test(tail);
    entry.hasPage ||= (isShort || index === marker.index) && PAGE_NUMBER.test(tail);
  }
  return entry;
}

/**
 * The labels that are entries of a table of contents: short titles in a row, most of which end in a page number
 * or come again further on.
 */
export function findContents(lines: readonly Line[], markers: readonly Marker[], vocabulary: Vocabulary): Set<Marker> {
  const entries = markers
    .filter(({ word, marks, line, start }) => (word || marks !== '()') && start === line.start)
    .map((marker, place, all) => entryOf(lines, marker, all[place + 1]?.index ?? lines.length));
  const lastPlaces = new Map(entries.map(({ key, hasLeaders }, place) => [hasLeaders ? '' : key, place]));
  const isContents = new Uint8Array(lines.length);
  let row: number[] = [];
  for (const [place, { marker, isShort, hasLeaders, hasPage, title, key }] of entries.entries()) {
    if (hasLeaders) isContents[marker.index] = 1;
    const isEntry = hasLeaders || ((isShort || row.length > 0) && shapeOf(title, vocabulary) !== 'sentence');
    if (isEntry && (hasLeaders || hasPage || lastPlaces.get(key)! > place)) row.push(place);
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
  // What stands between two entries on one page is an entry too, however layout has cut it up.
  const found = markers.filter((marker) => isContents[marker.index]);
  for (const [place, marker] of found.entries()) {
    const next = found[place + 1];
    if (next && next.index - marker.index < MAX_GAP_LINES && pageOf(next.line) === pageOf(marker.line))
      isContents.fill(1, marker.index, next.index);
  }
  return new Set(markers.filter((marker) => isContents[marker.index]));
}
