/** Pairs the clauses of a document's languages, and compares their numbers, dates and amounts. */
import type { Block, Outline, TextRange } from '@pdfx/core';
import {
  type CurrencyMention,
  currenciesAt,
  findDates,
  findNumbers,
  findPeriods,
  mayBeSameCurrency,
  type Vocabulary,
} from '@pdfx/languages';
import type { Node } from './clauses/model.ts';
import { rangeOf } from './lines.ts';
import { byPlace } from './places.ts';

type Difference = NonNullable<Outline['differences']>[number];

/** The clauses by their place in the numbering, which is the same for (b) and (ب). */
function byNumbering(nodes: readonly Node[]): Map<string, Node> {
  const keys = new Map<Node | undefined, string>();
  const placed = new Map<string, Node>();
  const counts = new Map<string, number>();
  const zones = new Map([...new Set(nodes.map(({ zone }) => zone))].map((zone, place) => [zone, place]));
  for (const node of nodes) {
    const key = `${keys.get(node.parent) ?? zones.get(node.zone)}/${node.reading.parts.join('.')}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    keys.set(node, `${key}~${counts.get(key)}`);
    placed.set(keys.get(node)!, node);
  }
  return placed;
}

/** Gives each clause of one language its `counterpart` in another, and returns the pairs. */
export function pairClauses(own: readonly Node[], other: readonly Node[]): [Node, Node][] {
  const theirs = byNumbering(other);
  return [...byNumbering(own)].flatMap(([key, node]): [Node, Node][] => {
    const counterpart = theirs.get(key);
    if (!counterpart) return [];
    node.clause.counterpart ??= counterpart.clause.id;
    counterpart.clause.counterpart ??= node.clause.id;
    return [[node, counterpart]];
  });
}

interface Figure {
  range: TextRange;
  kind: 'date' | 'hijri' | 'period' | 'digits' | 'words' | 'money';
  /** It agrees with a figure that has any of these. */
  keys: string[];
  /** The number of a period. The other language may have it without a unit that is known. */
  count: number | undefined;
  /** For an amount of money: its currencies, and its range with them. */
  money?: { currencies: CurrencyMention[]; range: TextRange };
}

const DAYS_A_WEEK = 7;
const MONTHS_A_YEAR = 12;

function figuresIn(blocks: readonly Block[], range: TextRange, vocabulary: Vocabulary): Figure[] {
  const text = blocks[range.block]!.text.slice(range.start, range.end);
  const isTaken = new Uint8Array(text.length);
  const figures: Figure[] = [];
  const add = (
    { start, end }: { start: number; end: number },
    kind: Figure['kind'],
    keys: unknown[],
    count?: number,
    currencies: CurrencyMention[] = [],
  ): void => {
    if (isTaken[start] || isTaken[end - 1]) return;
    isTaken.fill(1, start, end);
    const [first, last] = [
      Math.min(start, currencies[0]?.start ?? start),
      Math.max(end, currencies.at(-1)?.end ?? end),
    ];
    figures.push({
      range: rangeOf(range, range.start + start, range.start + end),
      kind,
      keys: keys.map(String),
      count,
      ...(currencies.length > 0 && {
        money: { currencies, range: rangeOf(range, range.start + first, range.start + last) },
      }),
    });
  };
  for (const date of findDates(text, vocabulary)) {
    add(
      date,
      date.calendar === 'hijri' ? 'hijri' : 'date',
      date.readings.map(({ year, month, day }) => [year, month, day]),
    );
  }
  for (const { count, unit, ...place } of findPeriods(text, vocabulary)) {
    add(
      place,
      'period',
      [{ D: `${count}D`, W: `${count * DAYS_A_WEEK}D`, M: `${count}M`, Y: `${count * MONTHS_A_YEAR}M` }[unit]],
      count,
    );
  }
  for (const number of findNumbers(text, vocabulary))
    add(number, number.spelled ? 'words' : 'digits', number.values, undefined, currenciesAt(text, number, vocabulary));
  return figures;
}

/** The figures of one side that the other lacks. */
function unmatched(own: readonly Figure[], other: readonly Figure[]): Figure[] {
  const keys = new Set(other.flatMap(({ keys }) => keys));
  const counts = new Set(other.map(({ count }) => String(count)));
  const hasHijri = other.some(({ kind }) => kind === 'hijri');
  return own.filter(
    (figure) =>
      (figure.kind !== 'hijri' || hasHijri) &&
      !keys.has(String(figure.count)) &&
      !figure.keys.some((key) => keys.has(key) || counts.has(key)),
  );
}

/** The amounts that the other side has too, but only in another currency. */
function inOtherCurrency(own: readonly Figure[], other: readonly Figure[]): Figure[] {
  const theirs = new Map<string, CurrencyMention[]>();
  for (const { keys, money } of other) {
    for (const key of money ? keys : []) theirs.set(key, [...(theirs.get(key) ?? []), ...money!.currencies]);
  }
  return own.flatMap(({ money, ...figure }) => {
    const rivals = figure.keys.flatMap((key) => theirs.get(key) ?? []);
    const agrees = money?.currencies.some((currency) => rivals.some((rival) => mayBeSameCurrency(currency, rival)));
    return money && rivals.length > 0 && !agrees ? { ...figure, kind: 'money' as const, range: money.range } : [];
  });
}

/** A language may say "a", "both" or "the first" where another counts, so these alone prove no difference. */
const MAX_UNCOUNTED = 2;

const isCounted = ({ kind, keys, count }: Figure): boolean =>
  ['date', 'hijri', 'money'].includes(kind) || (kind !== 'words' && (count ?? Number(keys[0])) > MAX_UNCOUNTED);

export function findDifferences(
  blocks: readonly Block[],
  pairs: readonly [Node, Node][],
  vocabulary: Vocabulary,
): Difference[] {
  const figuresOf = ({ clause: { heading, text } }: Node): Figure[] =>
    (heading ? [heading, ...text] : text).flatMap((range) => figuresIn(blocks, range, vocabulary));
  return pairs.flatMap(([node, counterpart]) => {
    const [own, other] = [figuresOf(node), figuresOf(counterpart)];
    const ours = [...unmatched(own, other), ...inOtherCurrency(own, other)];
    const theirs = [...unmatched(other, own), ...inOtherCurrency(other, own)];
    const isSure = (figure: Figure): boolean => figure.kind !== 'words' || Number(figure.keys[0]) > MAX_UNCOUNTED;
    if (![...ours, ...theirs].some(isCounted) && !(ours.some(isSure) && theirs.some(isSure))) return [];
    const rangesOf = (figures: Figure[]): TextRange[] =>
      figures
        .filter(isSure)
        .map(({ range }) => range)
        .sort(byPlace);
    const { clause, candidate } = node;
    return {
      clause: clause.id,
      counterpart: counterpart.clause.id,
      page: candidate.page,
      figures: rangesOf(ours),
      counterpartFigures: rangesOf(theirs),
    };
  });
}
