import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { abortError, DEFAULT_LIMITS, isPdfxError, PdfxError, tooLarge } from '@pdfx/core/internal';
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { collectBytes } from './collect.ts';

export interface FetchOptions {
  /** Private, loopback and link-local addresses are refused unless this is true, or lists them (addresses or CIDR ranges). */
  allowPrivate?: boolean | string[];
  maxBytes?: number;
  /** For the whole download, redirects included. */
  timeoutMs?: number;
  maxRedirects?: number;
  /** Stands in for `dns.lookup`. */
  lookup?: LookupFunction;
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

/** The agent checks the address that the socket is about to use, so a name cannot resolve twice to two places. */
function get(url: URL, { allowPrivate, lookup }: FetchOptions, signal: AbortSignal): Promise<IncomingMessage> {
  const filter = {
    allowPrivateIPAddress: allowPrivate === true,
    allowIPAddressList: Array.isArray(allowPrivate) ? allowPrivate : [],
  };
  const secure = url.protocol === 'https:';
  const agent = secure ? new RequestFilteringHttpsAgent(filter) : new RequestFilteringHttpAgent(filter);
  const headers = { accept: 'application/pdf,*/*;q=0.8', 'accept-encoding': 'identity', 'user-agent': 'pdfx' };
  return new Promise((resolve, reject) => {
    (secure ? https : http).get(url, { agent, lookup, signal, headers }, resolve).on('error', reject);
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
    const response = await get(url, options, signal);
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
    if (isPdfxError(error)) throw error;
    if (signal?.aborted) throw abortError(signal);
    if (deadline.aborted) throw new PdfxError('TIMEOUT', `The download took more than ${timeoutMs / 1000} s.`);
    const { code = 'no answer', message } = error as NodeJS.ErrnoException;
    // The agent's refusals have no code of their own.
    if (message.includes('is not allowed')) {
      throw new PdfxError('URL_REFUSED', 'The URL leads to a private, loopback or link-local address.');
    }
    throw new PdfxError('FETCH_FAILED', `The download failed (${code}).`);
  }
}
