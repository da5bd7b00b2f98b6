/** Unlike `new Array(length)`, it has never had holes, which V8 would check for at every read. */
export function filledList<T>(length: number, value: T): T[] {
  let list = [value];
  while (list.length < length) list = list.concat(list);
  return list.slice(0, length);
}
