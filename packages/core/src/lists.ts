/** The upper median; 0 of an empty list. A typed array sorts many times faster than a comparison function can. */
export const median = (values: readonly number[]): number => new Float64Array(values).sort()[values.length >> 1] ?? 0;

/** Like `flatMap`, which is slow. */
export function gather<T, U>(items: readonly T[], parts: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (let index = 0; index < items.length; index++) {
    const some = parts(items[index]!);
    for (let at = 0; at < some.length; at++) all.push(some[at]!);
  }
  return all;
}
