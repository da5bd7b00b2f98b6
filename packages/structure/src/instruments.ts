/** Further instruments in a file: a guaranty after a lease, a law after its decree, terms after an order form. */
import { firstIndex } from '@pdfx/core/internal';
import { isAllCaps, signatureFieldAt, skeleton, type Vocabulary, WORD_START } from '@pdfx/languages';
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
import { isFirstNumber, isLoneNumber, isNumbered, lengthBetween, type Marker } from './markers.ts';
import { lineEnding, shapeOf } from './titles.ts';

const MAX_TITLE_LENGTH = 140;
/** A title may stand under this many lines of a letterhead and still open its page. */
const TOP_LINES = 3;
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
  binding: new RegExp(`${WORD_START}${vocabulary.any('bindingWords')}`, 'i'),
  terms: new RegExp(`${WORD_START}${vocabulary.any('termsTitles')}`, 'i'),
  amendment: new RegExp(`^(?:\\S+ )?${vocabulary.any('amendmentWords')}`, 'i'),
  opening: new RegExp(
    `${WORD_START}${vocabulary.any('agreementWords')}.{0,300}${WORD_START}${vocabulary.any('partyCues')}`,
    'i',
  ),
});

function isTitle(line: Line, vocabulary: Vocabulary): boolean {
  const { kind } = line.source;
  if (!line.opens || lengthOfParagraph(line) > MAX_TITLE_LENGTH || (kind !== 'heading' && kind !== 'paragraph'))
    return false;
  const text = paragraphText(line, MAX_TITLE_LENGTH);
  if (!(kind === 'heading' || isAllCaps(text) || isBold(line)) || !vocabulary.compiled(compile).instrument.test(text))
    return false;
  return !/[.:,;\]]$/.test(text) && shapeOf(text, vocabulary) !== 'sentence';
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

/** The titles after which another instrument numbers its clauses from 1, or names its own parties. */
export function findInstruments(
  lines: readonly Line[],
  { markers, closings, schedules }: Landmarks,
  vocabulary: Vocabulary,
): LineSpan[] {
  const { binding, terms, amendment, opening } = vocabulary.compiled(compile);
  const numbered = markers.filter((marker) => isNumbered(marker) && marker.line.opens && !isLoneNumber(marker));
  const labelled = new Set(markers.flatMap(({ index, next, line }) => (next < line.end ? index : [index, index + 1])));
  const isClosing = new Set(closings);
  const isSignedAbove = (index: number, floor: number): boolean => {
    for (let at = index - 1; at > Math.max(floor, index - SIGNATURE_LINES); at--) {
      const { source, start } = lines[at]!;
      if (isClosing.has(at) || signatureFieldAt(source.text, start, vocabulary) === 'signature') return true;
    }
    return false;
  };
  const titles: LineSpan[] = [];
  const start = Math.min(numbered[0]?.index ?? Infinity, schedules[0]?.from ?? Infinity);
  const ownTitles = new Set(
    lines.slice(0, Math.min(start, MAX_PREAMBLE_LINES)).map((line) => skeleton(paragraphText(line, MAX_TITLE_LENGTH))),
  );
  for (let from = start; from < lines.length; from++) {
    if (labelled.has(from) || !isTitle(lines[from]!, vocabulary)) continue;
    const place = firstIndex(numbered, ({ index }) => index > from);
    const [before, after] = [numbered[place - 1], numbered[place]];
    const floor = Math.max(before?.index ?? -1, titles.at(-1)?.from ?? -1);
    const text = paragraphText(lines[from]!, MAX_TITLE_LENGTH);
    // A cover and the first page carry the same title, and a title can have two lines.
    if ((floor === titles.at(-1)?.from || ownTitles.has(skeleton(text))) && !isSignedAbove(from, floor)) continue;
    const nextSchedule = firstIndex(schedules, (schedule) => schedule.from > from);
    const limit = Math.min(from + MAX_PREAMBLE_LINES, schedules[nextSchedule]?.from ?? Infinity);
    const to = nextParagraph(lines, from);
    const startsAgain = after !== undefined && after.index < limit && isFirstNumber(after);
    const namesParties = lines
      .slice(to, to + OPENING_LINES)
      .some((line) => line.opens && opening.test(paragraphText(line, 600)));
    const isApart = opensPage(lines, from, TOP_LINES) || isSignedAbove(from, floor);
    const schedule = schedules[nextSchedule - 1];
    if (schedule && schedule.from > (titles.at(-1)?.from ?? -1)) {
      // A schedule is often the form of an agreement, so only the terms of an order form or an amendment end one.
      const mainClauses = firstIndex(numbered, ({ index }) => index > schedules[0]!.from);
      const endsIt = terms.test(text)
        ? startsAgain && mainClauses < numbered.length - place
        : amendment.test(text) && namesParties;
      const isPast =
        lengthBetween(lines, schedule.to, from, MIN_SCHEDULE_LENGTH) >= MIN_SCHEDULE_LENGTH &&
        pageOf(lines[from]!) > pageOf(lines[schedule.from]!);
      if (endsIt && isPast) titles.push({ from, to });
    } else if (
      before &&
      (startsAgain ? isApart || namesParties : isApart && namesParties && !(after && after.index < limit))
    ) {
      // A preface can hold a plain numbered list, and is no instrument for that.
      const isBody =
        before.word !== '' ||
        before.readings[0]!.depth > 1 ||
        isBold(before.line) ||
        binding.test(paragraphText(before.line, Infinity)) ||
        isSignedAbove(from, floor);
      const isAnnounced = lineEnding(lines[from - 1]!, vocabulary) === 'colon' && !isApart;
      if (isBody && !isAnnounced && !resumes(before, numbered.slice(place, place + MAX_LOOK_AHEAD)))
        titles.push({ from, to });
    }
  }
  return titles;
}
