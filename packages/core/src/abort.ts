import { abortError, type PdfxError } from './errors.ts';

/** Rejects as soon as the signal aborts, whether or not the work heeds it. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(abortError(signal));
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
    if (signal.aborted) abort();
  });
}

export interface Deadline {
  /** No limit when absent. */
  seconds: number | undefined;
  /** What the work fails with when the time is up. */
  late(seconds: number): PdfxError;
  signal?: AbortSignal;
}

/** Runs `work` with a signal that aborts at the deadline, or when the caller's does, and waits no longer than that. */
export async function withinDeadline<T>(
  { seconds, late, signal }: Deadline,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const stop = new AbortController();
  const cancel = (): void => stop.abort(abortError(signal!));
  const timer = seconds === undefined ? undefined : setTimeout(() => stop.abort(late(seconds)), seconds * 1000);
  signal?.addEventListener('abort', cancel);
  if (signal?.aborted) cancel();
  try {
    return await unlessAborted(work(stop.signal), stop.signal);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
}
