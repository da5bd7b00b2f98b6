import type { Wording } from '../language/vocabulary.ts';
import { type Pattern, type Reading, readAt, sticky } from '../text/reading.ts';
import { ARABIC, LOWER, UPPER } from '../text/view.ts';
import type { Span } from '../types.ts';

export const NAME: string = `[${UPPER}][${UPPER}${LOWER}'-]{0,24}\\.?`;
export const HOUSE: string = `\\d{1,6}(?:[-/]\\d{1,4}){0,2}(?:[A-Za-z${ARABIC}]|[-/][A-Z])?(?![\\w${ARABIC}])`;
/** House and building numbers, but not the tail of a clause number, an amount or a date. */
export const NUMBERS: string = `(?:\\b(?:No\\.?|[Nn]°) ?|#|رقم |\\b[A-Z]-)?(?<![\\w$€£§]|\\d[.,/-])(?!(?:19|20)\\d\\d,)${HOUSE}(?: ${HOUSE})?`;
export const STARTS_A_WORD: string = `(?<![${UPPER}${LOWER}])`;

export const streetWord = (words: Wording): string =>
  `(?:(?:${NAME}|\\d{1,3} ?${words.anyOf('ordinalEndings')}|${words.anyOf('particles')})\\s)`;

/** Looks back from an offset. Its group is the text that it finds. */
export const behind = (source: (words: Wording) => string, flags = ''): Pattern =>
  sticky((words) => `(?<=${source(words)})`, flags);

/** The span with what a pattern finds before it. */
export function withBefore(reading: Reading, span: Span, pattern: Pattern): Span | undefined {
  const found = readAt(reading, pattern, span.start)?.[1];
  return found === undefined ? undefined : { start: span.start - found.length, end: span.end };
}

export function withAfter(reading: Reading, span: Span, pattern: Pattern): Span | undefined {
  const found = readAt(reading, pattern, span.end)?.[0];
  return found === undefined ? undefined : { start: span.start, end: span.end + found.length };
}

const DATE_OR_CITATION = behind(
  (words) => `(?:${words.anyWord('months')}(?: \\d\\d?,)?|${words.anyWord('citations')}) `,
  'i',
);

/** Whether the number at an offset belongs to the words before it. */
export const isDateOrCitation = (reading: Reading, offset: number): boolean =>
  readAt(reading, DATE_OR_CITATION, offset) !== null;

/** Points of evidence that some words are an address. The points of neighbours add up, and `Sure` is enough. */
export const Points = { Sure: 3, Label: 2, Dwelling: 2, Name: 1.5, Number: 1.5, Postcode: 1.5, Zone: 1 } as const;

/** A part of an address. */
export interface Anchor extends Span {
  points: number;
}

export const worth = (points: number, span: Span | false | undefined): Anchor | undefined =>
  span ? { start: span.start, end: span.end, points } : undefined;
