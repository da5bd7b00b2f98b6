import { type ErrorCode, PdfxError, toPdfxError } from './errors.ts';

/** A runaway file ends its worker, not the process. */
export const WORKER_HEAP_MB = 768;

/** An error loses its class and code between threads, so it travels as data. */
export type Outcome<T> = { value: T } | { code: ErrorCode; message: string };

export async function toOutcome<T>(work: Promise<T>, fallback: ErrorCode, what: string): Promise<Outcome<T>> {
  try {
    return { value: await work };
  } catch (error) {
    const { code, message } = toPdfxError(error, fallback, what);
    return { code, message };
  }
}

export function fromOutcome<T>(outcome: Outcome<T>): T {
  if ('value' in outcome) return outcome.value;
  throw new PdfxError(outcome.code, outcome.message);
}

/** Why a worker thread died. */
export function workerError(error: unknown): PdfxError {
  if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY')
    return toPdfxError(error, 'INTERNAL', 'The worker failed');
  return new PdfxError('LIMIT_EXCEEDED', `The file needs more than the limit of ${WORKER_HEAP_MB} MB of memory.`);
}
