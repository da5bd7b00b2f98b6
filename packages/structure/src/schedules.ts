import { isAllCaps, isLower, skeleton } from './characters.ts';
import { titleSpan } from './divisions.ts';
import { type Vocabulary, WORD_START } from './languages/vocabulary.ts';
import { type Line, type LineSpan, lengthOfParagraph, lineBefore, pageOf, textOf } from './lines.ts';
import { lengthBetween, type Marker, restOfLine } from './markers.ts';
import { endingOf, shapeOf } from './titles.ts';

export interface ScheduleTitle extends LineSpan {
  /** Its word and number, as `scheduleKey` writes them. */
  key: string;
}

/** Characters of text before which an "Exhibit" is the document's own number in a filing. */
const MIN_BODY_LENGTH = 300;
/** Titles closer than this, in characters, on one page are a list of schedules. */
const MAX_LISTED_LENGTH = 160;
/** A title may stand under this many lines of a running header and still open its page. */
const TOP_LINES = 3;
const MIN_SCORE = 3;
const MAX_UNNUMBERED_LENGTH = 70;
/** A title that comes again within this many pages is a running title. */
const REPEAT_PAGES = 2;

const compile = (vocabulary: Vocabulary) => ({
  unnumbered: new RegExp(`^${vocabulary.any('scheduleWords')}|${WORD_START}${vocabulary.any('scheduleWords')}$`, 'i'),
  alone: new RegExp(`^(?:the )?${vocabulary.any('scheduleWords')}\\s*(?:$|[:–—-])`, 'i'),
});

/** One key for "Schedule II" and "schedule 2". Plurals share the first letters of their word. */
export const scheduleKey = (word: string, number: string): string =>
  `${skeleton(word)
    .replace(/^(?:ال|لل)/, '')
    .slice(0, 5)} ${skeleton(number)}`;

const opensPage = (lines: readonly Line[], index: number, within: number): boolean =>
  index < within || pageOf(lines[index - within]!) !== pageOf(lines[index]!);

/** How much a label looks like the title of a schedule, and not like a mention of one. */
function titleScore(lines: readonly Line[], marker: Marker, vocabulary: Vocabulary): number {
  const { line, index } = marker;
  const { text, kind } = line.source;
  const after = text.slice(marker.end, line.end);
  const name = after.replace(/^[\s:.–—-]+/, '');
  const before = lineBefore(lines, index);
  const ending = before && endingOf(before.source.text, before.start, before.end, vocabulary);
  const lastLetter = before?.source.text[before.end - 1] ?? '';
  const isUnderTitle =
    name === '' && before !== undefined && ending === 'open' && shapeOf(textOf(before), vocabulary) === 'title';
  let score = line.opens || isUnderTitle || opensPage(lines, index, 1) ? 1 : -2;
  if (opensPage(lines, index, 1)) score += 2;
  else if (opensPage(lines, index, TOP_LINES)) score += 1;
  if (kind === 'heading') score += 1;
  if (kind === 'footnote' || kind === 'contents' || (kind === 'table' && !opensPage(lines, index, TOP_LINES)))
    score -= 2;
  if (isAllCaps(text.slice(marker.start, marker.end))) score += 1;
  if (isLower(text[marker.start]) || /^[,;)]/.test(after)) score -= 5;
  if (name === '') score += text[line.end - 1] === '.' && isLower(lastLetter) ? -2 : 2;
  else if (shapeOf(name.replace(/^(?:to|of) /, 'To '), vocabulary) === 'sentence')
    score -= /^\s*[:–—-]/.test(after) ? 0 : 4;
  else score += /^\s*[:–—-]/.test(after) || isAllCaps(name) ? 2 : 1;
  if (name !== '' && lengthOfParagraph(line) > 200) score -= 2;
  if (ending === 'colon' && !opensPage(lines, index, 1)) score -= 2;
  if (ending === 'open' && before && !before.opens && vocabulary.has('minorWords', textOf(before).split(' ').at(-1)!))
    score -= 3;
  return score;
}

