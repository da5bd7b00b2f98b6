import { diffArrays } from 'diff';
import { inBothOrders } from '../align/order.ts';
import { hashOf, shinglesOf, uniqueMatches } from '../align/words.ts';
import type { Token } from '../read/unit.ts';

/** The tokens from `from` up to `to` of one side. */
export interface Stretch {
  from: number;
  to: number;
}

/** Tokens that give way to others. Either stretch may be empty. */
export interface Hunk {
  before: Stretch;
  after: Stretch;
}

export type AreEqual = (before: Token, after: Token) => boolean;

/** In tokens. Myers's algorithm takes time with the square of the edits, so a longer text is cut where it agrees. */
const MAX_LENGTH = 1500;
/** In tokens. With more edits than this between two such places, the text counts as replaced. */
const MAX_EDITS = 2000;

/** Places on both sides at which the same run of words starts, and no other. */
function cutsOf(before: readonly Token[], after: readonly Token[]): [number, number][] {
  if (before.length + after.length <= MAX_LENGTH) return [];
  const [left, right] = [before, after].map((tokens) =>
    shinglesOf(tokens.map(hashOf)).map((hash, at) => ({ hash, at })),
  );
  const matches = uniqueMatches(left!, right!, ({ hash }) => [hash]);
  return inBothOrders(
    matches,
    ([, { at }]) => at,
    () => 1,
  ).map(([one, other]) => [one.at, other.at]);
}

export function hunksOf(before: readonly Token[], after: readonly Token[], comparator: AreEqual): Hunk[] {
  const hunks: Hunk[] = [];
  let [i, j] = [0, 0];
  const pass = (removed: number, added: number): void => {
    const last = hunks.at(-1);
    if (last?.before.to !== i || last.after.to !== j)
      hunks.push({ before: { from: i, to: i }, after: { from: j, to: j } });
    [i, j] = [i + removed, j + added];
    [hunks.at(-1)!.before.to, hunks.at(-1)!.after.to] = [i, j];
  };
  for (const [toBefore, toAfter] of [...cutsOf(before, after), [before.length, after.length] as const]) {
    const parts = diffArrays(before.slice(i, toBefore), after.slice(j, toAfter), {
      comparator,
      maxEditLength: MAX_EDITS,
    });
    if (!parts) pass(toBefore - i, toAfter - j);
    for (const { added, removed, count } of parts ?? []) {
      if (added || removed) pass(removed ? count : 0, added ? count : 0);
      else [i, j] = [i + count, j + count];
    }
  }
  return hunks;
}
