/** Mixed requests from many clients: right answers, a quick health check and flat memory. */
import { setTimeout as sleep } from 'node:timers/promises';
import { convert, type Options } from '@pdfx/extract';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { serve } from '@pdfx/fixtures/loopback';
import { startServer } from '@pdfx/fixtures/services';
import { bodyOf, type Check, contract, fromClients, median, metric, SERVER, upload } from './common.ts';

const REQUESTS = 2000;
const CLIENTS = 32;
const MAX_BYTES = 1_000_000;
const HEALTH_MS = 100;
/** The last quarter's memory, over the second's. The first quarter is the warm-up. */
const MAX_GROWTH = 1.15;

/** Sends a request, and says whether its answer was right. */
type Probe = () => Promise<boolean>;
type Send = (bytes: Uint8Array, query: string) => Promise<Response>;

async function expectOutput(send: Send, bytes: Uint8Array, options: Options): Promise<Probe> {
  const { files } = await convert(bytes, { ...options, pii: 'redact' });
  const query = new URLSearchParams(options as Record<string, string>).toString();
  return async () => (await bodyOf(await send(bytes, query))) === files[0]!.content;
}

const expectCode =
  (send: Send, bytes: Uint8Array, code: string): Probe =>
  async () =>
    (await (await send(bytes, '')).json()).code === code;

async function makeProbes(server: string, fileServer: string, hosted: Uint8Array[]): Promise<(index: number) => Probe> {
  const route = `${server}/v1/extract`;
  const raw: Send = (bytes, query) => upload(`${route}?${query}`, bytes);
  const form: Send = (bytes, query) => {
    const body = new FormData();
    body.append('file', new Blob([bytes as BlobPart]));
    return fetch(`${route}?${query}`, { method: 'POST', body });
  };
  const byUrl: Send = (bytes, query) => {
    if (!hosted.includes(bytes)) hosted.push(bytes);
    return fetch(`${route}?${query}&url=${fileServer}/${hosted.indexOf(bytes)}`, { method: 'POST' });
  };
  const locked = await contract(0, 2, { userPassword: 'sesame' });
  const agreement = await servicesAgreement();
  const good = [
    await expectOutput(form, locked, { password: 'sesame' }),
    await expectOutput(raw, agreement, { format: 'csv' }),
    async () => {
      const response = await fetch(`${server}/v1/redact`, { method: 'POST', body: 'Write to desk@supplier.example.' });
      return (await response.json()).text === 'Write to [EMAIL_1].';
    },
  ];
  for (let seed = 1; seed <= 20; seed++) {
    const format = (['markdown', 'json', 'text', 'chunks'] as const)[seed % 4];
    good.push(
      await expectOutput([raw, form, byUrl][seed % 3]!, await contract(seed, 1 + ((seed * 7) % 15)), { format }),
    );
  }
  const dear = [
    await expectOutput(raw, agreement, { format: 'html' }),
    await expectOutput(form, agreement, { ocr: 'force', pages: '3' }),
  ];
  const bad = [
    expectCode(raw, Buffer.from('Dear Sir'), 'NOT_PDF'),
    expectCode(byUrl, Buffer.from('<html>Log in</html>'), 'NOT_PDF'),
    expectCode(form, agreement.subarray(0, 40), 'DAMAGED_PDF'),
    expectCode(raw, locked, 'PASSWORD_REQUIRED'),
    expectCode(raw, new Uint8Array(), 'EMPTY_FILE'),
    expectCode(raw, new Uint8Array(2 * MAX_BYTES), 'TOO_LARGE'),
    expectCode(form, new Uint8Array(2 * MAX_BYTES), 'TOO_LARGE'),
  ];
  return (index) => {
    if (index % 10 === 0) return bad[(index / 10) % bad.length]!;
    return index % 50 === 1 ? dear[((index - 1) / 50) % dear.length]! : good[index % good.length]!;
  };
}

async function watchHealth(server: string, isOver: () => boolean): Promise<number[]> {
  const times: number[] = [];
  while (!isOver()) {
    const started = performance.now();
    const response = await fetch(`${server}/health`);
    await response.text();
    times.push(response.ok ? performance.now() - started : Infinity);
    await sleep(50);
  }
  return times;
}

const residentMegabytes = async (server: string): Promise<number> =>
  Math.round((await metric(server, 'process_resident_memory_bytes')) / 1e6);

export async function mixedRequests(): Promise<Check[]> {
  const hosted: Uint8Array[] = [];
  const files = await serve((request, response) => response.end(hosted[Number(request.url!.slice(1))]));
  const { url } = await startServer(SERVER, { PDFX_MAX_BYTES: MAX_BYTES, PDFX_ALLOW_PRIVATE_URLS: '127.0.0.1' });
  const probeFor = await makeProbes(url, files.url, hosted);
  const memory = [await residentMegabytes(url)];
  let answered = 0;
  let right = 0;
  const health = watchHealth(url, () => answered === REQUESTS);
  await fromClients(CLIENTS, REQUESTS, async (index) => {
    if (await probeFor(index)().catch(() => false)) right++;
    if (++answered % 50 === 0) memory.push(await residentMegabytes(url));
  });
  const times = await health;
  const slowest = Math.max(...times);
  const quarter = (index: number): number => median(memory.slice(1 + index * 10, 11 + index * 10));
  return [
    { what: 'right results and errors', measured: `${right} of ${REQUESTS}`, met: right === REQUESTS },
    {
      what: `health within ${HEALTH_MS} ms`,
      measured: `median ${median(times).toFixed(1)} ms, slowest ${slowest.toFixed(0)} ms of ${times.length}`,
      met: slowest <= HEALTH_MS,
    },
    {
      what: 'memory flat after warm-up',
      measured: `${[0, 1, 2, 3].map(quarter).join(', ')} MB by quarter`,
      met: quarter(3) <= MAX_GROWTH * quarter(1),
    },
  ];
}
