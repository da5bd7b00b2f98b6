import type { Vocabulary } from '@pdfx/languages';
import { type Line, type LineSpan, lineBefore, nextParagraph } from '../lines.ts';
import { countsOn, isNumbered, type Marker } from '../markers.ts';
import { announcesGlossary } from '../terms/terms.ts';
import { opensEntry } from '../terms/unquoted.ts';
import { lineEnding } from '../titles.ts';
import type { Candidate } from './model.ts';

/** One definition with a list can be all that a clause has to say, and the list is then the clause's own. */
const MIN_ENTRIES = 2;

const startsList = ({ readings }: Marker): boolean => readings.some(({ parts }) => parts[0] === 1);

/** Places an item in the open lists of a definition, if it is the next of one or may start one. */
function joinLists(lists: Marker[], marker: Marker, mayStart: boolean): boolean {
  if (marker.word || marker.readings[0]!.depth > 1) return false;
  const level = lists.findLastIndex((last) => countsOn(last, marker));
  if (level >= 0) lists.length = level;
  // The first item can stand inside the sentence, but a bare number there is the next clause.
  else if (!mayStart || !(startsList(marker) || (lists.length === 0 && !isNumbered(marker)))) return false;
  lists.push(marker);
  return true;
}

/** The unnumbered definitions between one clause's label and the next, as the reading moves through them. */
interface Glossary {
  /** Whether words such as "Definitions" announced it, so that a colon is enough to set a term off. */
  isAnnounced: boolean;
  entries: number;
  items: Candidate[];
  /** The last item of each open list of the last entry. */
  lists: Marker[];
  /** Whether that entry's sentence is unfinished. */
  isOpen: boolean;
}

const newGlossary = (): Glossary => ({ isAnnounced: false, entries: 0, items: [], lists: [], isOpen: false });

/** Reads the paragraphs from the label `last` up to the next. */
function readEntries(
  lines: readonly Line[],
  { from, to }: LineSpan,
  last: Marker | undefined,
  glossary: Glossary,
  vocabulary: Vocabulary,
): void {
  // The text of a label that stands alone is on the line below it.
  const labelled = last ? last.index + Number(last.next >= last.line.end) : -1;
  for (let index = from; index < to; index++) {
    const line = lines[index]!;
    if (!line.opens || line.source.kind === 'footnote') continue;
    if (index > labelled && opensEntry(lines, index, glossary.isAnnounced, vocabulary)) {
      Object.assign(glossary, { entries: glossary.entries + 1, lists: [], isOpen: true });
    } else if (glossary.entries === 0)
      glossary.isAnnounced ||= nextParagraph(lines, index) < to && announcesGlossary(line, vocabulary);
    else if (index > labelled && lineEnding(lineBefore(lines, index)!, vocabulary) === 'stop') glossary.isOpen = false;
  }
}

/** The items of the lists inside unnumbered definitions, which are cited through their terms. */
export function definitionItems(
  lines: readonly Line[],
  zone: LineSpan,
  candidates: readonly Candidate[],
  vocabulary: Vocabulary,
): Candidate[] {
  const glossaries = [newGlossary()];
  let last: Marker | undefined;
  for (const candidate of candidates) {
    const { marker, evidence, host } = candidate;
    const glossary = glossaries.at(-1)!;
    readEntries(lines, { from: last?.index ?? zone.from, to: marker.index }, last, glossary, vocabulary);
    last = marker;
    const mayStart =
      glossary.isOpen && (host !== undefined || lineEnding(lineBefore(lines, marker.index)!, vocabulary) !== 'stop');
    if (glossary.entries > 0 && joinLists(glossary.lists, marker, mayStart)) {
      glossary.items.push(candidate);
      glossary.isOpen = true;
    } else if (evidence > 0 && marker.line.opens && (glossary.entries > 0 || glossary.isAnnounced))
      glossaries.push(newGlossary());
  }
  const open = glossaries.at(-1)!;
  if (open.items.length > 0) readEntries(lines, { from: last!.index, to: zone.to }, last, open, vocabulary);
  return glossaries.flatMap(({ entries, items }) => (entries >= MIN_ENTRIES ? items : []));
}
