import { sum } from '@pdfx/core/internal';

/** The value below which `share` of the items' weight lies; 0 when there are no items. */
export function quantile<T>(
  items: readonly T[],
  share: number,
  value: (item: T) => number,
  weight: (item: T) => number = () => 1,
): number {
  const sorted = items.toSorted((a, b) => value(a) - value(b));
  let left = share * sum(sorted, weight);
  for (const item of sorted) {
    left -= weight(item);
    if (left <= 0) return value(item);
  }
  return sorted.length > 0 ? value(sorted.at(-1)!) : 0;
}

/** The first of the items with the highest score. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [winner, highest] = [item, value];
  }
  return winner;
}

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);
