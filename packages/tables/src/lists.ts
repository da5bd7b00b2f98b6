import { firstIndex } from '@pdfx/core/internal';

/** The items whose `key` is between `from` and `to`, in a list sorted by that key. */
export function between<T>(items: readonly T[], key: (item: T) => number, from: number, to: number): T[] {
  return items.slice(
    firstIndex(items, (item) => key(item) >= from),
    firstIndex(items, (item) => key(item) > to),
  );
}

/** Cuts a list before each item that does not belong with the run so far, whose ends it is given. */
export function runsOf<T>(items: readonly T[], belongs: (item: T, first: T, last: T) => boolean): T[][] {
  const runs: T[][] = [];
  let run: T[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = items[index]!;
    if (run && belongs(item, run[0]!, items[index - 1]!)) run.push(item);
    else {
      run = [item];
      runs.push(run);
    }
  }
  return runs;
}

export function count<T>(items: ArrayLike<T>, test: (item: T, index: number) => unknown): number {
  let passed = 0;
  for (let index = 0; index < items.length; index++) if (test(items[index]!, index)) passed++;
  return passed;
}

/** From 0 to 1; 0 of an empty list. */
export const share = <T>(items: readonly T[], test: (item: T, index: number) => unknown): number =>
  items.length > 0 ? count(items, test) / items.length : 0;

/** A typed array sorts many times faster than a comparison function can. */
export function sortedValues<T>(items: readonly T[], value: (item: T) => number): Float64Array {
  const values = new Float64Array(items.length);
  for (let index = 0; index < items.length; index++) values[index] = value(items[index]!);
  return values.sort();
}
