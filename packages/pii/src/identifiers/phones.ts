import type { CountryCode } from 'libphonenumber-js';
import { lazy } from '../text/patterns.ts';
import { isLegislation, type Reading } from '../text/reading.ts';
import { mark } from '../text/spans.ts';
import { ARABIC } from '../text/view.ts';
import type { Finding, Span } from '../types.ts';
import { isAmountOrCitation, isCompanyNumber } from './context.ts';

type Library = typeof import('libphonenumber-js/max');

/** Where documents are written in English, French or Arabic. A number without a country code may be from any. */
const COUNTRIES =
  `FR GB AE SA EG MA JO LB DZ US IE AU NZ IN PK BD LK SG MY HK PH ZA NG GH KE UG TZ RW ZM ZW MW BW NA MU SL LR
  GM MT CY BE CH LU MC SN CI CM ML BF NE TG BJ GN GA CG CD TD CF MG BI DJ HT RE GP MQ TN LY MR SD SY IQ PS KW QA BH OM YE`.split(
    /\s+/,
  ) as CountryCode[];

export const EXTENSION = '(?: ?(?:x|ext\\.? ?)\\d{1,6})?';
/** What follows a line's end when the next line is a numbered paragraph, and not the rest of a number. */
export const NO_CLAUSE_NUMBER: string = `(?!\\s{0,4}\\(?\\d{1,3}(?:[.)]\\s|(?:\\.\\d\\d?){0,4}\\.?\\s{1,4}[A-Z(${ARABIC}]))`;
/** One more digit of a phone number. A full stop with a space after it ends the sentence. */
export const NEXT_DIGIT: string = `(?:(?:[ ()/-]{0,3}|\\)?\\.|[ -]?\\n{1,2}${NO_CLAUSE_NUMBER} ?)\\d)`;

const NOT_WITHIN_A_NUMBER = '(?<![\\w+]|\\d[.,/-]|\\b\\d{1,4} )';
const END = '(?![A-Za-z\\d]|[./-]\\d|,\\d{2,3}\\b)';
const INTERNATIONAL = `(?<![\\w+])\\(?(?:\\+ ?|${NOT_WITHIN_A_NUMBER}00 ?(?=\\d{1,3}[ )-]|\\d{10}))[1-9]${NEXT_DIGIT}{7,14}${EXTENSION}(?!\\d|\\.\\d|,\\d{2,3}\\b)`;
const NORTH_AMERICAN = `(?<![A-Za-z\\d]|\\d[./-])(?:(?:00)?1[ .-])?(?:\\(\\d{3}\\)[\\s-]{0,2}\\d{3}[ .-]\\n?|\\d{3}[-.]\\s?\\d{3}[-.]\\s?)\\d{4}${EXTENSION}${END}`;
const NATIONAL = `${NOT_WITHIN_A_NUMBER}(?:\\(\\d{2,5}\\)|\\d{2,5})(?:(?:[ ./-]|\\n${NO_CLAUSE_NUMBER})?\\d{2,8}){1,5}${END}`;
/** It has a plus sign, and its last group is too long to be the count of something that follows. */
const IS_WHOLE = /\+.*(?:\d{4}|[.-]\d+)$/s;
/** A date, years, a ZIP code or a sum in thousands. */
const OTHER_NUMBER =
  /^(?:\d\d[./-]\d\d[./-]\d{4}\b|\d{4}[./-]\d\d[./-]\d\d\b|(?:19|20)\d\d\D|\d{5}-\d{4}$|[1-9]\d{0,2}(?:[ .]\d{3})+$)/;

/** In digits. With a leading zero, so many are seldom anything else; without one, they need the country's own groups. */
const LONG_NUMBER = 9;
const MIN_DIGITS = 8;
/** In digits: enough to tell the network, on which the plan and the groups of a number depend. */
const PREFIX_LENGTH = 5;

const patterns = lazy(() => [INTERNATIONAL, NORTH_AMERICAN, NATIONAL].map((source) => new RegExp(source, 'g')));

const digitsOf = (value: string): string => value.replace(/\D/g, '');
const groupsOf = (value: string): string => value.match(/\d+/g)!.join(' ');
const load = (): Promise<Library> => import('libphonenumber-js/max');

export async function phoneCheck(): Promise<(value: string) => boolean> {
  const { isValidPhoneNumber } = await load();
  return (value) => COUNTRIES.some((country) => isValidPhoneNumber(value, country));
}

/** It is written in groups, or with a leading zero and too many digits for the number of a company or a file. */
const mayBeNational = (value: string): boolean =>
  digitsOf(value).length >= MIN_DIGITS && /\d\D+\d|^0\d{9}/.test(value) && !OTHER_NUMBER.test(value);

