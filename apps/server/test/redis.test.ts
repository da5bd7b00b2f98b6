import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { findProgram } from '@pdfx/fixtures/programs';
import { freePort, startRedis, startServer, startWorker, until } from '@pdfx/fixtures/services';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BIN, expectProblem, letter } from './helpers.ts';
import { setUp, stoppedAfterwards, temporaryFolder } from './queue.ts';
import queuedByVersion1 from './samples/queued-job-1.json' with { type: 'json' };

const SLOTS = 16_384;

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

function clientOf(url) {
  const client = new Redis(url).on('error', () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

/** Gives the URL of its first node. */
async function startCluster(size) {
  const nodes = [];
  for (let index = 0; index < size; index++) {
    const [port, bus] = [await freePort(), await freePort()];
    const more = ['--cluster-enabled', 'yes', '--cluster-port', `${bus}`];
    const { url } = await stoppedAfterwards(startRedis(temporaryFolder(), port, more));
    const client = clientOf(url);
    await client.cluster('ADDSLOTSRANGE', (index * SLOTS) / size, ((index + 1) * SLOTS) / size - 1);
    await nodes[0]?.client.cluster('MEET', '127.0.0.1', port, bus);
    nodes.push({ url, client });
  }
  for (const { client } of nodes) await until(async () => /cluster_state:ok/.test(await client.cluster('INFO')));
  return nodes[0].url;
}

test.each([
  ['hangs up', (socket) => socket.resume().end()],
  ['says nothing', (socket) => socket.resume()],
])('a Redis that accepts and %s is logged, and stops neither a start nor a shutdown', async (_, greet) => {
  const port = await listening(createServer((socket) => greet(socket.on('error', () => {}))));
  const env = { REDIS_URL: `redis://127.0.0.1:${port}`, PDFX_STORE: temporaryFolder() };
  const services = await Promise.all([startServer(BIN, env), startWorker(BIN, env)].map(stoppedAfterwards));
  await expectProblem(fetch(`${services[0].url}/ready`), 503, 'UNAVAILABLE');
  for (const { lines, stop } of services) {
    expect(await stop('SIGTERM')).toBe(0);
    expect(lines.filter((line) => line.includes('Redis cannot be reached'))).toHaveLength(1);
  }
});

test('rediss:// names its server', async () => {
  const names = [];
  const SNICallback = (name, done) => names.push(name) && done(new Error('No certificate.'));
  const port = await listening(createTlsServer({ SNICallback }));
  await stoppedAfterwards(startServer(BIN, { REDIS_URL: `rediss://localhost:${port}`, PDFX_STORE: temporaryFolder() }));
  expect(await until(() => names[0])).toBe('localhost');
});

describe.skipIf(!findProgram(['redis-server'], 'the Redis tests'))('with Redis', () => {
  test.each([1, 2])('a job runs on a cluster of %i', async (size) => {
    const { submit, work, ended, result, ask } = await setUp({ REDIS_URL: await startCluster(size) });
    await until(async () => (await ask('/ready')).ok);
    const job = await submit(await letter());
    const worker = await work();
    await ended(job);
    expect(await result(job)).toContain('[EMAIL_1]');
    expect((await ask(job, { method: 'DELETE' })).status).toBe(204);
    expect(await worker.stop('SIGTERM')).toBe(0);
  });

  test('a job that format version 1 queued is run', async () => {
    const { redis, store, work, ended, result } = await setUp();
    for (const [name, content] of Object.entries(queuedByVersion1.store)) writeFileSync(join(store, name), content);
    await clientOf(redis.url).pipeline(queuedByVersion1.redis).exec();
    await work();
    const job = `/v1/jobs/${queuedByVersion1.id}`;
    expect(await ended(job)).toMatchObject({ state: 'completed' });
    expect(await result(job)).toMatch(/^The tenant shall send all notices about the \[\w+_1\] to \[EMAIL_1\]/);
  });
});
