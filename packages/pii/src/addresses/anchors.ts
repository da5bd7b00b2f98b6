import type { CueRole } from '../language/language.ts';
import { anyOf, type Cue, findCues, wordsOf } from '../language/vocabulary.ts';
import { holdsAt, lazy, matchAt } from '../text/patterns.ts';
import { ARABIC, isArabic, isUpper, LOWER, UPPER } from '../text/view.ts';
import type { Span } from '../types.ts';

const NAME = `[${UPPER}][${UPPER}${LOWER}'-]{0,24}\\.?`;
const HOUSE = '\\d{1,6}(?:[-/]\\d{1,4})?[A-Za-z]?\\b';
/** House and building numbers, but not the tail of a clause number, an amount or a date. */
const NUMBERS = `(?<![\\w$€£§]|\\d[.,/-])(?!(?:19|20)\\d\\d,)${HOUSE}(?: ${HOUSE})?`;
/** One of the next few lines ends in a British postcode. */
const ABOVE_POSTCODE = '(?=(?:,?\\n[^\\n\\0:]{0,32}){1,4} \\d[A-Z]{2}\\b)';
const streetWord = (): string => `(?:(?:${NAME}|\\d{1,3} ?(?:st|nd|rd|th)|${anyOf('particles')})\\s)`;

/** Each of these looks back from a cue, and its group is the text that it finds. */
const behind = (source: () => string, flags = '') => lazy(() => new RegExp(`(?<=${source()})`, `y${flags}`));
const BEFORE = {
  numbers: behind(() => `(${NUMBERS}(?: bis| ter)?,? )`),
  name: behind(() => `(?<![${UPPER}${LOWER}])(${NAME} ?)`),
  town: behind(() => `(?<![${UPPER}${LOWER}])((?:${NAME} ){0,2}${NAME})`),
  placeNames: behind(() => `(?<![${UPPER}${LOWER}])((?:${NAME},? ){0,8})`),
  court: behind(() => `\\b${anyOf('courts')} (?=court)`, 'i'),
  streetLine: behind(() => `(${NUMBERS},? ${streetWord()}{0,4}${NAME}(?:,\\s|\\n))`),
  numberedName: behind(() => `((?:${NUMBERS}|One|Two),? ${streetWord()}{1,4})`),
  anyStreet: behind(
    () =>
      `(${NUMBERS},? (?:[${UPPER}${LOWER}'.-]{1,24} ){0,5}?[${UPPER}${LOWER}'.-]{1,24}(?: ${HOUSE}\\.?)?[,\\s>]{1,4})`,
  ),
  shipOrUnit: behind(() => '\\b((?:US(?:N?S|NV|CGC) [a-z]{2,24}|(?:Unit|PSC) \\d{1,5},? Box \\d{1,5})\\s)', 'i'),
  dateOrCitation: behind(() => `\\b((?:${anyOf('months')}(?: \\d\\d?,)?|${anyOf('citations')}) )`, 'i'),
};
/** Each of these reads on from a cue. */
const ahead = (source: () => string, flags = '') => lazy(() => new RegExp(source(), `y${flags}`));
const AFTER = {
  number: ahead(() => `\\.?[ #]{1,2}(?:(?:No\\.?|n°|رقم) ?)?[A-Z]?${HOUSE}(?![.,]\\d)`),
  name: ahead(() => `\\.? (?:${anyOf('particles')}[ ']){0,2}(?:\\d\\d? [a-zA-Z]{3}|[${UPPER}${ARABIC}])`),
  streetLine: ahead(() => `,\\s${HOUSE},? (?:${NAME}|rue )`),
  ofName: ahead(() => ` of (?:the )?${NAME}`),
  nameAndNumber: ahead(() => `\\.? ${streetWord()}{1,5}(?<= )\\d`),
  militaryPostcode: ahead(() => ' A[AEP] \\d{5}', 'i'),
  label: ahead(() => '(?: (?:is|to|as|at|au|a|est|في))?[ :\\t]{1,3}\\n?(?=[^\\s\\0])'),
  numberedStreet: ahead(
    () => `${NUMBERS},? ${NAME}|${NAME}(?: ${NAME}){0,3}(?: [${LOWER}]{3,20})? (?!(?:19|20)\\d\\d)\\d{1,4}\\b`,
  ),
  namedHouse: ahead(() => `(?<=[:\\t]\\s{0,3})${NAME}(?: ${NAME}){1,3}(?:, ${NAME}|${ABOVE_POSTCODE})`),
  twoStreets: ahead(() => ` (?:(?:${NAME}|\\d\\w{0,6}|[a-z]{1,4}\\.) ){1,6}(?:and|et|&) (?:${NAME}|\\d\\w{0,6})`),
};

/** The street types that Germanic and Nordic languages join to the name. */
const JOINED_STREET =
  / \d(?<=(strasse|str\.|gasse|weg|platz|allee|damm|straat|laan|plein|gracht|vej|gade|vaenget|straeti|gatan?|vagen|veien|vegen|vegur|braut|katu|tie|kuja|polku) \d)/g;
/** Five digits before a town, after a comma or at the start of a line. */
const POSTCODE = /(?:, |\n)(\d{5}(?:-\d{4})?)(?= [A-Z])/g;
const BRITISH_POSTCODE = /\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b/g;
const STATE_AND_ZIP = /, ?(?:[A-Z]{2}|(?:[A-Z][a-z]{2,9} )?[A-Z][a-z]{3,12}) {1,2}\d{5}\b(?![.,]\d)/g;

const ZIP_LENGTH = 5;

const isCapitalised = (text: string, { start }: Span): boolean => isUpper(text.charCodeAt(start));
const isArabicWord = (text: string, { start }: Span): boolean => isArabic(text.charCodeAt(start));

