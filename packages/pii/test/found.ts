import { findPii } from '../src/index.ts';

/** Each finding as "KIND value". */
export async function found(text, options) {
  return (await findPii(text, options)).map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`);
}
