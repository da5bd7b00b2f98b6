/**
 * The heaviest increasing subsequence: of items that are in order on one side, those that can all stay in order on the
 * other. A Fenwick tree holds the best chain that ends at or before each place, so it takes n log n steps.
 */
export function inBothOrders<T>(items: readonly T[], placeOf: (item: T) => number, weightOf: (item: T) => number): T[] {
  const ranks = new Map(
    items
      .map(placeOf)
      .sort((a, b) => a - b)
      .map((place, rank) => [place, rank + 1]),
  );
  const best = new Int32Array(items.length + 1).fill(-1);
  const totals = new Float64Array(items.length);
  const previous = new Int32Array(items.length);
  const totalOf = (index: number): number => totals[index] ?? 0;
  const bestUpTo = (rank: number): number => {
    let found = -1;
    for (let node = rank; node > 0; node -= node & -node)
      if (totalOf(best[node]!) > totalOf(found)) found = best[node]!;
    return found;
  };
  for (const [index, item] of items.entries()) {
    const rank = ranks.get(placeOf(item))!;
    previous[index] = bestUpTo(rank - 1);
    totals[index] = totalOf(previous[index]!) + weightOf(item);
    for (let node = rank; node <= items.length; node += node & -node)
      if (totalOf(index) > totalOf(best[node]!)) best[node] = index;
  }
  const chain: T[] = [];
  for (let index = bestUpTo(items.length); index >= 0; index = previous[index]!) chain.push(items[index]!);
  return chain.reverse();
}
