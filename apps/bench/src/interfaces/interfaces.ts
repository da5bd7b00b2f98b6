import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { convert, createExtractor, FORMATS } from '@pdfx/extract';
import { drawPages } from '@pdfx/extract/inspect';
import { type Redaction, redact, restore } from '@pdfx/extract/pii';
import { portfolioOf } from '@pdfx/fixtures/attachments';
import { serve } from '@pdfx/fixtures/loopback';
import { freePort, startRedis, startServer, startWorker } from '@pdfx/fixtures/services';
import { PdfExtractorPlugin } from '@pdfx/plugin';
import { CLI, SERVER } from '../load/common.ts';

export type Work = () => Promise<unknown>;

/** A PDF and what is made of it, in memory and in `folder`. */
interface Sample {
  folder: string;
  pdf: Uint8Array;
  /** It holds the PDF. */
  portfolio: Uint8Array;
  text: string;
  redaction: Redaction;
  remove(): void;
}

interface Interface {
  features: Record<string, Work>;
  /** The processes that stay, and do its work. */
  pids?: number[];
  /** Each call starts a process. */
  isCold?: boolean;
  close?(): Promise<unknown>;
}

const OPTIONS = { pii: 'redact', ocr: 'off' } as const;
/** Each wait for a job is a tenth longer than the last, so that asking adds little to its time. */
const POLL = { firstMs: 10, growth: 1.1 };
const HOUR_MS = 3_600_000;