/** In characters: room for the longest word that leads a street's name. */
const STREET_WORD_LENGTH = 12;
const startsStreet = (text: string, at: number): boolean =>
  findCues(text.slice(at, at + STREET_WORD_LENGTH)).some(({ value, start }) => value === 'streetBefore' && start === 0);

/** The span with what a pattern finds before it. */
function withBefore(text: string, span: Span, pattern: () => RegExp): Span | undefined {
  const found = matchAt(pattern(), text, span.start)?.[1];
  return found === undefined ? undefined : { start: span.start - found.length, end: span.end };
}

function withAfter(text: string, span: Span, pattern: () => RegExp): Span | undefined {
  const found = matchAt(pattern(), text, span.end)?.[0];
  return found === undefined ? undefined : { start: span.start, end: span.end + found.length };
}

/** "Hauptstrasse 12", with any building number before it. */
function streetThenNumber(text: string, type: Span): Span | undefined {
  const numbered = withAfter(text, type, AFTER.number);
  const named = numbered && withBefore(text, numbered, BEFORE.name);
  return named && (withBefore(text, named, BEFORE.numbers) ?? named);
}

/** For each kind of cue, the words around it that show it to be part of an address. */
const ANCHORS: Partial<Record<CueRole, (text: string, cue: Span) => Span | undefined>> = {
  streetAfter(text, cue) {
    if (holdsAt(BEFORE.court(), text, cue.start)) return;
    const isAbbreviation = /^(?:st|str|rd|ave|blvd)$/.test(text.slice(cue.start, cue.end));
    const span = isCapitalised(text, cue) || isAbbreviation ? withBefore(text, cue, BEFORE.numberedName) : undefined;
    return span && !holdsAt(BEFORE.dateOrCitation(), text, span.start) ? span : undefined;
  },
  streetBeforeNumber: streetThenNumber,
  street: (text, cue) =>
    withAfter(text, cue, AFTER.name) ? (withBefore(text, cue, BEFORE.numbers) ?? cue) : undefined,
  streetBefore(text, cue) {
    const ofName = isCapitalised(text, cue) && withAfter(text, cue, AFTER.ofName);
    if (ofName) return withBefore(text, ofName, BEFORE.numbers);
    if (!withAfter(text, cue, AFTER.name)) return;
    const numberFollows =
      (isCapitalised(text, cue) || text[cue.end] === '.') && withAfter(text, cue, AFTER.nameAndNumber);
    return withBefore(text, cue, BEFORE.numbers) ?? (numberFollows ? cue : undefined);
  },
  crossing: (text, cue) => withAfter(text, cue, AFTER.twoStreets),
  flat(text, cue) {
    const span = withAfter(text, cue, AFTER.number);
    return span && (withBefore(text, span, BEFORE.anyStreet) ?? span);
  },
  unit(text, cue) {
    const span = isCapitalised(text, cue) ? withAfter(text, cue, AFTER.number) : undefined;
    return span && (withBefore(text, span, BEFORE.anyStreet) ?? withAfter(text, span, AFTER.streetLine));
  },
  postBox(text, cue) {
    const military = withAfter(text, cue, AFTER.militaryPostcode);
    return military ? (withBefore(text, military, BEFORE.shipOrUnit) ?? military) : withAfter(text, cue, AFTER.number);
  },
  addressLabel(text, cue) {
    const start = withAfter(text, cue, AFTER.label)?.end;
    if (start === undefined) return;
    const empty = { start, end: start };
    if (isArabicWord(text, empty))
      return text.slice(cue.end, start).includes(':') || startsStreet(text, start) ? empty : undefined;
    const span = withAfter(text, empty, AFTER.numberedStreet) ?? withAfter(text, empty, AFTER.namedHouse);
    const words = span ? text.slice(start, span.end).toLowerCase().split(' ') : [];
    return words.some((word) => wordsOf('months').has(word) || wordsOf('citations').has(word)) ? undefined : span;
  },
};

/** The spans of the group of each match, which ends where the match does. */
const spansOf = (text: string, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map(({ index, 0: all, 1: group = all }) => ({
    start: index + all.length - group.length,
    end: index + all.length,
  }));

/** A town with its postcode shows a line before it to be a street, whatever that is called. */
function withStreetLine(text: string, place: Span): Span | undefined {
  const span = withBefore(text, place, BEFORE.streetLine);
  return span && !holdsAt(BEFORE.dateOrCitation(), text, span.start) ? span : undefined;
}

/** The sure signs of addresses, such as a numbered street, by where they start. */
export function findAnchors(text: string, cues: readonly Cue[]): Span[] {
  const towns = [
    ...spansOf(text, STATE_AND_ZIP)
      .filter(({ end }) => !holdsAt(BEFORE.dateOrCitation(), text, end - ZIP_LENGTH))
      .map((span) => withBefore(text, span, BEFORE.town)),
    ...spansOf(text, BRITISH_POSTCODE).map((span) => withBefore(text, span, BEFORE.placeNames)),
  ].filter((town) => town !== undefined);
  const anchors = [
    ...cues.map((cue) => ANCHORS[cue.value]?.(text, cue)),
    ...[...text.matchAll(JOINED_STREET)].map(({ index, 1: type }) =>
      streetThenNumber(text, { start: index - type!.length, end: index }),
    ),
    ...towns.map((town) => withStreetLine(text, town) ?? withBefore(text, town, BEFORE.numbers) ?? town),
    ...spansOf(text, POSTCODE).map((postcode) => withStreetLine(text, postcode)),
  ];
  return anchors.filter((anchor) => anchor !== undefined).sort((a, b) => a.start - b.start);
}
