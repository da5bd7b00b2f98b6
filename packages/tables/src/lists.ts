/** The index of the first item that passes `test`, in a list where all that fail come first. */
export function firstIndex<T>(items: readonly T[], test: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (test(items[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The items whose `key` is between `from` and `to`, in a list sorted by that key. */
export function between<T>(items: readonly T[], key: (item: T) => number, from: number, to: number): T[] {
  return items.slice(
    firstIndex(items, (item) => key(item) >= from),
    firstIndex(items, (item) => key(item) > to),
  );
}

/** Cuts a list before each item that does not belong with the run so far. */
export function runsOf<T>(items: readonly T[], belongs: (item: T, run: T[]) => boolean): T[][] {
  const runs: T[][] = [];
  let run: T[] | undefined;
  for (const item of items) {
    if (run && belongs(item, run)) run.push(item);
    else {
      run = [item];
      runs.push(run);
    }
  }
  return runs;
}

export function count<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  let passed = 0;
  for (let index = 0; index < items.length; index++) if (test(items[index]!, index)) passed++;
  return passed;
}

/** From 0 to 1; 0 of an empty list. */
export const share = <T>(items: readonly T[], test: (item: T, index: number) => unknown): number =>
  items.length > 0 ? count(items, test) / items.length : 0;

export const sum = <T>(items: readonly T[], value: (item: T) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
