import type { FastifyBaseLogger } from 'fastify';
import type { Client } from './redis.ts';

export interface Outages {
  /** Resolves at the first outage. */
  first: Promise<void>;
  report(error: NodeJS.ErrnoException): void;
  watch(client: Client): void;
}

/** Logs one line for each outage of Redis, and not for each try. */
export function watchOutages(log: FastifyBaseLogger): Outages {
  let isOut = false;
  let onOutage!: () => void;
  const first = new Promise<void>((resolve) => (onOutage = resolve));

  function report({ code, message }: NodeJS.ErrnoException): void {
    if (!isOut) log.error({ cause: code ?? message.split(' ', 1)[0] }, 'Redis cannot be reached.');
    isOut = true;
    onOutage();
  }

  function watch(client: Client): void {
    client.on('error', report);
    // A peer that accepts and then hangs up raises no error.
    client.on('reconnecting', () => report(new Error('CLOSED')));
    client.on('ready', () => (isOut = false));
  }

  return { first, report, watch };
}
