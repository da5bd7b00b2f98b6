import {
  fold,
  isAllCaps,
  isLower,
  isLowerAscii,
  readLabel,
  signatureFieldAt,
  skeleton,
  type Vocabulary,
  WORD_START,
} from '@pdfx/languages';
import { titleSpan } from './divisions.ts';
import { type Line, type LineSpan, lengthOfParagraph, lineBefore, opensPage, pageOf, textOf } from './lines.ts';
import { isLoneNumber, lengthBetween, type Marker, opensClause, restOfLine } from './markers.ts';
import { missingBetween } from './numbers.ts';
import { lastWord, lineEnding, MAX_TITLE_LENGTH, shapeOf } from './titles.ts';

export interface ScheduleTitle extends LineSpan {
  /** Its word and number, as `scheduleKey` writes them. */
  key: string;
}

/** Characters of text before which an "Exhibit" is always the document's own number in a filing. */
const MIN_BODY_LENGTH = 300;
/** The same where clauses follow and nothing was signed yet: legends and a cover can come first. */
const MAX_COVER_LENGTH = 4000;
/** Titles closer than this, in characters, on one page are a list of schedules. */
const MAX_LISTED_LENGTH = 160;
const MAX_LISTED_LINES = 3;
/** Labels on either side of a title that are searched for the nearest numbered clause. */
const NEIGHBOURS = 20;
/** Numbers that may be lost or skipped in a run that goes on past a title. */
const MAX_SKIPPED = 1;
/** A title may stand under this many lines of a running header and still open its page. */
const TOP_LINES = 3;
/** What speaks for and against a title. It needs `MIN_SCORE`. */
const WEIGHT = {
  opensParagraph: 1,
  opensPage: 2,
  nearTop: 1,
  heading: 1,
  capitals: 1,
  standsAlone: 2,
  named: 1,
  outOfPlace: -2,
  inSentence: -2.5,
  opensSentence: -4.5,
  interruptsClauses: -4,
} as const;
const MIN_SCORE = 3;
/** The share of all labels that can stand astray in the front matter, before the first clause. */
const STRAY_SHARE = 0.03;
const MAX_UNNUMBERED_LENGTH = 70;
/** A title that comes again within this many pages is a running title. */
const REPEAT_PAGES = 2;

const compile = (vocabulary: Vocabulary) => ({
  unnumbered: new RegExp(`^${vocabulary.any('scheduleWords')}|${WORD_START}${vocabulary.any('scheduleWords')}$`, 'i'),
  linked: new RegExp(
    `^${vocabulary.any('scheduleLinks')} ?(?:${vocabulary.any('minorWords', 'articles', 'thisWords')} ?)?`,
    'i',
  ),
  document: new RegExp(`^${vocabulary.any('agreementWords', 'instrumentWords', 'outsideWords')}`, 'i'),
  alone: new RegExp(`^(?:the )?${vocabulary.any('scheduleWords')}\\s*(?:$|[:–—-])`, 'i'),
});

/** One key for "Schedule II" and "schedule 2". Plurals share the first letters of their word. */
export const scheduleKey = (word: string, number: string): string =>
  `${skeleton(word)
    .replace(/^(?:ال|لل)/, '')
    .slice(0, 5)} ${skeleton(number)}`;

const keyOf = ({ word, readings }: Marker): string => scheduleKey(word, readings[0]!.text);

/** What the place of a label says for its being a title. */
function placeScore(lines: readonly Line[], { line, index }: Marker, isBare: boolean, vocabulary: Vocabulary): number {
  const { kind } = line.source;
  const before = lineBefore(lines, index);
  const style =
    kind === 'heading' ? WEIGHT.heading : kind === 'footnote' || kind === 'contents' ? WEIGHT.outOfPlace : 0;
  if (!before || opensPage(lines, index, 1)) return style + WEIGHT.opensParagraph + WEIGHT.opensPage;
  const ending = lineEnding(before, vocabulary);
  const isUnderTitle = isBare && ending === 'open' && shapeOf(textOf(before), vocabulary) === 'title';
  const isInSentence =
    ending === 'open' &&
    !before.opens &&
    vocabulary.has('minorWords', lastWord(before.source.text, before.start, before.end));
  return (
    style +
    (line.opens || isUnderTitle ? WEIGHT.opensParagraph : WEIGHT.outOfPlace) +
    (opensPage(lines, index, TOP_LINES) ? WEIGHT.nearTop : kind === 'table' ? WEIGHT.outOfPlace : 0) +
    (ending === 'colon' || isInSentence ? WEIGHT.inSentence : 0)
  );
}

