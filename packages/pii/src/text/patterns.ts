import { matchAt } from '@pdfx/languages';
import { plain } from './view.ts';

export { matchAt };

export const holdsAt = (pattern: RegExp, text: string, offset: number): boolean =>
  matchAt(pattern, text, offset) !== null;

/** The entries of lists that are written with commas, in small letters, as a view spells them. */
export const entriesOf = (...lists: string[]): string[] =>
  plain(lists.join())
    .toLowerCase()
    .split(/\s*,\s*/)
    .filter(Boolean);

/** Puts off work that many documents never need. */
export function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
