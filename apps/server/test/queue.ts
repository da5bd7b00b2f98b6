import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, startRedis, startServer, startWorker, until } from '@pdfx/fixtures/services';
import { onTestFinished } from 'vitest';
import { BIN, bearer, KEYS, post } from './helpers.ts';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pdfx-jobs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function stoppedAfterwards(starting) {
  const service = await starting;
  onTestFinished(() => service.stop());
  return service;
}

export async function setUp(more = {}) {
  const folder = temporaryFolder();
  const store = join(folder, 'store');
  const port = await freePort();
  const runRedis = () => stoppedAfterwards(startRedis(folder, port));
  const redis = await runRedis();
  const env = {
    ...{ REDIS_URL: redis.url, PDFX_STORE: store, PDFX_API_KEYS: KEYS.join(), PDFX_THREADS: 2, PDFX_JOB_LOCK: 1 },
    ...{ PDFX_ALLOW_PRIVATE_URLS: '127.0.0.1', ...more },
  };
  const { url } = await stoppedAfterwards(startServer(BIN, env));
  const headers = bearer(KEYS[0]);
  const ask = (path, init = {}) => fetch(url + path, { headers, ...init });
  const offer = (body) => post(`${url}/v1/jobs`, body, { headers });
  const status = async (job) => (await ask(job)).json();
  return {
    ...{ folder, store, redis, runRedis, ask, offer, status },
    work: () => stoppedAfterwards(startWorker(BIN, env)),
    /** Gives the job's path. */
    submit: async (body) => (await offer(body)).headers.get('location'),
    ended: (job) => until(() => status(job).then((status) => status.expiresAt && status)),
    result: async (job) => (await ask(`${job}/result`)).text(),
    stored: () => readdirSync(store).map((name) => name.slice(37)),
  };
}
