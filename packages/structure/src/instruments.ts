/** Further instruments in a file: a guaranty after a lease, a law after its decree, terms after an order form. */
import { firstIndex, gather } from '@pdfx/core/internal';
import { DIGIT, isAllCaps, signatureFieldAt, skeleton, type Vocabulary, WORD_START } from '@pdfx/languages';
import { type Standing, standingOf, TOP_LINES } from './after-schedule.ts';
import {
  isBold,
  type Line,
  type LineSpan,
  lengthOfParagraph,
  nextParagraph,
  opensPage,
  pageOf,
  paragraphText,
} from './lines.ts';
import { isFirstNumber, lengthBetween, type Marker, opensClause } from './markers.ts';
import { shapeOf } from './titles.ts';
import { within } from './zones.ts';

const MAX_TITLE_LENGTH = 140;
/** The official title of a law gives its number, its date and its subject. */
const MAX_OFFICIAL_LENGTH = 320;
/** Lines at the top of a file that hold its own title. */
const OWN_TITLE_LINES = 8;
/** Characters of a paragraph in which it names an agreement's parties. */
const OPENING_LENGTH = 600;
/** Lines under a title within which its parties are named, and within which its first clause stands. */
const OPENING_LINES = 8;
const MAX_PREAMBLE_LINES = 80;
/** Lines above a title that are searched for a signature. */
const SIGNATURE_LINES = 60;
/** Numbered labels that are searched for the earlier numbering. */
const MAX_LOOK_AHEAD = 300;
/** Characters that a schedule holds before a title can be the start of something else, and not its own. */
const MIN_SCHEDULE_LENGTH = 40;

const compile = (vocabulary: Vocabulary) => ({
  instrument: new RegExp(`${WORD_START}${vocabulary.any('agreementWords', 'instrumentWords', 'termsTitles')}`, 'i'),
  official: new RegExp(`^${vocabulary.any('instrumentWords')} ${vocabulary.any('numberSigns')} ?[${DIGIT}]`, 'i'),
  binding: new RegExp(`${WORD_START}${vocabulary.any('bindingWords')}`, 'i'),
  terms: new RegExp(`${WORD_START}${vocabulary.any('termsTitles')}`, 'i'),
  amendment: new RegExp(`^(?:\\S+ )?${vocabulary.any('amendmentWords')}`, 'i'),
  opening: new RegExp(
    `${WORD_START}${vocabulary.any('agreementWords')}.{0,300}${WORD_START}${vocabulary.any('partyCues')}`,
    'i',
  ),
});

/** Whether a title calls what follows an instrument, or is any title. */
function titleKind(line: Line, isInSchedule: boolean, vocabulary: Vocabulary): 'instrument' | 'plain' | undefined {
  const { kind } = line.source;
  if (!line.opens || lengthOfParagraph(line) > MAX_OFFICIAL_LENGTH || (kind !== 'heading' && kind !== 'paragraph'))
    return undefined;
  const text = paragraphText(line, MAX_OFFICIAL_LENGTH);
  const { instrument, official } = vocabulary.compiled(compile);
  if (!isBold(line) && !isAllCaps(text) && !(isInSchedule && shapeOf(text, vocabulary) === 'title')) return undefined;
  if (official.test(text)) return 'instrument';
  if (text.length > MAX_TITLE_LENGTH || /[.:,;\]]$/.test(text)) return undefined;
  return shapeOf(text, vocabulary) === 'sentence' ? undefined : instrument.test(text) ? 'instrument' : 'plain';
}

/** Whether the numbers from before a title go on after the list under it, which is then part of a clause. */
function resumes(before: Marker, later: readonly Marker[]): boolean {
  const last = before.readings[0]!.parts[0]!;
  let reached = 0;
  for (const { readings, word } of later) {
    const number = readings[0]!.parts[0]!;
    if (number >= last && number <= last + 1 && number > reached + 1) return true;
    if (number === reached + 1 && (word === later[0]!.word || readings[0]!.depth > 1)) reached = number;
  }
  return false;
}

export interface Landmarks {
  markers: readonly Marker[];
  closings: readonly number[];
  schedules: readonly LineSpan[];
}

/** What surrounds a title that may open an instrument. */
interface Site {
  text: string;
  /** The numbered labels on either side. */
  before: Marker | undefined;
  later: readonly Marker[];
  /** Whether a numbered label follows closely, and whether that is a first one. */
  isNumbered: boolean;
  startsAgain: boolean;
  namesParties: boolean;
  followsSignature: boolean;
  opensPage: boolean;
}

function endsBody(site: Site, vocabulary: Vocabulary): boolean {
  const { before, namesParties, followsSignature } = site;
  const isApart = site.opensPage || followsSignature;
  if (!before || !(site.startsAgain ? isApart || namesParties : isApart && namesParties && !site.isNumbered))
    return false;
  const isClause = before.word !== '' || before.readings[0]!.depth > 1 || isBold(before.line);
  // A preface can hold a plain numbered list, and is no instrument for that.
  const isBody =
    isClause || followsSignature || vocabulary.compiled(compile).binding.test(paragraphText(before.line, Infinity));
  return isBody && !resumes(before, site.later);
}

/** The terms of an order form, and an amendment, end a schedule whatever it holds. */
function endsSchedule(
  { text, startsAgain, later, namesParties }: Site,
  mainClauses: number,
  vocabulary: Vocabulary,
): boolean {
  const { terms, amendment } = vocabulary.compiled(compile);
  return terms.test(text) ? startsAgain && mainClauses < later.length : amendment.test(text) && namesParties;
}

