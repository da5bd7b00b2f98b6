// A contract's abstract against lawyers' answers: the F1 of its facts, and of its provisions.
import { fMeasure, type Measure } from './scores.ts';
import { wordsOf } from './text.ts';

interface Answer {
  facts: Record<string, string[]>;
  provisions?: Record<string, string[]>;
}

type Fact = { value: string };
type Facts = Record<string, Fact | Fact[] | null>;
type Provision = { kind: string; quote: string };
type Sameness = (a: string, b: string) => boolean;

/** One field or kind: what was expected, what was found, and whether an item has a match on the other side. */
interface Matching {
  key: string;
  expected: string[];
  found: string[];
  isFound: (expected: string) => boolean;
  isRight: (found: string) => boolean;
}

/** Longer than this, a provision points at too much to be an answer. */
const MAX_PROVISION_WORDS = 400;
const SHINGLE_WORDS = 4;
const DAY_MS = 86_400_000;
const UNIT_DAYS: Record<string, number> = { D: 1, W: 7, M: 30, Y: 360 };
const SPELLINGS = new Map(
  Object.entries({ incorporated: 'inc', corporation: 'corp', limited: 'ltd', company: 'co', and: '', the: '' }),
);

const name = (text: string): string =>
  wordsOf(text)
    .map((word) => SPELLINGS.get(word) ?? word)
    .join('');
const place = (text: string): string =>
  name(text.replace(/^(the )?((state|commonwealth|province|people.s republic|republic) of )?/i, ''));
const days = (period: string): number => Number.parseFloat(period.slice(1)) * UNIT_DAYS[period.at(-1)!]!;
const sameBy =
  (key: (value: string) => unknown): Sameness =>
  (a, b) =>
    key(a) === key(b);

const SAME: Record<string, Sameness> = {
  title: sameBy(name),
  parties: sameBy(name),
  governingLaw: sameBy(place),
  agreementDate: sameBy(String),
  effectiveDate: sameBy(String),
  // A term ends on its anniversary or on the day before; the answers do both.
  expirationDate: (a, b) => Math.abs(Date.parse(a) - Date.parse(b)) <= DAY_MS,
  term: sameBy(days),
  renewalTerm: sameBy(days),
  nonRenewalNotice: sameBy(days),
};

function tally(matchings: Matching[]): { score: number; faults: string[] } {
  const missed = matchings.flatMap(({ key, expected, isFound }) =>
    expected.filter((item) => !isFound(item)).map((item) => `missed ${key}: ${item}`),
  );
  const extra = matchings.flatMap(({ key, found, isRight }) =>
    found.filter((item) => !isRight(item)).map((item) => `extra ${key}: ${item}`),
  );
  const expected = matchings.flatMap((matching) => matching.expected).length;
  const found = matchings.flatMap((matching) => matching.found).length;
  const score = expected + found ? fMeasure(1 - extra.length / found, 1 - missed.length / expected) : 1;
  return { score, faults: [...missed, ...extra] };
}

function matchFacts(key: string, expected: string[], facts: Facts): Matching {
  const found = [facts[key] ?? []].flat().map((fact) => String(fact.value));
  const among = (others: string[]) => (item: string) => others.some((other) => SAME[key]!(item, other));
  return { key, expected, found, isFound: among(found), isRight: among(expected) };
}

const shingles = (text: string): string[] =>
  wordsOf(text)
    .map((_, i, words) => words.slice(i, i + SHINGLE_WORDS).join(' '))
    .slice(0, 1 - SHINGLE_WORDS);

function mostlyIn(text: string, others: string[]): boolean {
  const [own, theirs] = [shingles(text), new Set(others.flatMap(shingles))];
  return own.length > 0 && own.filter((shingle) => theirs.has(shingle)).length >= own.length / 2;
}

function matchProvisions(key: string, passages: string[], provisions: Provision[]): Matching {
  const expected = passages.filter((passage) => shingles(passage).length > 0);
  const found = [...new Set(provisions.filter(({ kind }) => kind === key).map(({ quote }) => quote))];
  const brief = found.filter((quote) => wordsOf(quote).length <= MAX_PROVISION_WORDS);
  const isRight = (quote: string): boolean =>
    brief.includes(quote) && (mostlyIn(quote, expected) || expected.some((passage) => mostlyIn(passage, [quote])));
  return { key, expected, found, isFound: (passage) => mostlyIn(passage, brief), isRight };
}

export const scoreAbstract: Measure = (answerJson, abstractJson) => {
  const answer: Answer = JSON.parse(answerJson);
  const abstract: Facts & { provisions?: Provision[] } = JSON.parse(abstractJson || '{}');
  const facts = Object.entries(answer.facts).map(([key, expected]) => matchFacts(key, expected, abstract));
  const parties = facts.filter(({ key }) => key === 'parties');
  const kinds = Object.entries(answer.provisions ?? {});
  const provisions = kinds.some(([, passages]) => passages.length > 0)
    ? tally(kinds.map(([kind, passages]) => matchProvisions(kind, passages, abstract.provisions ?? [])))
    : undefined;
  const { score, faults } = tally(facts);
  return {
    figures: { score, parties: parties.length ? tally(parties).score : undefined, provisions: provisions?.score },
    faults: [...faults, ...(provisions?.faults ?? [])],
  };
};
