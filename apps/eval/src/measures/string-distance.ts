function positionMasks(items: string[]): Map<string, bigint> {
  const masks = new Map<string, bigint>();
  for (const [i, item] of items.entries()) masks.set(item, (masks.get(item) ?? 0n) | (1n << BigInt(i)));
  return masks;
}

/** Twice the longest common subsequence over the total length, by Hyyrö's bit vectors. */
export function indelSimilarity(a: Iterable<string>, b: Iterable<string>): number {
  const [x, y] = [[...a], [...b]];
  if (x.length + y.length === 0) return 1;
  const masks = positionMasks(x);
  const all = (1n << BigInt(x.length)) - 1n;
  let row = all;
  for (const item of y) {
    const hits = row & (masks.get(item) ?? 0n);
    row = ((row + hits) | (row - hits)) & all;
  }
  const common = x.length - row.toString(2).replaceAll('0', '').length;
  return (2 * common) / (x.length + y.length);
}

/** Myers' edit distance of `pattern` to each prefix of `text`, or to the best substring that ends at each place. */
function distancesAlong(pattern: string[], text: string[], to: 'prefix' | 'substring'): number[] {
  const masks = positionMasks(pattern);
  const all = (1n << BigInt(pattern.length)) - 1n;
  const top = 1n << BigInt(pattern.length - 1);
  let [up, down, distance] = [all, 0n, pattern.length];
  return text.map((char) => {
    const hits = (masks.get(char) ?? 0n) | down;
    const same = (((hits & up) + up) ^ up) | hits;
    const grows = down | (~(same | up) & all);
    const shrinks = up & same;
    if (grows & top) distance++;
    else if (shrinks & top) distance--;
    const carried = (grows << 1n) | (to === 'prefix' ? 1n : 0n);
    up = ((shrinks << 1n) | ~(same | carried)) & all;
    down = carried & same & all;
    return distance;
  });
}

/** Levenshtein distance over the longer length. */
export function editRatio(a: string, b: string): number {
  if (a === b) return 0;
  const [x, y] = [[...a], [...b]];
  const [long, short] = x.length >= y.length ? [x, y] : [y, x];
  return short.length ? distancesAlong(long, short, 'prefix').at(-1)! / long.length : 1;
}

/** The offsets in `text` at which a copy of `needle` with at most `edits` edits ends. */
export const fuzzyEnds = (needle: string, text: string, edits: number): number[] =>
  distancesAlong([...needle], [...text], 'substring').flatMap((distance, end) => (distance <= edits ? [end] : []));
