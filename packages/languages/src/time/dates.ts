import type { Vocabulary } from '../vocabulary.ts';
import { readCardinal, readOrdinal, readRepeated } from './numbers.ts';
import { type Read, Tokens } from './tokens.ts';

export interface CalendarDay {
  year: number;
  month: number;
  day: number;
}

export interface DateMention {
  start: number;
  end: number;
  calendar: 'gregorian' | 'hijri';
  /** One; or two for digits such as 03/04/2025, with the day first and then with the month first. */
  readings: CalendarDay[];
  /** For digits with the year last, which of the other two must come first, if only one can. */
  order?: 'day-first' | 'month-first';
}

type Found = Omit<DateMention, 'start' | 'end'> & { next: number };

/** No contract is dated in these years of the common era, so they are years of the Hijra. */
const HIJRI_YEARS = { from: 1300, to: 1600 };
const LAST_YEAR = 2200;
/** A year of two digits below this is in the 2000s. */
const CENTURY_PIVOT = 60;
/** Blanks and stars are no part of a date: "March __, 2025" names no day. */
const WITHIN_DATE = /^[\s,،./()\u200e\u200f\u2010-\u2013-]*$/;
const BETWEEN_DIGITS = /^[\s\u200e\u200f]?[/.\u2010-\u2013-][\s\u200e\u200f]?$/;

const calendarOf = (year: number): DateMention['calendar'] => (year < HIJRI_YEARS.to ? 'hijri' : 'gregorian');
const isYear = (year: number): boolean => year >= HIJRI_YEARS.from && year <= LAST_YEAR;

function exists({ year, month, day }: CalendarDay): boolean {
  const days = calendarOf(year) === 'hijri' ? 30 : new Date(Date.UTC(year, month, 0)).getUTCDate();
  return isYear(year) && month >= 1 && month <= 12 && day >= 1 && day <= days;
}

function readDigits(tokens: Tokens, index: number): Found | undefined {
  const [a, b, c] = [0, 1, 2].map((step) => tokens.digits(index + step)?.value);
  if (a === undefined || b === undefined || c === undefined) return undefined;
  const [mark, second] = [tokens.gapBefore(index + 1), tokens.gapBefore(index + 2)];
  const runsOn = (gap: number, other: number): boolean => tokens.gapBefore(gap) === mark && !!tokens.digits(other);
  if (!BETWEEN_DIGITS.test(mark) || second.trim() !== mark.trim()) return undefined;
  if (runsOn(index, index - 1) || runsOn(index + 3, index + 3)) return undefined;
  const next = index + 3;
  if (tokens.word(index).length === 4)
    return { calendar: calendarOf(a), readings: [{ year: a, month: b, day: c }], next };
  // With stops or dashes, 1.2.10 is a clause's number.
  const isShort = tokens.word(index + 2).length === 2 && mark.includes('/');
  const year = isShort ? c + (c < CENTURY_PIVOT ? 2000 : 1900) : c;
  const dayFirst = { year, month: b, day: a };
  const calendar = calendarOf(year);
  if (a === b || calendar === 'hijri') return { calendar, readings: [dayFirst], next };
  const order = a > 12 ? 'day-first' : b > 12 ? 'month-first' : undefined;
  return { calendar, readings: [dayFirst, { year, month: a, day: b }], order, next };
}

const readDay = (tokens: Tokens, index: number): Read | undefined =>
  readRepeated(tokens, index, (_, at) => readOrdinal(tokens, at) ?? readCardinal(tokens, at));

/** A month may be given by two of its names, as Arabic gives the Levant's beside Egypt's. */
function readMonth(tokens: Tokens, index: number, list: 'months' | 'hijriMonths'): Read | undefined {
  const month = tokens.read(list, index);
  const again = month && tokens.read(list, month.next);
  return again?.value === month?.value ? again : month;
}

function readNamed(tokens: Tokens, index: number, list: 'months' | 'hijriMonths'): Found | undefined {
  const after = (read: Read): number => tokens.skip('dateFillers', read.next);
  let month = readMonth(tokens, index, list);
  const day = readDay(tokens, month ? after(month) : index);
  if (!day) return undefined;
  const last = month ? day : readMonth(tokens, after(day), list);
  month ??= last;
  const year = last && (tokens.digits(after(last)) ?? readCardinal(tokens, after(last)));
  if (!year || !month || calendarOf(year.value) !== (list === 'months' ? 'gregorian' : 'hijri')) return undefined;
  for (let at = index + 1; at < year.next; at++) if (!WITHIN_DATE.test(tokens.gapBefore(at))) return undefined;
  const readings = [{ year: year.value, month: month.value, day: day.value }];
  return { calendar: calendarOf(year.value), readings, next: year.next };
}

/** The whole dates of a text, in digits or words. One that lacks its day or its year is none. */
export function findDates(text: string, vocabulary: Vocabulary): DateMention[] {
  const tokens = new Tokens(text, vocabulary);
  const dates: DateMention[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const found =
      readDigits(tokens, index) ?? readNamed(tokens, index, 'months') ?? readNamed(tokens, index, 'hijriMonths');
    const readings = found?.readings.filter(exists);
    if (!found || !readings?.length) continue;
    const next = tokens.gapBefore(found.next).trim() ? found.next : tokens.skip('eras', found.next);
    dates.push({ ...tokens.span(index, next), calendar: found.calendar, readings, order: found.order });
    index = next - 1;
  }
  return dates;
}
