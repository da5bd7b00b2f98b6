import { fileURLToPath } from 'node:url';
import { textPdf } from '@pdfx/fixtures';

/** From the built script, in apps/bench/dist. */
const app = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const SERVER: string = app('server/bin/pdfx-server.js');
export const CLI: string = app('cli/bin/pdfx.js');

/** One line of a bar. */
export interface Check {
  what: string;
  measured: string;
  met: boolean;
}

const DUTIES = ['deliver', 'inspect', 'insure', 'repair', 'return', 'store', 'label'];
const CLAUSES_A_PAGE = 8;

/** A contract of about 450 words a page. No two seeds give the same text, so a swapped answer shows. */
export function contract(seed: number, pages: number, options?: Parameters<typeof textPdf>[1]): Promise<Uint8Array> {
  const clause = (page: number, index: number): string =>
    `${page}.${index} The Supplier shall ${DUTIES[(seed + page + index) % DUTIES.length]} the goods of lot ${seed} within ${page + index} days of each order, at its own cost and risk, and shall keep a record of the work for the Buyer to see on request. Any complaint about that work goes in writing to desk${seed}@supplier.example, and is answered within a week.`;
  const page = (number: number): string[] => [
    `${number}. Duties`,
    ...Array.from({ length: CLAUSES_A_PAGE }, (_, index) => clause(number, index + 1)),
  ];
  return textPdf(
    Array.from({ length: pages }, (_, index) => page(index + 1)),
    options,
  );
}

/** Runs `task` for each index below `count`, from that many clients at once. */
export async function fromClients(
  clients: number,
  count: number,
  task: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const client = async (): Promise<void> => {
    while (next < count) await task(next++);
  };
  await Promise.all(Array.from({ length: clients }, client));
}

export const upload = (url: string, bytes: Uint8Array): Promise<Response> =>
  fetch(url, { method: 'POST', body: bytes as BodyInit });

/** With its byte order mark, which `text()` drops. */
export const bodyOf = async (response: Response): Promise<string> =>
  Buffer.from(await response.arrayBuffer()).toString();

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

export async function metric(server: string, name: string): Promise<number> {
  const metrics = await (await fetch(`${server}/metrics`)).text();
  return Number(new RegExp(`^${name} (.+)`, 'm').exec(metrics)![1]);
}