/** Whether the words after a schedule's number name it, or its document: "to the Lease", "à la circulaire du 4 mai". */
function isName(words: string, line: Line, vocabulary: Vocabulary): boolean {
  const { linked, document } = vocabulary.compiled(compile);
  const name = words.replace(linked, '');
  if (shapeOf(name, vocabulary) !== 'sentence' || shapeOf(words, vocabulary) !== 'sentence') return true;
  const isEnded = /[.:;]/.test(line.source.text[line.paragraphEnd - 1]!);
  return (
    name !== words && document.test(name) && !isEnded && !name.split(' ').some((word) => vocabulary.has('verbs', word))
  );
}

/** How much a label looks like the title of a schedule, and not like a mention of one. */
function titleScore(lines: readonly Line[], marker: Marker, vocabulary: Vocabulary): number {
  const { line, start, end } = marker;
  const { text } = line.source;
  const name = restOfLine(marker);
  const isSetOff = /[:–—-]/.test(text.slice(end, marker.next));
  const score =
    placeScore(lines, marker, name === '', vocabulary) + (isAllCaps(text.slice(start, end)) ? WEIGHT.capitals : 0);
  if (isLower(text[start]) || /^[,;)]/.test(name)) return score + WEIGHT.opensSentence;
  if (name === '') return score + (text[end - 1] === '.' && !line.opens ? WEIGHT.inSentence : WEIGHT.standsAlone);
  const length = lengthOfParagraph(line) > MAX_TITLE_LENGTH ? WEIGHT.outOfPlace : 0;
  if (!isName(name, line, vocabulary)) return score + length + (isSetOff ? 0 : WEIGHT.opensSentence);
  return score + length + (isSetOff || isAllCaps(name) ? WEIGHT.standsAlone : WEIGHT.named);
}

/** Titles that follow each other closely on a page only list the schedules. */
function withoutLists(lines: readonly Line[], markers: readonly Marker[]): Marker[] {
  // OCR can lose the numbers of the others.
  const isAmongLike = ({ line, index, word }: Marker): boolean =>
    [-2, -1, 1, 2].filter(
      (step) =>
        lines[index + step]?.opens &&
        pageOf(lines[index + step]!) === pageOf(line) &&
        fold(textOf(lines[index + step]!)).startsWith(`${word} `),
    ).length > 1;
  const areClose = (a: Marker, b: Marker): boolean =>
    pageOf(a.line) === pageOf(b.line) &&
    b.index - a.index <= MAX_LISTED_LINES &&
    lengthBetween(lines, a.index, b.index) < MAX_LISTED_LENGTH &&
    !(b.index - a.index > 1 && textOf(lines[b.index - 1]!).endsWith('.'));
  const groups: Marker[][] = [];
  for (const [place, marker] of markers.entries()) {
    if (place > 0 && areClose(markers[place - 1]!, marker)) groups.at(-1)!.push(marker);
    else groups.push([marker]);
  }
  // Two can also be a schedule and its own appendix, or one title printed twice.
  const isList = ([a, b, third]: Marker[]): boolean =>
    third !== undefined || (a!.word === b?.word && keyOf(a!) !== keyOf(b));
  return groups
    .filter((group) => !isList(group))
    .flat()
    .filter((marker) => !isAmongLike(marker));
}

/** Whether the clauses before a line count on after it, which they would not across the start of a schedule. */
function interruptsClauses(markers: readonly Marker[], place: number): boolean {
  const before = markers.slice(Math.max(0, place - NEIGHBOURS), place).findLast(opensClause)?.readings[0];
  const after = markers.slice(place + 1, place + NEIGHBOURS).find(opensClause)?.readings[0];
  const missing = before && after && after.parts[0]! > 1 ? missingBetween(before.parts, after.parts) : -1;
  return missing >= 0 && missing <= MAX_SKIPPED;
}

