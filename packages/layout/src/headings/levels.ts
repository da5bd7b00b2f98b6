import { divisionRank, labelLength } from '../labels.ts';
import { type Candidate, isInCapitals } from './evidence.ts';

interface Rank {
  level: number;
  /** Headings with the same series are numbered alike: "Chapter 2" and "Chapter 3", or "1.1" and "4.2". */
  series: string;
  division: number;
  /** How many parts its number has. */
  depth: number;
  size: number;
  /** Capitals, centring and weight, in that order of importance. */
  emphasis: number;
}

const MAX_LEVEL = 6;
/** Sizes that differ by a smaller share rank the same. */
const SAME_SIZE = 0.06;

function rankOf({ draft, look }: Candidate): Rank {
  const { text } = draft;
  const division = divisionRank(text);
  const number = division >= 0 ? (text.split(' ', 2)[1] ?? '') : text.slice(0, labelLength(text));
  const depth = /^\d/.test(number) ? number.split(/\.(?=\d)/).length : 0;
  const shape = number
    .replace(/\d+/g, '1')
    .replace(/[IVX]+/, 'I')
    .replace(/[A-HJ-Z]/, 'A')
    .replace(/[a-z]+/, 'a');
  return {
    level: 1,
    series: division >= 0 ? `${division}:${Math.max(depth, 1)}` : shape.replace(/\.$/, ''),
    division,
    depth,
    size: draft.size!,
    emphasis: (isInCapitals(text) ? 4 : 0) + (look.centred ? 2 : 0) + (look.bold ? 1 : 0),
  };
}

/** Whether a heading of rank `rank` stands inside the section that `open` heads. */
function nestsUnder(rank: Rank, open: Rank): boolean {
  if (rank.depth > 1 && open.depth > 0) return rank.depth > open.depth;
  if (Math.abs(rank.size - open.size) > SAME_SIZE * open.size && (rank.division < 0 || open.division < 0)) {
    return rank.size < open.size;
  }
  if (rank.division >= 0 && open.division >= 0)
    return rank.division > open.division || open.emphasis >= rank.emphasis + 4;
  return rank.emphasis === open.emphasis ? rank.series !== '' : rank.emphasis < open.emphasis;
}

/** The level of each heading, from the sections that are still open when it comes. */
export function levelsOf(headings: readonly Candidate[]): number[] {
  const open: Rank[] = [];
  return headings.map((heading) => {
    const rank = rankOf(heading);
    const { declared } = heading;
    const sibling = rank.series ? open.findLastIndex(({ series }) => series === rank.series) : -1;
    if (declared !== undefined) while (open.length > 0 && open.at(-1)!.level >= declared) open.pop();
    else if (sibling >= 0) open.length = sibling;
    else while (open.length > 0 && !nestsUnder(rank, open.at(-1)!)) open.pop();
    rank.level = declared ?? (open.at(-1)?.level ?? 0) + 1;
    open.push(rank);
    return Math.min(rank.level, MAX_LEVEL);
  });
}
