import { gather } from '@pdfx/core/internal';
import type { CueRole } from '../language/language.ts';
import { hasArabic } from '../language/vocabulary.ts';
import { type Reading, readAt, sticky } from '../text/reading.ts';
import { mark } from '../text/spans.ts';
import { ARABIC, lastAtMost } from '../text/view.ts';
import type { Finding, Span } from '../types.ts';
import { ANCHORS, afterLabel } from './anchors.ts';
import { addressEnd, type IsTaken } from './ends.ts';
import { type Anchor, behind, NAME, Points } from './grammar.ts';
import { findUncuedAnchors, LETTERED_POSTCODE, spansOf } from './towns.ts';

/** Neighbouring parts, with the words that follow each. */
interface Candidate extends Span {
  parts: Anchor[];
  hasPostcode: boolean;
}

/** No address runs on into one of these labels. */
const OTHER_LABELS: readonly CueRole[] = [
  'phone',
  'nationalId',
  'idAcronym',
  'postcode',
  'passport',
  'birthDate',
  'account',
  'iban',
  'drivingLicence',
];
/** In characters: room for a town and a neighbourhood between a label and the first part that is known. */
const LABEL_REACH = 64;

const BETWEEN_PARTS = sticky((words) => `\\.?"?[\\s,>-]{0,4}(?:${words.anyOf('beforePlace')} ?)?(?:l[ae] |the )?`);
/** What stands before the address of a person: their name or its aside, and "of". The group is the name's last word. */
const PERSON_OF = "(?:[,)]|\\b[A-Z][A-Za-z'-]+ ([A-Z][A-Za-z'-]+)|me) of ";
const AFTER_PERSON = behind(() => PERSON_OF);
/** A house that has only a name: "of Fernlea, ". */
const HOUSE_NAME = behind(() => `${PERSON_OF}['"]?((?:${NAME} ){0,2}${NAME}['"]?, )`);
/** A neighbourhood and a town, or a town and a region. */
const TWO_PLACES = new RegExp(`^(?:, ${NAME}(?: ${NAME}){0,2}){2}`);

const anchorsOf = (reading: Reading): Anchor[] =>
  [...reading.cues.map((cue) => ANCHORS[cue.value]?.(reading, cue)), ...findUncuedAnchors(reading)]
    .filter((anchor) => anchor !== undefined)
    .sort((a, b) => a.start - b.start || b.points - a.points);

function candidatesOf(reading: Reading, isTaken: IsTaken): Candidate[] {
  const candidates: Candidate[] = [];
  for (const anchor of anchorsOf(reading)) {
    if (anchor.points < Points.Sure && isTaken(anchor.end - 1)) continue;
    let last = candidates.at(-1);
    if (!last || anchor.start > last.end + readAt(reading, BETWEEN_PARTS, last.end)![0].length) {
      last = { start: anchor.start, end: anchor.end, parts: [], hasPostcode: false };
      candidates.push(last);
    }
    last.parts.push(anchor);
    if (anchor.end < last.end) continue;
    const { end, hasPostcode } = addressEnd(reading, anchor.end, isTaken);
    last.end = end;
    last.hasPostcode ||= hasPostcode;
  }
  return candidates;
}

/** Parts of one type, as in "Phase 1, Phase 2", count once, and so do two readings of the same words. */
function pointsOf(text: string, { parts, hasPostcode, end: last }: Candidate): number {
  const byType = new Map<string, number>();
  let end = 0;
  for (const part of parts) {
    const type = text.slice(part.start, part.end).replace(/\d+|\b[A-Z]\b/g, '');
    if (part.start >= end || part.points >= Points.Sure) byType.set(type, part.points);
    end = Math.max(end, part.end);
  }
  const places = hasPostcode ? Points.Postcode : TWO_PLACES.test(text.slice(end, last)) ? Points.Zone : 0;
  return [...byType.values()].reduce((sum, points) => sum + points, places);
}

const PLACE_WORD = new RegExp(`^\\(?(?:${NAME}|\\d{2,5}|\\d\\d?e|[${ARABIC}]{1,16})\\)?$`);
/** In words. Arabic has no capitals, so only a part this short is taken for the name of a place. */
const MAX_ARABIC_PART = 3;

