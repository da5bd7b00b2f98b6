import { skeleton } from './characters.ts';
import { type Line, textOf } from './lines.ts';
import { lengthBetween, type Marker, restOfLine } from './markers.ts';

/** Characters in the longest entry of a table of contents, with its dot leaders. */
const MAX_ENTRY_LENGTH = 260;
/** Fewer entries in a row than this are no table. */
const MIN_ENTRIES = 3;
/** Letters of a title that are compared with the body's. */
const COMPARED_LETTERS = 10;
const LEADERS = /(?:[.…_·] ?){4}\s*[\d٠-٩ivx]{1,4}$/;
const PAGE_NUMBER = /(?:^|[^\d\s.,$-]\.?\s+)[\d٠-٩]{1,3}$/;

function titleKey(lines: readonly Line[], marker: Marker): string {
  const next = lines[marker.index + 1];
  const title = restOfLine(marker) || (next ? textOf(next) : '');
  const words = skeleton(title.slice(0, 3 * COMPARED_LETTERS).split(/[.:\d]/)[0]!);
  return words && `${marker.readings[0]?.parts.join()} ${words.slice(0, COMPARED_LETTERS)}`;
}

/** The last 16 characters of each of an entry's first lines. */
function lineEnds(lines: readonly Line[], marker: Marker, until: number): string[] {
  const further = lines.slice(marker.index + 1, Math.min(until, marker.index + 3));
  return [restOfLine(marker), ...further.map(textOf)].map((text) => text.slice(-16));
}

/**
 * Drops the entries of tables of contents: short entries in a row, most of which end in a page number
 * or come again further on.
 */
export function withoutContents(lines: readonly Line[], markers: readonly Marker[]): Marker[] {
  const numbered = markers.filter(({ word, marks, line }) => word || marks !== '()' || line.source.kind === 'contents');
  const keys = numbered.map((marker) => titleKey(lines, marker));
  const endsOf = numbered.map((marker, place) => lineEnds(lines, marker, numbered[place + 1]?.index ?? lines.length));
  const isLed = numbered.map(
    ({ line }, place) => line.source.kind === 'contents' || endsOf[place]!.some((end) => LEADERS.test(end)),
  );
  const lastPlaces = new Map(keys.map((key, place) => [isLed[place] ? '' : key, place]));
  const isContents = new Uint8Array(lines.length);
  let first = -1;
  let last = -1;
  let entries = 0;

  for (const [place, marker] of numbered.entries()) {
    const until = numbered[place + 1]?.index ?? lines.length;
    const isShort = lengthBetween(lines, marker.index, until, MAX_ENTRY_LENGTH) < MAX_ENTRY_LENGTH;
    const ends = endsOf[place]!;
    const hasLeaders = isLed[place];
    if (hasLeaders) isContents[marker.index] = 1;
    const comesAgain = keys[place] !== '' && (lastPlaces.get(keys[place]!) ?? 0) > place;
    const hasPage = (isShort ? ends : ends.slice(0, 1)).some((end) => PAGE_NUMBER.test(end));
    if (hasLeaders || hasPage || comesAgain) {
      if (entries++ === 0) first = place;
      last = place;
    }
    if (isShort && place - last < MIN_ENTRIES && place + 1 < numbered.length) continue;
    if (entries >= MIN_ENTRIES && entries * 2 > last - first) {
      isContents.fill(1, numbered[first]!.index, numbered[last]!.index + 1);
    }
    entries = 0;
  }
  return markers.filter((marker) => !isContents[marker.index]);
}