function isSignedIn(
  lines: readonly Line[],
  { from, to }: LineSpan,
  closings: ReadonlySet<number>,
  vocabulary: Vocabulary,
): boolean {
  return lines
    .slice(from, to)
    .some(
      ({ source, start }, step) =>
        closings.has(from + step) || signatureFieldAt(source.text, start, vocabulary) === 'signature',
    );
}

export interface Instruments {
  /** The titles after which another instrument numbers its clauses from 1, or names its own parties. */
  titles: LineSpan[];
  /** Titles that were left in a schedule, and may open an instrument. */
  doubtful: LineSpan[];
}

export function findInstruments(
  lines: readonly Line[],
  { markers, closings, schedules }: Landmarks,
  vocabulary: Vocabulary,
): Instruments {
  const numbered = markers.filter(opensClause);
  const labelled = new Set(gather(markers, ({ index, next, line }) => (next < line.end ? index : [index, index + 1])));
  const divisions = new Set(gather(markers, ({ role, index }) => (role === 'division' ? index : [])));
  const isClosing = new Set(closings);
  const firstSchedule = schedules[0]?.from ?? Infinity;
  const start = Math.min(numbered[0]?.index ?? Infinity, firstSchedule);
  const ownTitles = new Set(
    lines.slice(0, Math.min(start, OWN_TITLE_LINES)).map((line) => skeleton(paragraphText(line, MAX_TITLE_LENGTH))),
  );
  const mainClauses = firstIndex(numbered, ({ index }) => index > firstSchedule);

  function siteOf({ from, to }: LineSpan, lastTitle: number, limit: number): Site {
    const place = firstIndex(numbered, ({ index }) => index > from);
    const [before, after] = [numbered[place - 1], numbered[place]];
    const above = { from: Math.max((before?.index ?? -1) + 1, lastTitle + 1, from - SIGNATURE_LINES), to: from };
    const isNumbered = after !== undefined && after.index < limit;
    const { opening } = vocabulary.compiled(compile);
    return {
      text: paragraphText(lines[from]!, MAX_TITLE_LENGTH),
      before,
      later: numbered.slice(place, place + MAX_LOOK_AHEAD),
      isNumbered,
      startsAgain: isNumbered && isFirstNumber(after),
      namesParties: lines
        .slice(to, to + OPENING_LINES)
        .some((line) => line.opens && opening.test(paragraphText(line, OPENING_LENGTH))),
      followsSignature: isSignedIn(lines, above, isClosing, vocabulary),
      opensPage: opensPage(lines, from, TOP_LINES),
    };
  }

  const isPast = (schedule: LineSpan, from: number): boolean =>
    (mainClauses === 0 || pageOf(lines[from]!) > pageOf(lines[schedule.from]!)) &&
    lengthBetween(lines, schedule.to, from, MIN_SCHEDULE_LENGTH) >= MIN_SCHEDULE_LENGTH;

  /** A title that names no instrument must head a page, straight above a first clause that is set like the body's. */
  function headsNewBody({ from, to }: LineSpan): boolean {
    const [first, after] = [numbered[0], numbered[firstIndex(numbered, ({ index }) => index > from)]];
    if (!first || after?.index !== to || !opensPage(lines, from, 1)) return false;
    return after.word === first.word && after.marks === first.marks && isBold(after.line) === isBold(first.line);
  }

  function standingIn(schedule: LineSpan, { from }: LineSpan, site: Site): Standing {
    const line = lines[from]!;
    const isSetOff = !labelled.has(from) && (isBold(line) || isAllCaps(site.text));
    if (isSetOff && isPast(schedule, from) && endsSchedule(site, mainClauses, vocabulary)) return 'apart';
    const hasClauses = (site.before?.index ?? -1) >= schedule.to;
    const hasText = lengthBetween(lines, schedule.to, from, MIN_SCHEDULE_LENGTH) >= MIN_SCHEDULE_LENGTH;
    if (!site.startsAgain || !(hasClauses || hasText)) return 'inside';
    if (hasClauses && resumes(site.before!, site.later)) return 'inside';
    const own = within(markers, { from: schedule.from, to: from + 1 }, ({ index }) => index);
    return standingOf(lines, schedule, from, own, vocabulary);
  }

  const titles: LineSpan[] = [];
  const doubtful: LineSpan[] = [];
  let next = 0;
  for (let from = start; from < lines.length; from++) {
    while (next < schedules.length && schedules[next]!.from <= from) next++;
    const lastTitle = titles.at(-1)?.from ?? -1;
    const schedule = schedules[next - 1];
    const isInSchedule = schedule !== undefined && schedule.from > lastTitle;
    if (labelled.has(from) && !(isInSchedule && divisions.has(from))) continue;
    const kind = titleKind(lines[from]!, isInSchedule, vocabulary);
    if (!kind) continue;
    const title = { from, to: nextParagraph(lines, from) };
    if (kind === 'plain' && !headsNewBody(title)) continue;
    const site = siteOf(title, lastTitle, Math.min(from + MAX_PREAMBLE_LINES, schedules[next]?.from ?? Infinity));
    // A cover and the first page carry the same title, and a title can have two lines.
    const isRepeated = lastTitle > (site.before?.index ?? -1) || ownTitles.has(skeleton(site.text));
    if (isRepeated && !site.followsSignature) continue;
    const standing = isInSchedule ? standingIn(schedule, title, site) : endsBody(site, vocabulary) && 'apart';
    if (standing === 'apart') titles.push(title);
    else if (standing === 'doubtful') doubtful.push(title);
  }
  return { titles, doubtful };
}
