import { Phrases } from '../../text/phrases.ts';
import { isUpper } from '../../text/view.ts';
import type { Company } from '../companies.ts';
import { has, Is } from '../lexicon.ts';
import type { NameSearch } from '../name.ts';
import type { Traits } from '../tagger/traits.ts';
import { citedCases, shortNamesOf } from './cited-cases.ts';

/** What a character is part of. */
export const Within = { Label: 1, Company: 2, MentionedCase: 3, ReportedCase: 4 } as const;

/** How a document uses its words. The sets hold their keys. */
export interface Usage {
  isContract: boolean;
  within: Uint8Array;
  companyWords: ReadonlySet<string>;
  caseNames: ReadonlySet<string>;
  /** Words that no dictionary has, and that the text also writes in small letters. */
  smallWords: ReadonlySet<string>;
  muchUsedWords: ReadonlySet<string>;
  /** It ends "on" and "to" as they should end: على, إلى. Many typists write the first like the name Ali. */
  spellsPreposition: boolean;
}

/** A person who is named more often than this is also introduced somewhere, by a title or in full. */
const MAX_UNINTRODUCED_USES = 6;
/** The cues that are names as well, such as the streets "Lane" and "Hill", or that stand close to one. */
const NAMES_SOMEONE_TOO = /^(?:street|area|dwelling|zone|flat|honorific|beforeName)/;
const AMONG_WORDS = /^[\s("][a-z]+(?:[\s)",;:]|\.\s)/;

/** It is much used, and outside a contract no usual name either. */
export const isUnexplained = ({ muchUsedWords, isContract }: Usage, word: Traits): boolean =>
  muchUsedWords.has(word.key) && !has(word, Is.Arabic) && (isContract || !has(word, Is.Given | Is.BorneBySeveral));

function smallWordsOf(search: NameSearch, words: readonly Traits[]): Set<string> {
  const { text } = search;
  const doubtful = words.filter(
    (word) => !has(word, Is.Ordinary | Is.Arabic | Is.Initial | Is.Given | Is.BorneBySeveral),
  );
  const hits = new Phrases(
    doubtful.map(({ key }) => [key, key]),
    true,
  ).find(search);
  const small = hits.filter(
    ({ start, end }) => !isUpper(text.charCodeAt(start)) && AMONG_WORDS.test(text.slice(start - 1, end + 2)),
  );
  return new Set(small.map(({ value }) => value));
}

export function usageOf(
  search: NameSearch,
  isContract: boolean,
  seeds: ReadonlyMap<Traits, number[]>,
  companies: readonly Company[],
): Usage {
  const { text } = search;
  const within = new Uint8Array(text.length);
  const cases = citedCases(text);
  for (const { start, end, value } of search.cues)
    if (!NAMES_SOMEONE_TOO.test(value)) within.fill(Within.Label, start, end);
  for (const { start, end } of companies) within.fill(Within.Company, start, end);
  for (const { start, end, isReported } of cases)
    within.fill(isReported ? Within.ReportedCase : Within.MentionedCase, start, end);
  const usesOf = (holds: (word: Traits) => boolean): number =>
    [...seeds].reduce((sum, [word, offsets]) => sum + (holds(word) ? offsets.length : 0), 0);
  return {
    isContract,
    spellsPreposition:
      usesOf((word) => has(word, Is.Grammar) && word.text.endsWith('لى')) >= usesOf((word) => word.text === 'علي'),
    within,
    companyWords: new Set(companies.flatMap(({ words }) => words.map(({ word }) => word.key))),
    caseNames: new Set(cases.filter(({ isReported }) => isReported).flatMap((cited) => shortNamesOf(text, cited))),
    smallWords: smallWordsOf(search, [...seeds.keys()]),
    muchUsedWords: new Set(
      [...seeds].flatMap(([word, offsets]) => (offsets.length > MAX_UNINTRODUCED_USES ? word.key : [])),
    ),
  };
}
