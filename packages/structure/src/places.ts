import { firstIndex, gather, type TextRange } from '@pdfx/core/internal';

export const byPlace = (a: TextRange, b: TextRange): number => a.block - b.block || a.start - b.start;

/** Gives a search for the item whose range is the last to start at or before a place, in the same block. */
export function indexByPlace<T>(
  items: readonly T[],
  rangesOf: (item: T) => readonly TextRange[],
): (place: TextRange) => T | undefined {
  const entries = gather(items, (item) => rangesOf(item).map((range) => ({ range, item }))).sort((a, b) =>
    byPlace(a.range, b.range),
  );
  return (place) => {
    const entry = entries[firstIndex(entries, ({ range }) => byPlace(range, place) > 0) - 1];
    return entry?.range.block === place.block ? entry.item : undefined;
  };
}
