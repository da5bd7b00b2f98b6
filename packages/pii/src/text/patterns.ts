import { matchAt } from '@pdfx/languages';

export const holdsAt = (pattern: RegExp, text: string, offset: number): boolean =>
  matchAt(pattern, text, offset) !== null;

/** Puts off work that many documents never need. */
export function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
