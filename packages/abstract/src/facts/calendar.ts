import {
  CalendarDate,
  GregorianCalendar,
  IslamicUmalquraCalendar,
  parseDate,
  toCalendar,
} from '@internationalized/date';
import type { DateMention, Period, PeriodMention } from '@pdfx/languages';
import type { Contract } from '../text/contract.ts';
import type { Sentence } from '../text/sentences.ts';
import type { Fact } from '../types.ts';

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
const UNIT_NAMES = { D: 'days', W: 'weeks', M: 'months', Y: 'years' } as const;
/** Languages whose countries all write the day first. */
const DAY_FIRST = new Set(['fr', 'ar']);

/** The order of day and month that the contract's other dates show, if they agree. */
function orderOf(contract: Contract, sentence: Sentence, { readings }: DateMention): DateMention['order'] {
  const dates = contract.sentences.flatMap((other) => contract.datesIn(other));
  const orders = new Set(dates.flatMap(({ order }) => order ?? []));
  if (orders.size > 0) return orders.size === 1 ? [...orders][0] : undefined;
  const written = dates.filter((date) => date.readings.length === 1).map((date) => JSON.stringify(date.readings[0]));
  const [dayFirst, monthFirst] = readings.map((reading) => written.includes(JSON.stringify(reading)));
  if (dayFirst !== monthFirst) return dayFirst ? 'day-first' : 'month-first';
  return DAY_FIRST.has(contract.languageOf(sentence)) ? 'day-first' : undefined;
}

/** A Hijri date that the contract also gives by the common calendar is taken from there. */
export function dateFact(contract: Contract, sentence: Sentence, date: DateMention): Fact {
  const printed = sentence.text.slice(date.start, date.end);
  const fact = (value: string, note?: string): Fact => contract.fact(value, sentence, date.start, note);
  if (date.calendar === 'hijri') {
    const { year, month, day } = date.readings[0]!;
    const converted = toCalendar(
      new CalendarDate(new IslamicUmalquraCalendar(), year, month, day),
      new GregorianCalendar(),
    );
    const twins = contract
      .datesIn(sentence)
      .flatMap(({ calendar, readings }) => (calendar === 'gregorian' ? readings : []));
    // Where months are begun by sighting the moon, a date can be two days from the table's.
    const twin = twins
      .map((other) => new CalendarDate(other.year, other.month, other.day))
      .find((other) => Math.abs(other.compare(converted)) <= 2);
    if (twin) return fact(twin.toString());
    return fact(converted.toString(), `Converted from the Hijri date ${printed} by the Umm al-Qura calendar.`);
  }
  const order = date.readings.length > 1 ? orderOf(contract, sentence, date) : 'day-first';
  if (!order)
    return fact(printed, 'Left as printed: the contract does not show whether the day or the month comes first.');
  const { year, month, day } = date.readings[order === 'day-first' ? 0 : 1]!;
  return fact(new CalendarDate(year, month, day).toString());
}

const isoPeriod = ({ count, unit }: Period): string => `P${count}${unit}`;

export const periodFact = (contract: Contract, sentence: Sentence, period: PeriodMention): Fact =>
  contract.fact(isoPeriod(period), sentence, period.start, period.working ? 'Working days.' : undefined);

export const isIsoDate = (fact: Fact | undefined): fact is Fact => fact !== undefined && ISO_DATE.test(fact.value);

export const dateAfter = (start: string, { count, unit }: Period): string =>
  parseDate(start)
    .add({ [UNIT_NAMES[unit]]: count })
    .toString();

export const lengthInDays = ({ count, unit }: Period): number => count * { D: 1, W: 7, M: 30, Y: 360 }[unit];
