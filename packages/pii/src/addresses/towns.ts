import { matchesOf } from '@pdfx/languages';
import type { Reading } from '../text/reading.ts';
import type { Span } from '../types.ts';
import { streetThenNumber } from './anchors.ts';
import {
  type Anchor,
  behind,
  isDateOrCitation,
  NAME,
  NUMBERS,
  Points,
  STARTS_A_WORD,
  streetWord,
  withBefore,
  worth,
} from './grammar.ts';

/** The street types that Germanic and Nordic languages join to the name. */
const JOINED_STREET =
  / \d(?<=(strasse|str\.|gasse|weg|platz|allee|damm|straat|laan|plein|gracht|vej|gade|vaenget|straeti|gatan?|vagen|veien|vegen|vegur|braut|katu|tie|kuja|polku) \d)/g;
/** Five digits before a town, after a comma or at the start of a line. */
const POSTCODE = /(?:, |\n)(\d{5}(?:-\d{4})?)(?= [A-Z])/g;
/** British, Canadian and Irish postcodes, which look like nothing else. */
export const LETTERED_POSTCODE: RegExp =
  /\b(?:[A-Z]{1,2}\d[A-Z\d]?\s\d[A-Z]{2}|[ABCEGHJ-NPRSTVXY]\d[A-Z][\s-]?\d[A-Z]\d|[AC-FHKNPRTV-Y]\d[\dW] (?=\d{0,3}[A-Z])(?=[A-Z]{0,3}\d)[\dAC-FHKNPRTV-Y]{4})\b/g;
const STATE_AND_ZIP = /, ?(?:[A-Z]{2}|(?:[A-Z][a-z]{2,9} )?[A-Z][a-z]{3,12}) {1,2}\d{5}\b(?![.,]\d)/g;
const ZIP_LENGTH = 5;

const BEFORE = {
  numbers: behind(() => `(${NUMBERS},? )`),
  town: behind(() => `${STARTS_A_WORD}((?:${NAME} ){0,2}${NAME})`),
  placeNames: behind(() => `${STARTS_A_WORD}((?:(?:[A-Z]\\.)?${NAME},? ){0,8}(?:\\(${NAME}\\),? )?)`),
  streetLine: behind((words) => `(${NUMBERS},? ${streetWord(words)}{0,4}${NAME}(?:,\\s|\\n))`),
};

/** The spans of the group of each match, which ends where the match does. */
export const spansOf = (text: string, pattern: RegExp): Span[] =>
  matchesOf(pattern, text).map(({ index, 0: all, 1: group = all }) => ({
    start: index + all.length - group.length,
    end: index + all.length,
  }));

/** A town with its postcode shows a line before it to be a street, whatever that is called. */
function withStreetLine(reading: Reading, place: Span): Span | undefined {
  const span = withBefore(reading, place, BEFORE.streetLine);
  return span && !isDateOrCitation(reading, span.start) ? span : undefined;
}

/** The parts of addresses that no cue announces: towns with their postcodes, and streets whose type ends their name. */
export function findUncuedAnchors(reading: Reading): (Anchor | undefined)[] {
  const { text } = reading;
  const towns = [
    ...spansOf(text, STATE_AND_ZIP)
      .filter(({ end }) => !isDateOrCitation(reading, end - ZIP_LENGTH))
      .map((span) => withBefore(reading, span, BEFORE.town)),
    ...spansOf(text, LETTERED_POSTCODE).map((span) => withBefore(reading, span, BEFORE.placeNames) ?? span),
  ].filter((town) => town !== undefined);
  return [
    ...[...text.matchAll(JOINED_STREET)].map(({ index, 1: type }) =>
      streetThenNumber(reading, { start: index - type!.length, end: index }),
    ),
    ...towns.map((town) =>
      worth(Points.Sure, withStreetLine(reading, town) ?? withBefore(reading, town, BEFORE.numbers) ?? town),
    ),
    ...spansOf(text, POSTCODE).map((postcode) => worth(Points.Sure, withStreetLine(reading, postcode))),
  ];
}
