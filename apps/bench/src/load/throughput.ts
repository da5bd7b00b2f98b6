/** Pages a second through the server, beside the warm library's on the same files and threads. */
import { availableParallelism } from 'node:os';
import { convert } from '@pdfx/extract';
import { startServer } from '@pdfx/fixtures/services';
import { type Check, contract, fromClients, median, SERVER, upload } from './common.ts';

const PAGE_COUNTS = [2, 5, 10, 20, 30, 50];
const FILES_A_ROUND = 120;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 5;
const MIN_RATIO = 0.85;

export async function throughput(): Promise<Check[]> {
  const files = await Promise.all(PAGE_COUNTS.map((pages, seed) => contract(seed, pages)));
  const { url } = await startServer(SERVER);
  const library = async (bytes: Uint8Array): Promise<number> => (await convert(bytes, { pii: 'redact' })).pages;
  const server = async (bytes: Uint8Array): Promise<number> => {
    const response = await upload(`${url}/v1/extract`, bytes);
    await response.arrayBuffer();
    return Number(response.headers.get('pdfx-pages'));
  };

  async function pagesASecond(read: typeof library): Promise<number> {
    let pages = 0;
    const started = performance.now();
    await fromClients(2 * availableParallelism(), FILES_A_ROUND, async (index) => {
      const count = await read(files[index % files.length]!);
      pages += count;
    });
    return (1000 * pages) / (performance.now() - started);
  }

  // In turn, so that both meet the same noise.
  const rounds: [number, number][] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    rounds.push([await pagesASecond(library), await pagesASecond(server)]);
  }
  const warm = rounds.slice(WARM_UP_ROUNDS);
  const ratio = median(warm.map(([alone, served]) => served / alone));
  const [alone, served] = [0, 1].map((side) => median(warm.map((round) => round[side]!)).toFixed(0));
  const measured = `${ratio.toFixed(2)}: ${served} pages a second, and ${alone} in the library`;
  return [{ what: `at least ${MIN_RATIO} of the library's speed`, measured, met: ratio >= MIN_RATIO }];
}
