import { setTimeout as sleep } from 'node:timers/promises';
import { isRefusal } from './errors.ts';

export interface RetryBudget {
  /** Without it, a request is sent again four times, and after a 429 until the deadline. */
  retries: number | undefined;
  /** In epoch milliseconds. No wait runs past it. */
  deadline: number;
  signal: AbortSignal;
}

const DEFAULT_RETRIES = 4;
const FIRST_WAIT_MS = 500;
/** Limits are for a second or a minute. A longer wait would leave much of the budget unused. */
const LONGEST_WAIT_MS = 4000;

const mayPass = (error: unknown): boolean =>
  isRefusal(error) ? error.statusCode === 429 || error.statusCode >= 500 : (error as Error).name === 'ConnectionError';

/** Retry-After is a number of seconds or a date. */
function askedWait(error: unknown): number | undefined {
  const header = isRefusal(error) && error.headers.get('retry-after');
  if (!header) return undefined;
  const wait = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** With jitter, so that pages that were refused together do not come back together. */
const backoff = (attempt: number): number =>
  Math.min(FIRST_WAIT_MS * 2 ** attempt, LONGEST_WAIT_MS) * (0.5 + Math.random());

/** The SDK's own retries neither stop on abort nor know the deadline. */
export async function withRetries<T>(send: () => Promise<T>, { retries, deadline, signal }: RetryBudget): Promise<T> {
  for (let attempt = 0, failures = 0; ; attempt++) {
    try {
      return await send();
    } catch (error) {
      const wait = askedWait(error) ?? backoff(attempt);
      // A 429 that asks for no wait counts like any failure, or requests would follow each other without a pause.
      const isQueueing = retries === undefined && isRefusal(error) && error.statusCode === 429 && wait > 0;
      if (!isQueueing) failures++;
      if (failures > (retries ?? DEFAULT_RETRIES) || !mayPass(error) || Date.now() + wait >= deadline) throw error;
      await sleep(wait, undefined, { signal });
    }
  }
}
