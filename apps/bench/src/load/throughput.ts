/** Pages a second through the server, beside the warm library's on the same files and threads. */
import { type IncomingMessage, request } from 'node:http';
import { convert } from '@pdfx/extract';
import { startServer } from '@pdfx/fixtures/services';
import { type Check, contract, fromClients, median, metric, SERVER } from './common.ts';

const PAGE_COUNTS = [2, 5, 10, 20, 30, 50];
/** As many as in the mixed load. Both sides then always have a file waiting. */
const CLIENTS = 32;
const FILES_A_ROUND = 120;
const WARM_UP_ROUNDS = 4;
const ROUNDS = 7;
const MIN_RATIO = 0.85;

export async function throughput(): Promise<Check[]> {
  const files = await Promise.all(PAGE_COUNTS.map((pages, seed) => contract(seed, pages)));
  const { url } = await startServer(SERVER);
  const library = async (bytes: Uint8Array): Promise<number> => (await convert(bytes, { pii: 'redact' })).pages;
  // The client shares the cores with the server, and `fetch` costs twice as much as this.
  const server = (bytes: Uint8Array): Promise<number> =>
    new Promise((resolve, reject) => {
      const readAll = (response: IncomingMessage) =>
        response.resume().on('end', () => resolve(Number(response.headers['pdfx-pages'])));
      request(`${url}/v1/extract`, { method: 'POST' }, readAll).on('error', reject).end(bytes);
    });

  /** Of this process, which is the library and the client, and of the server. */
  async function cpuSeconds(): Promise<number> {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6 + (await metric(url, 'process_cpu_seconds_total'));
  }

  /** Pages for each second of the clock, and of CPU time, which a busy machine disturbs less. */
  async function speedOf(read: typeof library): Promise<{ clock: number; cpu: number }> {
    let pages = 0;
    const cpuBefore = await cpuSeconds();
    const started = performance.now();
    await fromClients(CLIENTS, FILES_A_ROUND, async (index) => {
      const count = await read(files[index % files.length]!);
      pages += count;
    });
    const clock = (1000 * pages) / (performance.now() - started);
    return { clock, cpu: pages / ((await cpuSeconds()) - cpuBefore) };
  }

  // In turn, so that both meet the same noise.
  const rounds = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    rounds.push({ alone: await speedOf(library), served: await speedOf(server) });
  }
  const warm = rounds.slice(WARM_UP_ROUNDS);
  return (['clock', 'cpu'] as const).map((time) => {
    const ratio = median(warm.map(({ alone, served }) => served[time] / alone[time]));
    const speed = (side: 'alone' | 'served'): string => median(warm.map((round) => round[side][time])).toFixed(0);
    const measured = `${ratio.toFixed(2)} (${speed('served')} pages a second, against ${speed('alone')})`;
    return { what: `at least ${MIN_RATIO} of the library's speed, by ${time} time`, measured, met: ratio >= MIN_RATIO };
  });
}
