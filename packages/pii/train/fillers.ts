// What fills the slots of the patterns. The names of people are marked; `anyone` and `proper` only look like them.
import { allLocales } from '@faker-js/faker';
import { arabic } from '../src/names/classes/arabic.ts';
import { english } from '../src/names/classes/english.ts';
import { french } from '../src/names/classes/french.ts';
import type { WordClasses } from '../src/names/classes/word-classes.ts';
import type { TaggerLanguage } from '../src/names/tagger/tagger.ts';
import { labelledWords } from './corpora.ts';
import { capitalised, type Fillers } from './patterns.ts';
import type { Random } from './random.ts';
import * as sources from './sources.ts';

/** The makers of one language's names, without marks. */
type Makers = Record<'given' | 'surname' | 'full' | 'initialled', () => string> & Fillers;

const PARTICLES = [
  'de',
  'van',
  'van der',
  'von',
  'da',
  'dos',
  'de la',
  'di',
  'bin',
  'Ben',
  'Al',
  'El',
  'Le',
  'De',
  'Van',
  'Abu',
];
const DIVINE_NAMES =
  'الله الرحمن العزيز الكريم القادر الحميد المجيد السلام اللطيف الرحيم الوهاب الرزاق الحق الغني الهادي المنعم الإله الجليل'.split(
    ' ',
  );
const ARABIC_ENDINGS = 'ه ها هم هما ك كم نا ني ات ين ون ان ا ية يا وا'.split(' ');
const COMMONEST_WORDS = 2000;
const PIOUS_NAMES = [
  'نور الدين',
  'صلاح الدين',
  'عز الدين',
  'علاء الدين',
  'سيف الدين',
  'فتح الله',
  'جاد الله',
  'ضيف الله',
  'فاطمة الزهراء',
  'نور الهدى',
  'زين العابدين',
  'دفع الله',
  'عطا الله',
  'خير الله',
  'هبة الله',
  'تاج السر',
  'عوض الكريم',
];

/** The start of one name and the end of another: a name that no list has. */
const spliced = (first: string, second: string): string =>
  first.slice(0, Math.ceil(first.length / 2) + 1) + second.slice(Math.floor(second.length / 2));

function latinMakers(language: TaggerLanguage, { pick, either }: Random): Makers {
  const isPlain = (name: string): boolean => /^\p{Lu}\p{Ll}+$/u.test(name) && /^\p{sc=Latin}/u.test(name);
  const bearers = sources.countsOf('latin-wikidata-name-words');
  const borne = (least: number): string[] =>
    [...bearers].flatMap(([word, count]) => (count >= least ? capitalised(word) : [])).filter(isPlain);
  const words =
    language === 'french'
      ? labelledWords(language, 'O').filter((word) => /^\p{Ll}{5,}$/u.test(word))
      : sources.englishWords([10, 20, 35]);
  const dictionary = new Set(language === 'french' ? sources.frenchWords() : words);
  const isWord = (name: string): boolean => name.length > 3 && dictionary.has(name.toLowerCase());
  const locales =
    language === 'french'
      ? [allLocales.fr, allLocales.fr_SN, allLocales.fr_BE]
      : [allLocales.en, allLocales.en_IN, allLocales.en_NG];
  const [usual, rare] = [
    sources.givenNames(locales).filter(isPlain),
    sources.listOf('latin-wikidata-given').filter(isPlain),
  ];
  const [anyBorne, common] = [borne(1), borne(8)];
  const [givenWords, surnameWords] = [usual.filter(isWord), borne(3).filter(isWord)];
  const places = sources.placeNames().filter((name) => /^\p{sc=Latin}/u.test(name));
  const general = sources.encyclopaediaWords().filter((word) => /^[a-z]{4,}$/.test(word) && !dictionary.has(word));

  const unlisted = (): string => spliced(pick(anyBorne), pick(anyBorne));
  const initial = (): string => `${pick([...'ABCDEFGHJKLMNPRSTVW'])}.`;
  const initials = (): string =>
    either(
      [5, initial],
      [2, () => initial() + initial()],
      [2, () => `${initial()} ${initial()}`],
      [1, () => `${initial()}-${initial()}`],
    );
  const dotted = (): string => Array.from({ length: pick([2, 3, 3, 4]) }, initial).join('');
  const given = (): string =>
    either(
      [9, () => pick(usual)],
      [5, () => pick(rare)],
      [5, unlisted],
      [2, () => pick(givenWords)],
      [1, () => `${pick(usual)}-${pick(usual)}`],
    );
  const surname = (): string =>
    either(
      [7, () => pick(common)],
      [5, () => pick(anyBorne)],
      [4, unlisted],
      [2, () => pick(surnameWords)],
      [1, () => `${pick(common)}-${pick(anyBorne)}`],
      [0.5, () => `${pick(["O'", 'Mc', 'Al-', "N'"])}${pick(anyBorne)}`],
    );
  const full = (): string =>
    either(
      [12, () => `${given()} ${surname()}`],
      [2, () => `${given()} ${given()} ${surname()}`],
      [2, () => `${given()} ${surname()} ${surname()}`],
      [1, () => `${given()} ${initial()} ${surname()}`],
      [1, () => `${initials()} ${surname()}`],
      [1.5, () => `${given()} ${pick(PARTICLES)} ${surname()}`],
      [0.5, () => `${given()} ${given()} ${surname()} ${surname()}`],
    );
  return {
    given,
    surname,
    full,
    initials,
    initialled: () => either([5, () => `${initials()} ${surname()}`], [1, () => `${surname()} ${initials()}`]),
    inverted: () =>
      `${pick([surname(), surname().toUpperCase()])}⟧, ⟦${given()}${pick(['', '', ` ${initial()}`, ` ${given()}`])}`,
    official: () =>
      pick([
        `${given()} ${surname().toUpperCase()}`,
        `${surname().toUpperCase()} ${given()}`,
        `${surname().toUpperCase()} ${given()} ${given()}`,
      ]),
    acronym: () => dotted().replaceAll('.', ''),
    dotted,
    place: () => pick(places),
    word: () => pick(words),
    proper: () =>
      either([3, () => pick(common)], [4, unlisted], [2, () => pick(anyBorne)], [2, () => capitalised(pick(general))]),
    foreign: () => either([1, unlisted], [1, () => pick(general)]),
  };
}

