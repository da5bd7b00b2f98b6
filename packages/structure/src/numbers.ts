/** Articles on one page of a gazette. */
export const NEARBY = 12;
/** Articles in the longest quotation from another law. */
export const MAX_QUOTED = 60;

export const areNear = (a: readonly number[], b: readonly number[]): boolean => Math.abs(a[0]! - b[0]!) <= NEARBY;

/** How many numbers are missing between two, or -1 if the second does not come after the first. */
export function missingBetween(before: readonly number[], after: readonly number[]): number {
  let at = 0;
  while (at < before.length && before[at] === after[at]) at++;
  if (at >= after.length || after[at]! < (before[at] ?? 0)) return -1;
  let missing = Math.max(0, after[at]! - (before[at] ?? 0) - 1);
  // Codes number 121-1 after 113-9, so a new group that starts at 1 leaves little out.
  if (missing > 1 && after.length > at + 1 && after.at(-1) === 1 && before.length === after.length)
    missing = 1 + Math.log2(missing);
  for (at++; at < after.length; at++) missing += Math.max(0, after[at]! - 1);
  return missing;
}

export const isSame = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && startsWith(a, b);

export function startsWith(
  parts: readonly number[],
  prefix: readonly number[],
  length: number = prefix.length,
): boolean {
  for (let at = 0; at < length; at++) if (parts[at] !== prefix[at]) return false;
  return true;
}

/** The first `length` parts of a number, the last of them one higher. */
export function stepped(parts: readonly number[], length: number): number[] {
  const next = parts.slice(0, length);
  next[next.length - 1]!++;
  return next;
}
