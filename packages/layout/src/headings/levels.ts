import { NARROWEST_DIVISION } from '@pdfx/languages';
import { divisionRank, labelLength } from '../labels.ts';
import { type Candidate, isInCapitals } from './evidence.ts';

interface Rank {
  level: number;
  /** Headings of one series are numbered alike: "Chapter 2" and "Chapter 3", or "1.1" and "4.2". Empty for no number. */
  series: string;
  /** See `divisionRank`. */
  division: number;
  /** How many parts its number has. */
  depth: number;
  /** The first of them, or NaN. */
  lead: number;
  size: number;
  /** The share by which another size must differ to rank higher or lower. */
  sizeSlack: number;
  emphasis: number;
}

const MAX_LEVEL = 6;
const SIZE_SLACK = { exact: 0.06, measured: 0.25 };
/** Capitals outrank centring, which outranks weight. */
const EMPHASIS = { capitals: 4, centred: 2, bold: 1 };
/** The share of steps between numbered headings in which bookmarks and tags must agree with the numbers. */
const MIN_AGREEMENT = 0.9;

function rankOf({ draft, look }: Candidate): Rank {
  const { text } = draft;
  const division = look.label === 'division' ? divisionRank(text) : -1;
  const number =
    division >= 0
      ? (text.split(' ', 2)[1] ?? '')
      : text.slice(0, labelLength(text) || /^\d\d? |/.exec(text)![0].length);
  const depth = /^\d/.test(number) ? number.split(/\.(?=\d)/).length : 0;
  const shape = number
    .replace(/\d+/g, '1')
    .replace(/[a-z]+/, 'a')
    .replace(/[IVX]+/, 'I')
    .replace(/[A-HJ-Z]/, 'A');
  return {
    level: 1,
    series: division >= 0 ? `${division}:${Math.max(depth, 1)}` : shape.replace(/[. ]$/, ''),
    division,
    depth,
    lead: Number.parseInt(number, 10),
    size: draft.size!,
    sizeSlack: draft.confidence === undefined ? SIZE_SLACK.exact : SIZE_SLACK.measured,
    emphasis:
      (isInCapitals(text) ? EMPHASIS.capitals : 0) +
      (look.centred ? EMPHASIS.centred : 0) +
      (look.bold ? EMPHASIS.bold : 0),
  };
}

/** Whether a heading of rank `rank` stands inside the section that `open` heads. */
function nestsUnder(rank: Rank, open: Rank): boolean {
  if (rank.depth > 1 && (open.depth > 0 || open.division >= 0)) return rank.depth > open.depth;
  // "4." after "3.2" goes on with the same numbering, though no "3." was seen.
  if (open.depth > 1 && rank.lead === open.lead + 1) return false;
  if (rank.division >= 0 && open.division >= 0) {
    // A French section holds articles; an English "ARTICLE", set larger, holds sections.
    const isOutranked = open.division === NARROWEST_DIVISION && open.emphasis >= rank.emphasis + EMPHASIS.capitals;
    return rank.division > open.division || (rank.division > 0 && isOutranked);
  }
  if (Math.abs(rank.size - open.size) > rank.sizeSlack * open.size) return rank.size < open.size;
  if (rank.division === 0 && open.series) return false;
  if (rank.division === NARROWEST_DIVISION && !open.series) return true;
  if (rank.emphasis !== open.emphasis) return rank.emphasis < open.emphasis;
  if (open.depth > 1 && !rank.series) return true;
  if (open.division >= 0) return rank.series !== '' || open.division < NARROWEST_DIVISION;
  return rank.series !== '' && (rank.division < 0 || open.series === '');
}

/** The level of each heading, from the sections that are still open when it comes, unless one is `given`. */
function nest(ranks: readonly Rank[], given: readonly (number | undefined)[]): number[] {
  const open: Rank[] = [];
  return ranks.map((rank, index) => {
    const level = given[index];
    const sibling = rank.series ? open.findLastIndex(({ series }) => series === rank.series) : -1;
    if (level !== undefined) while (open.length > 0 && open.at(-1)!.level >= level) open.pop();
    else if (sibling >= 0) open.length = sibling;
    else while (open.length > 0 && !nestsUnder(rank, open.at(-1)!)) open.pop();
    rank.level = level ?? (open.at(-1)?.level ?? 0) + 1;
    open.push(rank);
    return rank.level;
  });
}

/** Authors pick heading styles for their looks, so declared levels count only if they rise and fall as the numbers do. */
function agreeOnNumbered(ranks: readonly Rank[], a: readonly number[], b: readonly number[]): boolean {
  const numbered = [...ranks.keys()].filter((index) => ranks[index]!.series);
  const stepOf = (levels: readonly number[], at: number): number =>
    Math.sign(levels[numbered[at + 1]!]! - levels[numbered[at]!]!);
  const steps = numbered
    .slice(1)
    .map((_, at) => [stepOf(a, at), stepOf(b, at)])
    .filter(([one, other]) => one || other);
  return steps.filter(([one, other]) => one === other).length >= MIN_AGREEMENT * steps.length;
}

const capped = (levels: readonly number[]): number[] => levels.map((level) => Math.min(level, MAX_LEVEL));

export function levelsOf(headings: readonly Candidate[]): number[] {
  const ranks = headings.map(rankOf);
  const inferred = nest(ranks, []);
  if (2 * headings.filter((heading) => heading.declared !== undefined).length <= headings.length)
    return capped(inferred);
  const declared = nest(
    ranks,
    headings.map((heading) => heading.declared),
  );
  return capped(agreeOnNumbered(ranks, inferred, declared) ? declared : inferred);
}
