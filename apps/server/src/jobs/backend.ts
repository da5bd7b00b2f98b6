import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import type { FastifyBaseLogger } from 'fastify';
import type { JobsConfig } from '../config.ts';
import type { Summary } from '../conversion.ts';
import { toProblem } from '../problems.ts';
import { openStore } from './open-store.ts';
import { watchOutages } from './outages.ts';
import { type JobData, parseFileName } from './records.ts';
import { type Client, connectToNode, findTopology, type Topology } from './redis.ts';
import type { Store } from './store.ts';

export const QUEUE_NAME = 'pdfx';

/** Redis and the store, as the server and the workers both use them. */
export interface Backend {
  /** Its commands fail at once while Redis is away. */
  redis: Client;
  topology: Topology;
  queue: Queue<JobData, Summary>;
  store: Store;
}

/** The keys of the queue depend on the kind of Redis, so there is no backend until Redis has first answered. */
export interface BackendLink {
  /** Nothing if the link was closed before that. */
  backend: Promise<Backend | undefined>;
  close(): Promise<void>;
}

const COMMAND_TIMEOUT_MS = 10_000;
/** A start waits this long for a Redis that does not answer. */
const START_WAIT_MS = 5000;
const PROBE_INTERVAL_MS = 100;
const SWEEP_INTERVAL_MS = 600_000;
/** A file is stored just before its job is queued, so a young file without a job is no orphan. */
const ORPHAN_AGE_MS = 600_000;

/** A running job cannot be taken out of the queue, so it is marked, and its worker looks for the mark. */
export const cancelMark = (id: string): string => `${QUEUE_NAME}:cancelled:${id}`;

/** Deletes what has expired, and what a killed process left behind. */
async function sweep({ queue, store }: Pick<Backend, 'queue' | 'store'>, ttlMs: number): Promise<void> {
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

/** Resolves once Redis has answered or failed. It starts without Redis too, and is then not ready. */
export async function linkBackend(
  { redisUrl, store: location, ttl }: JobsConfig,
  log: FastifyBaseLogger,
): Promise<BackendLink> {
  const store = await openStore(location);
  const outages = watchOutages(log);
  const failFast = { enableOfflineQueue: false, commandTimeout: COMMAND_TIMEOUT_MS };
  let isClosed = false;
  let sweeper: NodeJS.Timeout | undefined;

  async function probe(): Promise<Topology | undefined> {
    const node = connectToNode(redisUrl, failFast);
    outages.watch(node);
    let topology: Topology | undefined;
    while (!topology && !isClosed) {
      if (node.status === 'ready')
        topology = await findTopology(node, redisUrl).catch((error) => void outages.report(error));
      if (!topology) await sleep(PROBE_INTERVAL_MS);
    }
    node.disconnect();
    return topology;
  }

  async function open(topology: Topology): Promise<Backend> {
    const redis = topology.connect(failFast);
    const queue = new Queue<JobData, Summary>(QUEUE_NAME, { connection: redis, prefix: topology.prefix });
    outages.watch(redis);
    queue.on('error', outages.report);
    while (redis.status !== 'ready' && !isClosed) await sleep(PROBE_INTERVAL_MS);
    const runSweep = (): Promise<void> =>
      sweep({ queue, store }, ttl * 1000).catch((error) => log.warn(`Expiry is put off. ${toProblem(error).message}`));
    sweeper = setInterval(runSweep, Math.min(SWEEP_INTERVAL_MS, ttl * 1000));
    void runSweep();
    return { redis, topology, queue, store };
  }

  const backend = probe().then((topology) => topology && open(topology));
  const silence = setTimeout(() => outages.report(new Error('SILENT')), START_WAIT_MS);
  await Promise.race([backend, outages.first]);
  clearTimeout(silence);
  return {
    backend,
    async close() {
      isClosed = true;
      const opened = await backend;
      clearInterval(sweeper);
      opened?.redis.disconnect();
      await opened?.queue.close();
    },
  };
}
