import { fold, LETTER, type Vocabulary } from '@pdfx/languages';
import { Cues } from '../text/cues.ts';

export interface Place {
  /** In English. */
  name: string;
  start: number;
  end: number;
}

const split = (names: string): string[] => names.split(/,\s*/);

/** The parts of countries that have laws of their own. */
const REGIONS: Record<string, string[]> = {
  'United States': split(`Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware,
    District of Columbia, Florida, Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine,
    Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire,
    New Jersey, New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Puerto Rico,
    Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia,
    Wisconsin, Wyoming`),
  Canada: split(`Alberta, British Columbia, Manitoba, New Brunswick, Newfoundland and Labrador, Northwest Territories,
    Nova Scotia, Nunavut, Ontario, Prince Edward Island, Quebec, Saskatchewan, Yukon`),
  Australia: split(`Australian Capital Territory, New South Wales, Northern Territory, Queensland, South Australia,
    Tasmania, Victoria, Western Australia`),
  'United Kingdom': split('England, Wales, Scotland, Northern Ireland'),
  'United Arab Emirates': split(
    'Abu Dhabi, Dubai, Sharjah, Ajman, Fujairah, Ras Al Khaimah, Umm Al Quwain, DIFC, ADGM',
  ),
  China: split('Hong Kong, Macau'),
};

export const isPartOf = (part: string, country: string): boolean => REGIONS[country]?.includes(part) ?? false;

const WORD = new RegExp(`[${LETTER}]+`, 'g');
const MAX_NAME_WORDS = 5;
const keyOf = (name: string): string => (fold(name).match(WORD) ?? []).join(' ');
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Every country by its name in each language, as the runtime knows them. */
function countriesOf({ languages }: Vocabulary): Map<string, string> {
  const namesIn = (code: string): Intl.DisplayNames =>
    new Intl.DisplayNames([code, 'en'], { type: 'region', fallback: 'none' });
  const english = namesIn('en');
  const codes = LETTERS.flatMap((a) => LETTERS.map((b) => a + b)).filter((code) => code < 'ZZ' && english.of(code));
  const locales = languages.map(({ code }) => code).filter((code) => /^[a-z]{2,3}$/.test(code));
  return new Map(
    locales.map(namesIn).flatMap((names) => codes.map((code) => [keyOf(names.of(code) ?? ''), english.of(code)!])),
  );
}

function listedOf(vocabulary: Vocabulary): Map<string, string> {
  const regions = Object.values(REGIONS).flat();
  const named = [...regions.map((name): [string, string[]] => [name, []]), ...Cues.of(vocabulary).table('places')];
  return new Map(named.flatMap(([name, others]) => [name, ...others].map((form) => [keyOf(form), name])));
}

function placesAmong(text: string, names: Map<string, string>): Place[] {
  const words = [...text.matchAll(WORD)];
  const keys = words.map(([word]) => fold(word));
  const places: Place[] = [];
  for (let at = 0; at < words.length; at++) {
    for (let count = Math.min(MAX_NAME_WORDS, words.length - at); count > 0; count--) {
      const key = keys.slice(at, at + count).join(' ');
      const name = names.get(key) ?? names.get(key.replace(/^[وبل]/, ''));
      if (!name) continue;
      const last = words[at + count - 1]!;
      places.push({ name, start: words[at]!.index, end: last.index + last[0].length });
      at += count - 1;
      break;
    }
  }
  return places;
}

/** The states and countries that a text names, also by an adjective. The long list of countries is made only when needed. */
export function findPlaces(text: string, vocabulary: Vocabulary): Place[] {
  const listed = placesAmong(text, vocabulary.compiled(listedOf));
  return listed.length > 0 ? listed : placesAmong(text, vocabulary.compiled(countriesOf));
}