/** "ANNEXE" or "SUPPORT ADDENDUM", on a line of its own. */
function unnumberedTitles(lines: readonly Line[], vocabulary: Vocabulary): ScheduleTitle[] {
  const { unnumbered, alone } = vocabulary.compiled(compile);
  const titles: ScheduleTitle[] = [];
  for (let index = 1; index < lines.length; index++) {
    const line = lines[index]!;
    if (line.end - line.start > MAX_UNNUMBERED_LENGTH || line.source.table || line.source.kind === 'contents') continue;
    if (line.source.kind !== 'heading' && isLowerAscii(line.source.text.charCodeAt(line.start + 1))) continue;
    const text = textOf(line);
    const word = isAllCaps(text) || line.source.kind === 'heading' ? unnumbered.exec(text)?.[0] : undefined;
    if (!word || readLabel(text, vocabulary)?.readings.length) continue;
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

function numberedTitles(lines: readonly Line[], markers: readonly Marker[], vocabulary: Vocabulary): ScheduleTitle[] {
  const unlisted = new Set(
    withoutLists(
      lines,
      markers.filter(({ role, readings }) => role === 'schedule' && readings.length > 0),
    ),
  );
  const titles: ScheduleTitle[] = [];
  for (let place = 0; place < markers.length; place++) {
    const marker = markers[place]!;
    if (!unlisted.has(marker)) continue;
    const score =
      titleScore(lines, marker, vocabulary) + (interruptsClauses(markers, place) ? WEIGHT.interruptsClauses : 0);
    if (score < MIN_SCORE) continue;
    titles.push({
      ...titleSpan(lines, marker, markers[place + 1]?.index ?? lines.length, vocabulary),
      key: keyOf(marker),
    });
  }
  return titles;
}

/** The characters before a line, apart from a table of contents, counted up to the length of the longest cover. */
function coverLength(lines: readonly Line[], to: number): number {
  let length = 0;
  for (let index = 0; index < to && length < MAX_COVER_LENGTH; index++) {
    const { source, start, end } = lines[index]!;
    if (source.kind !== 'contents') length += end - start;
  }
  return length;
}

/** Drops the document's own number in a filing, titles that the front matter only lists, and running titles. */
function withoutEchoes(
  lines: readonly Line[],
  titles: readonly ScheduleTitle[],
  firstClause: number,
  firstClosing: number,
  vocabulary: Vocabulary,
): ScheduleTitle[] {
  const lastLines = new Map(titles.map(({ key, from }) => [key, from]));
  const nextLines = new Map<ScheduleTitle, number | undefined>();
  const later = new Map<string, number>();
  for (const title of titles.toReversed()) {
    nextLines.set(title, later.get(title.key));
    later.set(title.key, title.from);
  }
  const lastPages = new Map<string, number>();
  const isSigned = (to: number): boolean =>
    lines.slice(0, to).some(({ source, start }) => signatureFieldAt(source.text, start, vocabulary) === 'signature');
  const ownNumbers = new Set<string>();
  const schedules: ScheduleTitle[] = [];
  for (const title of titles) {
    const { from, key } = title;
    const before = from <= firstClause ? coverLength(lines, from) : Infinity;
    if (before < MIN_BODY_LENGTH) ownNumbers.add(key);
    const isOnCover = before < MAX_COVER_LENGTH && firstClause < lines.length && from < firstClosing && !isSigned(from);
    // A title that comes again after the first clause, or after the signatures, only announces that one.
    const page = pageOf(lines[from]!);
    const again = nextLines.get(title) ?? -1;
    const isListed =
      (from < firstClause && lastLines.get(key)! > firstClause) ||
      (from < firstClosing && again > firstClosing && pageOf(lines[again]!) - page > REPEAT_PAGES);
    const last = schedules.at(-1);
    const isRunning = key === last?.key || page - (lastPages.get(key) ?? -Infinity) <= REPEAT_PAGES;
    lastPages.set(key, page);
    if (!(ownNumbers.has(key) || isOnCover || isListed || isRunning) && from >= (last?.to ?? 0)) schedules.push(title);
  }
  return schedules;
}

export function findSchedules(
  lines: readonly Line[],
  markers: readonly Marker[],
  closings: readonly number[],
  vocabulary: Vocabulary,
): ScheduleTitle[] {
  // The lines under a label hold its name or its caption.
  const isTaken = new Uint8Array(lines.length);
  for (const { role, index, next, line } of markers)
    isTaken.fill(1, index, index + (role === 'schedule' ? 3 : next < line.end ? 1 : 2));
  const unnumbered = unnumberedTitles(lines, vocabulary).filter(({ from }) => !isTaken[from]);
  const titles = [...numberedTitles(lines, markers, vocabulary), ...unnumbered].sort((a, b) => a.from - b.from);
  const numbered = markers.filter((marker) => marker.role === 'clause' && !isLoneNumber(marker));
  const firstClosing = closings[0] ?? lines.length;
  // A title in mid-page before the first clause of a signed contract only mentions a schedule.
  const firstNumber = markers.find(opensClause)?.index ?? lines.length;
  const isAhead = ({ from }: ScheduleTitle): boolean =>
    from < firstNumber && firstNumber < firstClosing && closings.length > 0 && !opensPage(lines, from, TOP_LINES);
  return withoutEchoes(
    lines,
    titles.filter((title) => !isAhead(title)),
    numbered[Math.floor(numbered.length * STRAY_SHARE)]?.index ?? lines.length,
    firstClosing,
    vocabulary,
  );
}