function arabicMakers({ pick, either }: Random): Makers {
  const [givenNames, families] = [sources.arabNames('given'), sources.arabNames('family')];
  const bearers = [...sources.countsOf('arabic-wikidata-name-words')].filter(
    ([word]) => word.length > 2 && sources.isArabicWord(word),
  );
  const [anyBorne, common] = [1, 5].map((least) =>
    bearers.flatMap(([word, count]) => (count >= least ? word : [])),
  ) as [string[], string[]];
  const spoken = new Set(sources.countsOf('arabic-word-frequency').keys());
  const nouns = [...spoken].filter((word) => word.length > 2 && spoken.has(`ال${word}`));
  const shortNouns = nouns.filter((word) => word.length < 6 && !/(?:ات|ين|ون|ية)$/.test(word));
  const listed = new Set([...givenNames, ...families]);
  const everyday = sources
    .arabicWords()
    .filter((word) => !listed.has(word.replace(/^و/, '')) || spoken.has(`ال${word}`));
  const verbs = [...spoken].flatMap((word) =>
    word[0] === 'ي' && spoken.has(`ت${word.slice(1)}`) ? word.slice(1) : [],
  );
  const places = labelledWords('arabic', 'LOC').filter((name) => !/^[وبل]/.test(name));

  const foreign = (): string =>
    either([3, () => pick(common)], [2, () => pick(anyBorne)], [2, () => spliced(pick(anyBorne), pick(anyBorne))]);
  const given = (): string =>
    either(
      [30, () => pick(givenNames)],
      [3, () => `عبد${pick([' ', ' ', ''])}${pick(DIVINE_NAMES)}`],
      [1, () => pick(PIOUS_NAMES)],
      [2, () => spliced(pick(givenNames), pick(givenNames))],
    );
  const surname = (): string =>
    either(
      [14, () => pick(families)],
      [4, () => spliced(pick(families), pick(families))],
      [2, () => `${pick(['ال', 'ال', ''])}${pick(shortNouns).replace(/[ةي]$/, '')}${pick(['ي', 'ي', 'اوي', 'اني'])}`],
      [
        2,
        () =>
          `${pick(['أبو ', 'أبو ', 'بن ', 'بو', 'آل ', 'آيت ', 'ولد '])}${pick([pick(givenNames), pick(shortNouns)])}`,
      ],
    );
  const lastName = (): string => either([14, surname], [5, given], [1, () => pick(['', 'ال']) + pick(shortNouns)]);
  const son = (): string => pick(['بن', 'بن', 'بنت']);
  return {
    given: () => either([10, given], [1.5, foreign], [0.6, () => `${pick(['أبو', 'أم'])} ${pick(givenNames)}`]),
    surname: () => either([8, surname], [1, foreign]),
    full: () =>
      either(
        [8, () => `${given()} ${lastName()}`],
        [5, () => `${given()} ${given()} ${lastName()}`],
        [3, () => `${given()} ${given()} ${given()} ${lastName()}`],
        [2, () => `${given()} ${son()} ${given()} ${pick(['', `بن ${given()} `])}${lastName()}`],
        [1.5, () => `${surname().replace(/^ال/, '')} ${given()}`],
        [0.3, () => `${given()} السيد ${lastName()}`],
        [2, () => `${foreign()} ${foreign()}`],
        [1, () => `${pick([foreign(), given()])} ${foreign()} ${foreign()}`],
      ),
    initialled: () => `${pick([...'مأعسخنر'])}. ${surname()}`,
    place: () => pick(places),
    word: () => pick(nouns),
    any: () =>
      either(
        [3, () => pick(everyday.slice(0, COMMONEST_WORDS))],
        [3, () => pick(everyday)],
        [1, () => pick(['', 'و', 'ب', 'ل']) + pick(nouns).replace(/ة$/, 'ت') + pick(ARABIC_ENDINGS)],
        [1, () => pick(['', 'و', 'ف']) + pick([...'يتأن']) + pick(verbs) + pick(['', 'ان', 'ون', 'ه', 'ها', 'وا'])],
      ),
    proper: () => either([2, given], [2, surname], [1, foreign]),
    foreign,
  };
}

export function fillersOf(language: TaggerLanguage, random: Random): Fillers {
  const makers = language === 'arabic' ? arabicMakers(random) : latinMakers(language, random);
  const classes: WordClasses = { english, french: { ...french, things: `${french.things} ${english.things}` }, arabic }[
    language
  ];
  const people: Fillers = { name: () => random.either([2, makers.full], [1, makers.given], [1, makers.surname]) };
  for (const form of ['given', 'surname', 'full', 'initials', 'initialled', 'inverted', 'official'])
    people[form] = makers[form]!;
  const ofClass = (words: string[]) => (): string => random.pick(words);
  return {
    ...makers,
    anyone: makers.full,
    ...Object.fromEntries(Object.entries(classes).map(([name, list]) => [name, ofClass(list.split(/\s+/))])),
    ...Object.fromEntries(Object.entries(people).map(([form, make]) => [form, () => `⟦${make()}⟧`])),
  };
}
