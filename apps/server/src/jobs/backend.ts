import { once } from 'node:events';
import { Queue } from 'bullmq';
import type { FastifyBaseLogger } from 'fastify';
import { Redis } from 'ioredis';
import type { JobsConfig } from '../config.ts';
import type { Summary } from '../conversion.ts';
import { toProblem } from '../problems.ts';
import { type JobData, parseFileName } from './records.ts';
import { openStore, type Store } from './store.ts';

export const QUEUE_NAME = 'pdfx';

/** Redis and the store, as the server and the workers both use them. */
export interface Backend {
  /** Its commands fail at once while Redis is away. */
  redis: Redis;
  queue: Queue<JobData, Summary>;
  store: Store;
  close(): Promise<void>;
}

const COMMAND_TIMEOUT_MS = 10_000;
const SWEEP_INTERVAL_MS = 600_000;
/** A file is stored just before its job is queued, so a young file without a job is no orphan. */
const ORPHAN_AGE_MS = 600_000;

/** A running job cannot be taken out of the queue, so it is marked, and its worker looks for the mark. */
export const cancelMark = (id: string): string => `${QUEUE_NAME}:cancelled:${id}`;

/** Deletes what has expired, and what a killed process left behind. */
async function sweep({ queue, store }: Omit<Backend, 'close' | 'redis'>, ttlMs: number): Promise<void> {
  for await (const { name, modified } of store.list()) {
    const file = parseFileName(name);
    if (!file) continue;
    const age = Date.now() - modified.getTime();
    const mayBeLeftOver = file.isInput && age > ORPHAN_AGE_MS;
    const isOver = async () => ['completed', 'failed', 'unknown'].includes(await queue.getJobState(file.id));
    if (age > ttlMs || (mayBeLeftOver && (await isOver()))) await store.delete(name);
  }
  await queue.clean(ttlMs, 0, 'completed');
  await queue.clean(ttlMs, 0, 'failed');
}

export async function openBackend(
  { redisUrl, store: location, ttl }: JobsConfig,
  log: FastifyBaseLogger,
): Promise<Backend> {
  const store = await openStore(location);
  const redis = new Redis(redisUrl, { enableOfflineQueue: false, commandTimeout: COMMAND_TIMEOUT_MS });
  const queue = new Queue<JobData, Summary>(QUEUE_NAME, { connection: redis });
  // One line for each outage, and not for each try.
  let reported = false;
  const report = (error: NodeJS.ErrnoException): void => {
    if (!reported) log.error({ cause: error.code ?? error.message.split(' ', 1)[0] }, 'Redis cannot be reached.');
    reported = true;
  };
  redis.on('error', report).on('ready', () => (reported = false));
  queue.on('error', report);
  // It starts without Redis too, and is then not ready.
  await once(redis, 'ready').catch(() => {});

  const runSweep = (): Promise<void> =>
    sweep({ queue, store }, ttl * 1000).catch((error) => log.warn(`Expiry is put off. ${toProblem(error).message}`));
  const sweeper = setInterval(runSweep, Math.min(SWEEP_INTERVAL_MS, ttl * 1000));
  void runSweep();
  return {
    redis,
    queue,
    store,
    async close() {
      clearInterval(sweeper);
      redis.disconnect();
      await queue.close();
    },
  };
}
