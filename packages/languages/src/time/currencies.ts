import { fold } from '../characters.ts';
import { anyOf, oneOf, WORD_START } from '../phrases.ts';
import type { CalendarWords } from '../topics/calendar/index.ts';
import type { Vocabulary, Words } from '../vocabulary.ts';

/** What a text says of a currency. "Dinars" names no country. */
export interface Currency {
  /** A word can stand for several, as the Arabic for the Lebanese pound and the Turkish lira does. */
  units: string[];
  country: string | undefined;
}

export interface CurrencyMention extends Currency {
  start: number;
  end: number;
}

/** In characters: how far before its amount a currency can start. */
const REACH = 40;
/** Where English names differ for one unit. */
const SAME_UNIT: Record<string, string> = { rial: 'riyal' };

function compile({ languages }: Words<CalendarWords>) {
  const spellings = (name: 'currencies' | 'currencyCountries') =>
    languages.flatMap((own) =>
      Object.entries(own[name] ?? {}).flatMap(([key, words]) => words.map((word) => ({ key, word }))),
    );
  const [units, countries] = [spellings('currencies'), spellings('currencyCountries')];
  const [unit, country] = [units, countries].map((list) => list.map(({ word }) => word)) as [string[], string[]];
  const name = `(?:(?<lead>${oneOf(country)})\\s?)?(?<unit>${anyOf(unit)}|[a-z]{3}(?![a-z]))(?:\\s(?<trail>${anyOf(country)}))?`;
  const keysOf = (list: typeof units, written: string): string[] =>
    list.filter(({ word }) => fold(word) === fold(written)).map(({ key }) => key);
  const codes = new Set(Intl.supportedValuesOf('currency'));
  const names = new Intl.DisplayNames('en', { type: 'currency' });
  return {
    before: new RegExp(`(?<gap>)(?:${WORD_START}|(?=[$€£₹]))${name}(?=[.\\s(]{0,3}$)`, 'i'),
    after: new RegExp(`^(?<gap>[\\s)/=-]{0,4}(?:de\\s|d['’])?)${name}`, 'i'),
    read({ lead, unit: written = '', trail = lead ?? '' }: Record<string, string | undefined>): Currency | undefined {
      const known = keysOf(units, written);
      if (known.length > 0) return { units: known, country: keysOf(countries, trail)[0] };
      if (!codes.has(written)) return undefined;
      const last = fold(names.of(written)!).split(' ').at(-1)!;
      return { units: [SAME_UNIT[last] ?? last], country: written.slice(0, 2) };
    },
  };
}

/** The currencies that stand just before and just after an amount: a sign, an ISO code or a name. */
export function currenciesAt(
  text: string,
  amount: { start: number; end: number },
  vocabulary: Vocabulary,
): CurrencyMention[] {
  const { before, after, read } = vocabulary.topic('calendar').compiled(compile);
  const from = Math.max(0, amount.start - REACH);
  const sides = [
    { offset: from, match: before.exec(text.slice(from, amount.start)) },
    { offset: amount.end, match: after.exec(text.slice(amount.end, amount.end + REACH)) },
  ];
  return sides.flatMap(({ offset, match }) => {
    const currency = match && read(match.groups!);
    if (!currency) return [];
    const start = offset + match.index;
    return { ...currency, start: start + match.groups!.gap!.length, end: start + match[0].length };
  });
}

export const mayBeSameCurrency = (one: Currency, other: Currency): boolean =>
  one.units.some((unit) => other.units.includes(unit)) &&
  (!one.country || !other.country || one.country === other.country);
