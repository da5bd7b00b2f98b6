import { matchAt } from '@pdfx/languages';

export const holdsAt = (pattern: RegExp, text: string, offset: number): boolean =>
  matchAt(pattern, text, offset) !== null;

/** A copy of a piece of text. The slice itself would keep the whole text in memory. */
export const detached = (piece: string): string => piece.split('').join('');

/** Puts off work that many documents never need. */
export function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
