import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { abortError, DEFAULT_LIMITS, isPdfxError, PdfxError, tooLarge, unlessAborted } from '@pdfx/core/internal';
import { collectBytes } from './collect.ts';
import { type RouteOptions, routeTo } from './route.ts';

export interface FetchOptions extends RouteOptions {
  maxBytes?: number;
  /** For the whole download, redirects included. */
  timeoutMs?: number;
  maxRedirects?: number;
  signal?: AbortSignal;
}

const DEFAULT_TIMEOUT_MS = 60_000;
const DEFAULT_MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

function httpUrl(url: string | URL, base?: URL): URL {
  const parsed = URL.parse(String(url), base?.href);
  if (parsed?.protocol === 'http:' || parsed?.protocol === 'https:') return parsed;
  throw new PdfxError('URL_REFUSED', 'Only http and https URLs can be fetched.');
}

const HEADERS = { accept: 'application/pdf,*/*;q=0.8', 'accept-encoding': 'identity', 'user-agent': 'pdfx' };

async function get(url: URL, options: FetchOptions, signal: AbortSignal): Promise<IncomingMessage> {
  const route = await routeTo(url, options, signal);
  const { get } = url.protocol === 'https:' ? https : http;
  return new Promise((resolve, reject) => {
    get(url, { ...route, signal, headers: { ...HEADERS, host: url.host } }, resolve).on('error', reject);
  });
}

async function readBody(response: IncomingMessage, maxBytes: number): Promise<Uint8Array> {
  const { statusCode, headers } = response;
  if (statusCode !== 200) throw new PdfxError('FETCH_FAILED', `The server answered with status ${statusCode}.`);
  if (Number(headers['content-length']) > maxBytes) throw tooLarge(maxBytes);
  const bytes = await collectBytes(response, maxBytes);
  // Some servers label a PDF as HTML, so the bytes decide.
  if (/html/i.test(headers['content-type'] ?? '') && !Buffer.from(bytes.subarray(0, 1024)).includes('%PDF-')) {
    throw new PdfxError('NOT_PDF', 'The URL gave an HTML page, not a PDF. It may need a login.');
  }
  return bytes;
}

async function download(start: URL, options: FetchOptions, signal: AbortSignal): Promise<Uint8Array> {
  const { maxBytes = DEFAULT_LIMITS.maxBytes, maxRedirects = DEFAULT_MAX_REDIRECTS } = options;
  for (let url = start, hops = 0; hops <= maxRedirects; hops++) {
    const response = await unlessAborted(get(url, options, signal), signal);
    try {
      const { location } = response.headers;
      if (!location || !REDIRECTS.has(response.statusCode!)) return await readBody(response, maxBytes);
      url = httpUrl(location, url);
    } finally {
      response.destroy();
    }
  }
  throw new PdfxError('FETCH_FAILED', `The URL redirects more than ${maxRedirects} times.`);
}

/** Downloads a file. Its errors never hold the URL, which can carry a token. */
export async function fetchPdf(url: string | URL, options: FetchOptions = {}): Promise<Uint8Array> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS, signal } = options;
  const deadline = AbortSignal.timeout(Math.ceil(timeoutMs));
  try {
    return await download(httpUrl(url), options, signal ? AbortSignal.any([signal, deadline]) : deadline);
  } catch (error) {
    if (signal?.aborted) throw abortError(signal);
    if (deadline.aborted) throw new PdfxError('TIMEOUT', `The download took more than ${timeoutMs / 1000} s.`);
    if (isPdfxError(error)) throw error;
    const { code = 'no answer' } = error as NodeJS.ErrnoException;
    throw new PdfxError('FETCH_FAILED', `The download failed (${code}).`);
  }
}
