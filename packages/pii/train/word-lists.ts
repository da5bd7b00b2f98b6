// Compacts name and word lists into data/. `npm run lists -- FOLDER`; docs/names.md says what the folder holds.
import { allLocales } from '@faker-js/faker';
import { makeFilter } from '@pdfx/words';
import type { Is } from '../src/names/lexicon.ts';
import { WIDER } from '../src/names/word-lists.ts';
import { keyOf, plain } from '../src/text/view.ts';
import { arabicSpellings } from './arabic-spellings.ts';
import { labelledWords, legalText } from './corpora.ts';
import { writeData } from './files.ts';
import * as sources from './sources.ts';

type Flag = keyof typeof Is;
type Lists = Partial<Record<Flag, string[]>>;

/** In bearers that Wikidata knows. */
const [SEVERAL, MANY] = [4, 30];
/** Ranks among the words of Arabic subtitles. */
const [EVERYDAY_RANK, FREQUENT_RANK] = [1500, 10_000];
/** In uses in the training texts: fewer may be a name or a misprint. */
const MIN_USES = 4;
/** An Arabic word that also stands with so many of these endings and beginnings is a noun or a verb. */
const MIN_INFLECTIONS = 2;
const INFLECTIONS = ['ال_', '_ها', '_هم', '_ك', '_ات', 'ال_ه', 'ي_', 'ت_', '_ت', '_وا', 'بال_', 'ال_ين'];

const keysOf = (words: Iterable<string>): Set<string> => new Set([...words].map((word) => keyOf(plain(word))));

function writeLists(name: string, lists: Lists): void {
  const flags = Object.keys(lists) as Flag[];
  const withNarrower = (flag: Flag): string[] =>
    lists[flag]!.concat(...flags.filter((other) => WIDER[other] === flag).map(withNarrower));
  const depth = (flag: Flag): number => (WIDER[flag] ? 1 + depth(WIDER[flag]) : 0);
  const filters = flags
    .sort((a, b) => depth(a) - depth(b))
    .map((flag) => [flag, makeFilter(keysOf(withNarrower(flag)))]);
  writeData(`${name}-words`, Object.fromEntries(filters));
}

function bearerLists(counts: Map<string, number>, others: string[]): Lists {
  const atLeast = (least: number): string[] => [...counts].flatMap(([word, count]) => (count >= least ? word : []));
  return { Borne: [...counts.keys(), ...others], BorneBySeveral: atLeast(SEVERAL), BorneByMany: atLeast(MANY) };
}

function oftenUsed(words: string[]): string[] {
  const uses = new Map<string, number>();
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  return [...uses].filter(([, count]) => count >= MIN_USES).map(([word]) => word);
}

function latinLists(places: string[]): Lists {
  const bearers = sources.countsOf('latin-wikidata-name-words');
  const given = sources.listOf('latin-wikidata-given');
  const isUsual = (name: string): boolean => (bearers.get(name.toLowerCase()) ?? 0) >= SEVERAL;
  return {
    Given: [...sources.givenNames(), ...given.filter(isUsual)].filter(
      (name) => name.length > 2 && sources.isLatinWord(name),
    ),
    Surname: [...sources.surnames(), ...sources.listOf('latin-wikidata-family')].filter(sources.isLatinWord),
    ...bearerLists(bearers, given),
    Place: places.filter(sources.isLatinWord),
    Ordinary: sources.englishWords([35, 40, 50]),
    Frequent: sources.englishWords([20]),
    Everyday: sources.englishWords([10]),
    General: sources.encyclopaediaWords(),
  };
}

/** European names as Arabic spells them. */
function borrowedNames(): string[] {
  const { en, fr, es, de, it, pt_BR, en_IN } = allLocales;
  return [...sources.givenNames([en, fr, es, de, it, pt_BR, en_IN]), ...sources.surnames([en, en_IN])]
    .flatMap((name) => arabicSpellings(keyOf(plain(name))))
    .filter((spelling) => spelling.length > 4);
}

function arabicLists(places: string[]): Lists {
  const spoken = sources.arabicWords();
  const written = oftenUsed([...labelledWords('arabic', 'O'), ...plain(legalText('arabic')).split(/\P{L}+/u)]);
  const words = keysOf([...spoken, ...written, ...sources.arabNames('words')]);
  const isInflected = (word: string): boolean =>
    INFLECTIONS.filter((form) => words.has(form.replace('_', word.replace(/^ال/, '')))).length >= MIN_INFLECTIONS ||
    // An adjective has a feminine, and the family name that looks like one has none.
    (word.endsWith('ي') && words.has(`${word}ه`));
  return {
    Given: [...sources.arabNames('given'), ...sources.givenNames([allLocales.ar])],
    Surname: [...sources.arabNames('family'), ...sources.surnames([allLocales.ar])],
    ...bearerLists(sources.countsOf('arabic-wikidata-name-words'), [...sources.iraqiNames(), ...borrowedNames()]),
    Place: [...places.filter(sources.isArabicWord), ...labelledWords('arabic', 'LOC')],
    Ordinary: [...words],
    Frequent: spoken.slice(0, FREQUENT_RANK),
    Everyday: spoken.slice(0, EVERYDAY_RANK),
    General: [...words].filter(isInflected),
  };
}

const places = sources.placeNames();
writeLists('latin', latinLists(places));
writeLists('french', {
  Ordinary: sources.frenchWords(),
  Frequent: oftenUsed(labelledWords('french', 'O')).filter((word) => /^\p{Ll}{3,}$/u.test(word)),
});
writeLists('arabic', arabicLists(places));
