import { isIP } from 'node:net';
import { Cluster, Redis, type RedisOptions } from 'ioredis';

export type Client = Redis | Cluster;

/** How to reach the queue on this kind of Redis. */
export interface Topology {
  prefix: string;
  connect(options: RedisOptions): Client;
}

/** BullMQ's default, under which queued jobs are kept wherever Redis allows it. */
const PLAIN_PREFIX = 'bull';
/** The braces put all the queue's keys in one slot, which a cluster demands of a script. */
const CLUSTER_PREFIX = '{pdfx}';
const RETRY_MS = 1000;

/** Node names no server by itself, and hosted services route by that name. */
function tlsOptions(url: string): RedisOptions {
  const { protocol, hostname } = new URL(url);
  return protocol === 'rediss:' && !isIP(hostname.replace(/^\[|\]$/g, '')) ? { tls: { servername: hostname } } : {};
}

export const connectToNode = (url: string, options: RedisOptions): Redis =>
  new Redis(url, { ...tlsOptions(url), ...options });

function connectToCluster({ options }: Redis, { enableOfflineQueue = true, ...more }: RedisOptions): Cluster {
  const { host, port, username, password, tls } = options;
  return new Cluster([{ host, port }], {
    enableOfflineQueue,
    clusterRetryStrategy: () => RETRY_MS,
    redisOptions: { username, password, tls, ...more },
  });
}

/** By trying it, since a proxy in front of a cluster does not say that it is one. */
const refusesKeysOfTwoSlots = (node: Redis): Promise<boolean> =>
  node.eval('return 0', 2, `${PLAIN_PREFIX}:pdfx:wait`, `${PLAIN_PREFIX}:pdfx:active`).then(
    () => false,
    (error) => /^CROSSSLOT/.test(error.message) || Promise.reject(error),
  );

/** `node` is a ready connection to `url`. */
export async function findTopology(node: Redis, url: string): Promise<Topology> {
  const connect: Topology['connect'] = (options) => connectToNode(url, options);
  if (!(await refusesKeysOfTwoSlots(node))) return { prefix: PLAIN_PREFIX, connect };
  // A lone node or a proxy is used at the address that was given: the one that it announces may be out of reach.
  const nodes = /cluster_known_nodes:(\d+)/.exec(await node.cluster('INFO').catch(() => ''))?.[1];
  return {
    prefix: CLUSTER_PREFIX,
    connect: Number(nodes) > 1 ? (options) => connectToCluster(node, options) : connect,
  };
}
