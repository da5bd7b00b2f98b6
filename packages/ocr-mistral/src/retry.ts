import { setTimeout as sleep } from 'node:timers/promises';
import { isRefusal } from './errors.ts';

export interface RetryBudget {
  retries: number;
  /** In epoch milliseconds. No wait runs past it. */
  deadline: number;
  signal: AbortSignal;
}

const FIRST_WAIT_MS = 500;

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
const backoff = (attempt: number): number => FIRST_WAIT_MS * 2 ** attempt * (0.5 + Math.random());

/** The SDK's own retries neither stop on abort nor know the deadline. */
export async function withRetries<T>(send: () => Promise<T>, { retries, deadline, signal }: RetryBudget): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await send();
    } catch (error) {
      const wait = askedWait(error) ?? backoff(attempt);
      if (attempt >= retries || !mayPass(error) || Date.now() + wait >= deadline) throw error;
      await sleep(wait, undefined, { signal });
    }
  }
}
