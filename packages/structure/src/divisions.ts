import { fold, isAllCaps, isLower, type Vocabulary } from '@pdfx/languages';
import { type Line, type LineSpan, lengthOfParagraph, nextParagraph, textOf } from './lines.ts';
import { type Marker, restOfLine } from './markers.ts';
import { endingOf, lineEnding, MAX_TITLE_LENGTH, shapeOf } from './titles.ts';

export interface Title extends LineSpan {
  level: number;
}

/** The share of a code's articles that can have others inserted after them with a dot. */
const MAX_INSERTED_SHARE = 0.05;

const isWhole = ({ readings }: Marker): boolean => readings[0]?.depth === 1;

function groupByWord(markers: readonly Marker[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [place, { word, role, line, start }] of markers.entries()) {
    if (word === '' || role === 'schedule' || isLower(line.source.text[start])) continue;
    if (!groups.has(word)) groups.set(word, []);
    groups.get(word)!.push(place);
  }
  return groups;
}

/** Where a code has a few articles such as 448.1, they were inserted after 448 and are not its sub-clauses. */
function settleInsertions(alike: readonly Marker[]): void {
  const dotted = alike.flatMap(({ readings: [first] }) => (first && first.depth > 1 ? first : []));
  const heads = new Set(dotted.map(({ parts }) => parts[0]));
  if (heads.size >= alike.length * MAX_INSERTED_SHARE || dotted.length * 2 >= alike.length) return;
  for (const found of dotted) found.depth = 1;
}

const headsArticle = (marker: Marker, next: Marker): boolean =>
  isWhole(marker) && isWhole(next) && next.word !== '' && next.word !== marker.word;

const headsOwnNumber = ({ readings: [own] }: Marker, { readings: [next] }: Marker): boolean =>
  next?.depth === 2 && next.parts[0] === own?.parts[0];

/**
 * Settles which words number clauses in this document. "Section" is a division when articles run through it,
 * and "Part 2" is a clause when 2.1 follows it.
 */
export function settleRoles(markers: readonly Marker[], vocabulary: Vocabulary): void {
  const groups = groupByWord(markers);
  for (const [word, places] of groups) {
    settleInsertions(places.map((place) => markers[place]!));
    if (!vocabulary.has('divisionWords', word)) continue;
    const mostly = (test: (marker: Marker, next: Marker) => boolean): boolean =>
      places.filter((place) => markers[place + 1] && test(markers[place]!, markers[place + 1]!)).length * 2 >
      places.length;
    const isOutnumbered = [...groups.values()].some((others) => others.length > places.length);
    const isClause = vocabulary.has('clauseWords', word)
      ? !(isOutnumbered && mostly(headsArticle))
      : mostly(headsOwnNumber);
    for (const marker of markers) if (marker.word === word) marker.role = isClause ? 'clause' : 'division';
  }
}

/** Lines in the longest title. */
const MAX_TITLE_LINES = 4;

/** The lines of the title that a label opens, with the name on the lines below it. `limit` is the next label's line. */
export function titleSpan(lines: readonly Line[], marker: Marker, limit: number, vocabulary: Vocabulary): LineSpan {
  const last = Math.min(limit, marker.index + MAX_TITLE_LINES);
  const paragraphTo = (from: number): number =>
    lengthOfParagraph(lines[from]!) <= MAX_TITLE_LENGTH ? Math.min(nextParagraph(lines, from), last) : from + 1;
  let to = paragraphTo(marker.index);
  const below = to < last ? lines[to]! : undefined;
  if (below && !below.source.table) {
    const isNamed = restOfLine(marker) !== '' || to > marker.index + 1;
    const name = below.source.text.slice(below.start, lines[paragraphTo(to) - 1]!.end);
    const isUnpunctuated = endingOf(name, 0, name.length, vocabulary) === 'open';
    const fillsGap = marker.role === 'division' && paragraphTo(to) === limit && isUnpunctuated;
    const isTitle = shapeOf(name, vocabulary) !== 'sentence' && (isUnpunctuated || isAllCaps(name));
    if (fillsGap || (!isNamed && isTitle)) to = paragraphTo(to);
  }
  return { from: marker.index, to };
}

function isDivision(lines: readonly Line[], marker: Marker, vocabulary: Vocabulary): boolean {
  const { line, readings } = marker;
  if (readings.length === 0 || line.source.kind === 'footnote' || isLower(textOf(line)[0])) return false;
  if (line.source.kind === 'heading') return line.opens;
  const rest = restOfLine(marker);
  const isSeparated = /[:.–—-]/.test(line.source.text.slice(marker.end - 1, marker.next));
  if (!isSeparated && (isLower(rest[0]) || /^[,(]/.test(rest))) return false;
  const before = lines[marker.index - 1];
  if (line.opens || !before) return lengthOfParagraph(line) <= 2 * MAX_TITLE_LENGTH || rest === '' || isAllCaps(rest);
  return lineEnding(before, vocabulary) === 'stop' && line.end - line.start < MAX_TITLE_LENGTH / 2;
}

/** Books, titles and chapters. Their levels follow the order of the language's words, without gaps. */
export function findDivisions(lines: readonly Line[], markers: readonly Marker[], vocabulary: Vocabulary): Title[] {
  const found = [...markers.entries()].filter(
    ([, marker]) => marker.role === 'division' && isDivision(lines, marker, vocabulary),
  );
  const used = new Set(found.map(([, { word }]) => word));
  const orders = vocabulary.languages.map(({ divisionWords = [] }) =>
    divisionWords.map(fold).filter((word) => used.has(word)),
  );
  const order = [...new Set(orders.sort((a, b) => b.length - a.length).flat())];
  return found.map(([place, marker]) => ({
    ...titleSpan(lines, marker, markers[place + 1]?.index ?? lines.length, vocabulary),
    level: order.indexOf(marker.word) + 1,
  }));
}
