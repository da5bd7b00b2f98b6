/** A typed array sorts many times faster than a comparison function can, but is dear to make. */
const scratch = new Float64Array(512);

/** The value that would stand at `index` if the values were sorted. */
export function nthSmallest(values: readonly number[], index: number): number | undefined {
  const { length } = values;
  const sorted = length > scratch.length ? new Float64Array(length) : scratch.subarray(0, length);
  sorted.set(values);
  return sorted.sort()[index];
}

/** The upper median; 0 of an empty list. */
export const median = (values: readonly number[]): number => nthSmallest(values, values.length >> 1) ?? 0;

/** Like `flatMap`, which is slow. */
export function gather<T, U>(items: readonly T[], parts: (item: T, index: number) => U | readonly U[]): U[] {
  const all: U[] = [];
  for (let index = 0; index < items.length; index++) {
    const some = parts(items[index]!, index);
    if (Array.isArray(some)) for (let at = 0; at < some.length; at++) all.push(some[at]);
    else all.push(some as U);
  }
  return all;
}

/** Like `map`, but each item is made when it is asked for, and only once. */
export function* mapLazily<T, U>(items: readonly T[], make: (item: T) => U): Generator<U> {
  for (const item of items) yield make(item);
}

/** `{ ...base, ...more }`. In V8, a spread that new keys follow is ten times slower, and so is all that reads its result. */
export const extended = <Base extends object, More extends object>(base: Base, more: More): Base & More =>
  Object.assign({}, base, more);

/** The index of the first item that passes `test`, in a list where all that fail come first. */
export function firstIndex<T>(items: ArrayLike<T>, test: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (test(items[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (let index = 0; index < items.length; index++) total += value(items[index]!);
  return total;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
