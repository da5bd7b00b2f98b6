import { type ErrorCode, PdfxError, toPdfxError } from '../errors.ts';

/** An error loses its class and code between threads, so it travels as data. */
export type Outcome<T> = { value: T } | { code: ErrorCode; message: string };

export async function toOutcome<T>(work: () => T | Promise<T>, fallback: ErrorCode, what: string): Promise<Outcome<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    const { code, message } = toPdfxError(error, fallback, what);
    return { code, message };
  }
}

export function fromOutcome<T>(outcome: Outcome<T>): T {
  if ('value' in outcome) return outcome.value;
  throw new PdfxError(outcome.code, outcome.message);
}