export async function sampleOf(path: string): Promise<Sample> {
  const folder = mkdtempSync(join(tmpdir(), 'pdfx-bench-'));
  const pdf = readFileSync(path);
  const portfolio = await portfolioOf({ 'a.pdf': pdf });
  const text = (await convert(pdf, { ...OPTIONS, pii: 'off', format: 'text' })).files[0]!.content;
  const redaction = await redact(text);
  const files = {
    'a.pdf': pdf,
    'b.pdf': pdf,
    'portfolio.pdf': portfolio,
    'a.txt': text,
    'redacted.txt': redaction.text,
    'map.json': JSON.stringify(redaction.map),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return { folder, pdf, portfolio, text, redaction, remove: () => rmSync(folder, { recursive: true }) };
}

const eachFormat = (run: (format: (typeof FORMATS)[number]) => Promise<unknown>): Record<string, Work> =>
  Object.fromEntries(FORMATS.map((format) => [format, () => run(format)]));

async function library({ pdf, portfolio, text, redaction }: Sample): Promise<Interface> {
  const extractor = createExtractor();
  const features = {
    ...eachFormat((format) => extractor.convert(pdf, { ...OPTIONS, format })),
    result: () => extractor.extract(pdf, OPTIONS),
    attachments: () => extractor.convert(portfolio, OPTIONS),
    abstract: () => extractor.abstract(pdf, OPTIONS),
    compare: () => extractor.convertComparison(pdf, pdf, OPTIONS),
    redact: () => redact(text),
    restore: async () => restore(redaction.text, redaction.map),
    async inspect() {
      for await (const _page of drawPages(pdf, await extractor.extract(pdf, { ...OPTIONS, pii: 'off' })));
    },
  };
  return { features, close: extractor.close };
}

async function cli({ folder }: Sample): Promise<Interface> {
  const run = (line: string) =>
    promisify(execFile)(process.execPath, [CLI, ...line.split(' '), '--out', 'out'], { cwd: folder });
  const read = (line: string) => run(`${line} --pii redact --ocr off`);
  const features = {
    ...eachFormat((format) => read(`a.pdf --format ${format}`)),
    attachments: () => read('portfolio.pdf'),
    abstract: () => read('abstract a.pdf'),
    compare: () => read('compare a.pdf b.pdf'),
    redact: () => run('redact a.txt'),
    restore: () => run('restore redacted.txt --map map.json'),
    inspect: () => run('inspect a.pdf --ocr off'),
  };
  return { features, isCold: true };
}

async function post(url: string, body: Uint8Array | FormData | object): Promise<Buffer> {
  const isJson = !(body instanceof Uint8Array || body instanceof FormData);
  const headers = isJson ? { 'content-type': 'application/json' } : undefined;
  const response = await fetch(url, {
    method: 'POST',
    headers,
    body: isJson ? JSON.stringify(body) : (body as BodyInit),
  });
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

function documentFeatures(
  { pdf, portfolio }: Sample,
  send: (task: string, body: Uint8Array | FormData, format?: string) => Promise<unknown>,
): Record<string, Work> {
  const versions = new FormData();
  for (const name of ['before', 'after']) versions.set(name, new Blob([pdf as BlobPart]), `${name}.pdf`);
  return {
    ...eachFormat((format) => send('extract', pdf, format)),
    attachments: () => send('extract', portfolio),
    abstract: () => send('abstract', pdf),
    compare: () => send('compare', versions),
  };
}

async function server(sample: Sample): Promise<Interface> {
  const { url, child, stop } = await startServer(SERVER);
  const features = {
    ...documentFeatures(sample, (task, body, format = 'markdown') =>
      post(`${url}/v1/${task}?ocr=off&format=${format}`, body),
    ),
    redact: () => post(`${url}/v1/redact`, { text: sample.text }),
    restore: () => post(`${url}/v1/restore`, sample.redaction),
  };
  return { features, pids: [child.pid!], close: stop };
}

/** It needs `redis-server`. */
async function jobs(sample: Sample): Promise<Interface> {
  const redis = await startRedis(sample.folder, await freePort());
  const env = { REDIS_URL: redis.url, PDFX_STORE: join(sample.folder, 'store') };
  const [api, worker] = [await startServer(SERVER, env), await startWorker(SERVER, env)];
  const features = documentFeatures(sample, async (task, body, format = 'markdown') => {
    const { id } = JSON.parse(`${await post(`${api.url}/v1/jobs?task=${task}&ocr=off&format=${format}`, body)}`);
    for (let wait = POLL.firstMs; ; wait *= POLL.growth) {
      await sleep(wait);
      const response = await fetch(`${api.url}/v1/jobs/${id}/result`);
      const answer = Buffer.from(await response.arrayBuffer());
      if (response.ok) return;
      if (response.status !== 409) throw new Error(`${answer}`);
    }
  });
  const services = [api, worker, redis];
  return {
    features,
    pids: services.map(({ child }) => child.pid!),
    close: () => Promise.all(services.map(({ stop }) => stop())),
  };
}

async function mcp({ folder }: Sample): Promise<Interface> {
  const transport = new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', folder, '--ocr', 'off'] });
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(transport);
  async function call(name: string, args: Record<string, unknown>): Promise<void> {
    const { isError, content } = await client.callTool({ name, arguments: args }, undefined, { timeout: HOUR_MS });
    if (isError) throw new Error(JSON.stringify(content));
  }
  // The server keeps what it has read until the file changes.
  const anew =
    (name: string, args: Record<string, unknown>): Work =>
    () => {
      for (const file of ['a.pdf', 'b.pdf', 'portfolio.pdf']) utimesSync(join(folder, file), new Date(), new Date());
      return call(name, args);
    };
  const search = { file: 'a.pdf', query: 'notice of termination' };
  const features = {
    result: anew('get_outline', { file: 'a.pdf' }),
    attachments: anew('get_outline', { file: 'portfolio.pdf', attachment: 1 }),
    abstract: anew('get_abstract', { file: 'a.pdf' }),
    compare: anew('compare', { before: 'a.pdf', after: 'b.pdf' }),
    search: anew('search', search),
    'search again': () => call('search', search),
  };
  return { features, pids: [transport.pid!], close: () => client.close() };
}

async function plugin({ pdf, portfolio }: Sample): Promise<Interface> {
  const host = await serve(({ url }, response) => response.end(url === '/a.pdf' ? pdf : portfolio));
  // Whatever key the environment has, no page leaves the machine.
  const extractor = new PdfExtractorPlugin({ allowPrivateUrls: true, maxPages: 10_000, mistralBaseUrl: host.url });
  const features = {
    markdown: () => extractor.extract(`${host.url}/a.pdf`),
    attachments: () => extractor.extract(`${host.url}/portfolio.pdf`),
  };
  return { features, close: () => Promise.all([extractor.onUnload(), host.close()]) };
}

export const INTERFACES: Record<string, (sample: Sample) => Promise<Interface>> = {
  library,
  cli,
  server,
  jobs,
  mcp,
  plugin,
};