/** Where an address starts that a label announces, if nothing but the names of places stands between the two. */
function labelledStart({ text, wording }: Reading, labelEnds: readonly number[], { start }: Span): number | undefined {
  const from = labelEnds[lastAtMost(labelEnds, start)];
  if (from === undefined || start - from > LABEL_REACH) return;
  const between = text.slice(from, start);
  if (between.length === 1) return start;
  const isPlaceWord = (word: string): boolean =>
    wording.words('particles').has(word) ||
    word === 'The' ||
    (PLACE_WORD.test(word) &&
      !(['grammar', 'legalForms', 'afterAddress'] as const).some((role) => wording.has(role, word)));
  const parts = between
    .split(/[,\n]| - /)
    .map((part) => part.split(/[ "]/).filter((word) => word !== '' && word !== '-'));
  const isShort = !hasArabic(between) || parts.every(({ length }) => length <= MAX_ARABIC_PART);
  return isShort && parts.flat().every(isPlaceWord) ? from : undefined;
}

const isOfBody = ({ wording }: Reading, word: string): boolean =>
  wording.has('bodies', word) || wording.has('legalForms', word.replace(/\.$/, ''));

/** "Edna Thorley of Mill Lane, Ludlow". Without a town, it is as often "John Smith of Random House". */
function followsPerson(reading: Reading, { start, end }: Span): boolean {
  const person = readAt(reading, AFTER_PERSON, start);
  return person !== null && !isOfBody(reading, person[1] ?? '') && reading.text.slice(start, end).includes(', ');
}

function withHouseName(reading: Reading, span: Span): Span {
  const [, before = '', house] = readAt(reading, HOUSE_NAME, span.start) ?? [];
  if (!house || [before, ...house.split(/[ ,]+/)].some((word) => isOfBody(reading, word))) return span;
  return { start: span.start - house.length, end: span.end };
}

const TOWN_AND_POSTCODE = /[A-Z][A-Za-z]+,? \d{5,6}\b|\b\d{4,5} [A-Z][A-Za-z-]{2,}/g;

/** The pieces that give an address away by themselves, and so must go wherever else they stand. */
function piecesOf(text: string, { start, end }: Span): Span[] {
  const written = text.slice(start, end);
  const street = /(?:^|(?<=[,\n] ?))\d[^\s,]*,? [^\d,\n]{3,} [^\s\d,]{2,}/g;
  return gather([LETTERED_POSTCODE, TOWN_AND_POSTCODE, street], (pattern) => spansOf(written, pattern)).map(
    (piece) => ({ start: start + piece.start, end: start + piece.end }),
  );
}

/** Addresses, each followed by its pieces. `taken` marks the characters of other values. */
export function findAddresses(reading: Reading, taken: Uint8Array): Finding[] {
  const { text, cues } = reading;
  const labels = mark(
    new Uint8Array(text.length),
    cues.filter(({ value }) => OTHER_LABELS.includes(value)),
  );
  const labelEnds = cues
    .filter(({ value }) => value === 'addressLabel')
    .flatMap((cue) => afterLabel(reading, cue) ?? [])
    .sort((a, b) => a - b);
  return candidatesOf(reading, (offset) => Boolean(taken[offset] || labels[offset])).flatMap((candidate) => {
    const start = labelledStart(reading, labelEnds, candidate);
    const lead = start === undefined ? (followsPerson(reading, candidate) ? Points.Name : 0) : Points.Label;
    const points = pointsOf(text, candidate) + lead;
    // Without capitals, a word for a road or an area before any other word is no sign by itself.
    const written = text.slice(candidate.start, candidate.end);
    const isVague =
      start === undefined && !/[\dA-Z]/.test(written) && candidate.parts.every((part) => part.points < Points.Sure);
    if (isVague || points < Points.Sure || candidate.end === candidate.start) return [];
    const address = withHouseName(reading, { start: start ?? candidate.start, end: candidate.end });
    return [address, ...piecesOf(text, address)].map((span) => ({ kind: 'ADDRESS', ...span }));
  });
}