/** Titles that follow each other closely on a page only list the schedules. */
function withoutLists(lines: readonly Line[], markers: readonly Marker[]): Marker[] {
  const areListed = (a?: Marker, b?: Marker): boolean =>
    a !== undefined &&
    b !== undefined &&
    a.word === b.word &&
    a.readings[0]!.text !== b.readings[0]!.text &&
    pageOf(a.line) === pageOf(b.line) &&
    b.index - a.index <= 3 &&
    lengthBetween(lines, a.index, b.index) < MAX_LISTED_LENGTH &&
    !(b.index - a.index > 1 && /\.$/.test(textOf(lines[b.index - 1]!)));
  return markers.filter(
    (marker, place) => !areListed(markers[place - 1], marker) && !areListed(marker, markers[place + 1]),
  );
}

/** "ANNEXE" or "SUPPORT ADDENDUM", on a line of its own. */
function unnumberedTitles(lines: readonly Line[], vocabulary: Vocabulary): ScheduleTitle[] {
  const { unnumbered, alone } = vocabulary.compiled(compile);
  const titles: ScheduleTitle[] = [];
  for (let index = 1; index < lines.length; index++) {
    const line = lines[index]!;
    if (line.end - line.start > MAX_UNNUMBERED_LENGTH || line.source.table || line.source.kind === 'contents') continue;
    const text = textOf(line);
    const word = unnumbered.exec(text)?.[0];
    if (!word || /^[\d(]/.test(text) || !(isAllCaps(text) || line.source.kind === 'heading')) continue;
    const standsApart =
      opensPage(lines, index, 1) ||
      (line.opens ? line.end === line.paragraphEnd : !isAllCaps(textOf(lines[index - 1]!)));
    // "Delivery Schedule" is as often a caption or a table's title.
    const isSure =
      alone.test(text) ||
      (!vocabulary.has('timetableWords', word) && (opensPage(lines, index, TOP_LINES) || text.endsWith(word)));
    if (standsApart && isSure)
      titles.push({ from: index, to: index + 1, key: scheduleKey(word, text.replace(word, '')) });
  }
  return titles;
}

export function findSchedules(
  lines: readonly Line[],
  markers: readonly Marker[],
  vocabulary: Vocabulary,
): ScheduleTitle[] {
  const labelled = markers.filter(({ role, readings }) => role === 'schedule' && readings.length > 0);
  const limits = new Map(markers.map((marker, place) => [marker, markers[place + 1]?.index ?? lines.length]));
  const numbered = withoutLists(lines, labelled)
    .filter((marker) => titleScore(lines, marker, vocabulary) >= MIN_SCORE)
    .map((marker) => ({
      ...titleSpan(lines, marker, limits.get(marker)!, vocabulary),
      key: scheduleKey(marker.word, marker.readings[0]!.text),
    }));
  // The line under a label is its caption or its name.
  const taken = new Set(
    markers.flatMap((marker) =>
      marker.role === 'schedule'
        ? [marker.index, marker.index + 1, marker.index + 2]
        : restOfLine(marker)
          ? [marker.index]
          : [marker.index, marker.index + 1],
    ),
  );
  const unnumbered = unnumberedTitles(lines, vocabulary).filter(({ from }) => !taken.has(from));
  const firstClause = markers.find(({ role }) => role === 'clause')?.index ?? lines.length;
  const ownNumbers = new Set<string>();
  const lastPages = new Map<string, number>();
  const schedules: ScheduleTitle[] = [];
  for (const title of [...numbered, ...unnumbered].sort((a, b) => a.from - b.from)) {
    const isOwn = title.from <= firstClause && lengthBetween(lines, 0, title.from, MIN_BODY_LENGTH) < MIN_BODY_LENGTH;
    if (isOwn) ownNumbers.add(title.key);
    // A title that is printed again on each page starts nothing.
    const page = pageOf(lines[title.from]!);
    const last = schedules.at(-1);
    const isRepeated = title.key === last?.key || page - (lastPages.get(title.key) ?? -Infinity) <= REPEAT_PAGES;
    lastPages.set(title.key, page);
    if (!ownNumbers.has(title.key) && !isRepeated && title.from >= (last?.to ?? 0)) schedules.push(title);
  }
  return schedules;
}