/** `hasCode` tells whether the text holds a number with a country's code, which vouches for its short numbers. */
function isNational(value: string, library: Library, hasCode: (code: string) => boolean): boolean {
  if (!mayBeNational(value)) return false;
  const groups = groupsOf(value);
  const hasTrunkPrefix = groups[0] === '0';
  const isLong = digitsOf(value).length >= LONG_NUMBER;
  const isPlain = isLong || groups.split(' ').length > 2;
  return COUNTRIES.some((country) => {
    const phone = library.parsePhoneNumberFromString(value, { defaultCountry: country, extract: false });
    if (!phone?.isPossible()) return false;
    if (hasTrunkPrefix && isLong) return phone.isValid() || groupsOf(phone.formatNational()) === groups;
    const isVouchedFor = hasCode(phone.countryCallingCode) || (isPlain && phone.isValid());
    // A long number is often written without the zero of its national form.
    return (
      isVouchedFor && [groups, isLong && value === groups && `0${groups}`].includes(groupsOf(phone.formatNational()))
    );
  });
}

/** A pattern can run on into the next number, so shorter readings are tried too. */
function longestReading(text: string, { start, end }: Span, holds: (value: string) => boolean): Span | undefined {
  for (let to = end; to - start >= MIN_DIGITS; to--) {
    const isBorder = to === end || (/\s/.test(text[to]!) && /\d/.test(text[to - 1]!));
    if (isBorder && holds(text.slice(start, to))) return { start, end: to };
  }
}

/** Asking every country about each number of a long table would take minutes. */
function byPrefix(holds: (value: string) => boolean): (value: string) => boolean {
  const answers = new Map<string, boolean>();
  return (value) => {
    const key = value.slice(0, PREFIX_LENGTH) + value.slice(PREFIX_LENGTH).replace(/\d/g, '0');
    if (!answers.has(key)) answers.set(key, holds(value));
    return answers.get(key)!;
  };
}

/** With a plus sign it is a phone even if no country has such a number: OCR gets digits wrong. */
function internationalOf(text: string, spans: readonly Span[], { isPossiblePhoneNumber }: Library): Span[] {
  const isPossible = byPrefix((value) => isPossiblePhoneNumber(value.replace(/^\(?00/, '+').replace(/\s+/g, ' ')));
  return spans.flatMap(
    (span) => longestReading(text, span, isPossible) ?? (text.slice(span.start, span.end).includes('+') ? span : []),
  );
}

function nationalOf(text: string, spans: readonly Span[], international: readonly Span[], library: Library): Span[] {
  const codes = new Set(
    international.flatMap(({ start, end }) => {
      const digits = digitsOf(text.slice(start, end)).replace(/^00/, '');
      return [1, 2, 3].map((length) => digits.slice(0, length));
    }),
  );
  const holds = byPrefix((value) => isNational(value.replace('\n', ' '), library, (code) => codes.has(code)));
  return spans.flatMap((span) => {
    const written = text.slice(span.start, span.end);
    return (/^\(?0/.test(written) ? longestReading(text, span, holds) : holds(written) && span) || [];
  });
}

/** The phone numbers that need no label. `placesOf` gives the places that have a pattern. */
export async function findPhones(reading: Reading, placesOf: (pattern: RegExp) => Span[]): Promise<Finding[]> {
  const { text } = reading;
  const [withCode, northAmerican, others] = patterns().map(placesOf) as [Span[], Span[], Span[]];
  const isFree = (span: Span): boolean => !isAmountOrCitation(reading, span);
  const international = withCode.filter(isFree);
  const sure = [...northAmerican, ...international.filter((span) => IS_WHOLE.test(text.slice(span.start, span.end)))];
  const taken = mark(new Uint8Array(others.length > 0 ? text.length : 0), sure);
  // A law gives no phone without a label, but its footers and tables hold other numbers.
  const national = (isLegislation(reading) ? [] : others).filter(
    (span) =>
      !taken[span.start] &&
      mayBeNational(text.slice(span.start, span.end)) &&
      isFree(span) &&
      !isCompanyNumber(reading, span),
  );
  let found = sure.filter(isFree);
  // The library takes longer to load than a short document takes to search.
  if (national.length > 0 || sure.length < northAmerican.length + international.length) {
    const library = await load();
    const whole = internationalOf(text, international, library);
    found = [...northAmerican.filter(isFree), ...whole, ...nationalOf(text, national, whole, library)];
  }
  return found.map((span) => ({ kind: 'PHONE', ...span }));
}
