import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { startServer, until } from '@pdfx/fixtures/services';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, heldFile } from './helpers.ts';

async function start(env) {
  const server = await startServer(BIN, env);
  onTestFinished(() => server.stop());
  const metrics = async () => (await fetch(`${server.url}/metrics`)).text();
  return {
    ...server,
    holds: (count) => until(async () => (await metrics()).includes(`\npdfx_requests_admitted ${count}\n`)),
    open: () => connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {}),
  };
}

const head = (path, length) => `POST ${path} HTTP/1.1\r\nhost: localhost\r\ncontent-length: ${length}\r\n\r\n`;

/** Gives a response, larger than the buffers of a connection, that nobody reads yet. */
async function largeAnswer(url) {
  const value = 'x'.repeat(1000);
  const map = { version: 1, values: { '[TERM_1]': value } };
  const asking = request(`${url}/v1/restore`, { method: 'POST', headers: { 'content-type': 'application/json' } });
  const [response] = await once(asking.end(JSON.stringify({ text: '[TERM_1]'.repeat(30_000), map })), 'response');
  expect(response.statusCode).toBe(200);
  return response.on('error', () => {});
}

test('a pipelining client that leaves frees its places, and its work stops', async () => {
  const { holds, open } = await start({ PDFX_ALLOW_PRIVATE_URLS: '127.0.0.1' });
  const { url, held } = await heldFile();
  const socket = open();
  socket.write(head(`/v1/extract?url=${url}`, 0).repeat(12));
  await Promise.all([holds(12), until(() => held.length === 12)]);
  socket.destroy();
  await holds(0);
  expect(await until(() => held.every(({ destroyed }) => destroyed))).toBe(true);
});

test.each([
  ['stalls', () => {}],
  ['trickles', (socket) => setInterval(() => socket.write('.'), 200)],
])('an upload that %s ends at PDFX_TIMEOUT', async (_, goOn) => {
  const { holds, open } = await start({ PDFX_TIMEOUT: 1 });
  const socket = open();
  socket.write(`${head('/v1/extract', 100_000)}%PDF-`);
  const timer = goOn(socket);
  onTestFinished(() => clearInterval(timer));
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 408 .*"UPLOAD_TIMEOUT"/s);
  await holds(0);
});

test('SIGTERM waits for an answer that is being downloaded', async () => {
  const server = await start();
  const response = await largeAnswer(server.url);
  const stopped = server.stop('SIGTERM');
  await until(() => fetch(`${server.url}/ready`).then(({ ok }) => !ok, Boolean));
  expect(JSON.parse(await text(response)).text).toHaveLength(30_000_000);
  expect(await stopped).toBe(0);
});

test('a client that does not read its answer loses its place', async () => {
  const { url, holds } = await start({ PDFX_TIMEOUT: 10 });
  const response = await largeAnswer(url);
  await holds(0);
  await expect(text(response)).rejects.toThrow();
});
