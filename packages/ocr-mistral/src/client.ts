import type { OCRPageObject, OCRRequest } from '@mistralai/mistralai/models/components';
import { PdfxError, throwIfAborted } from '@pdfx/core/internal';
import { accountError, isRefusal, toOcrError } from './errors.ts';
import { fetchThroughProxy } from './proxy.ts';
import { withRetries } from './retry.ts';

export interface MistralClientOptions {
  /** By default, `MISTRAL_API_KEY`. */
  apiKey?: string;
  model?: string;
  /** By default, `MISTRAL_BASE_URL`, or else `https://api.mistral.ai`. */
  baseUrl?: string;
  /** For one request and its retries. */
  timeoutMs?: number;
  /** How often a request is sent again after a 429, a 5xx or a lost connection. By default four times, and after a 429 until `timeoutMs`. */
  retries?: number;
  /** A cell of shared memory, in which clients on several threads tell each other that the account was refused. */
  refusal?: Int32Array;
}

/** A page as the service describes it. */
export type MistralPage = OCRPageObject;

/** `pages` count from 0. They limit what is read, not what is sent. */
export type MistralRequest = Pick<OCRRequest, 'document' | 'pages' | 'tableFormat'>;

export type MistralClient = (request: MistralRequest, signal?: AbortSignal) => Promise<MistralPage[]>;

const DEFAULT_MISTRAL_MODEL = 'mistral-ocr-latest';
const DEFAULT_TIMEOUT_MS = 60_000;

/** Without a logger of ours, any `MISTRAL_DEBUG` makes the SDK print the key and the document. */
const SILENT = { group() {}, groupEnd() {}, log() {} };

async function send(apiKey: string, serverURL: string | undefined, request: OCRRequest, signal: AbortSignal) {
  const [{ MistralCore }, { ocrProcess }, { HTTPClient }] = await Promise.all([
    import('@mistralai/mistralai/core.js'),
    import('@mistralai/mistralai/funcs/ocrProcess.js'),
    import('@mistralai/mistralai/lib/http.js'),
  ]);
  // The SDK clones its request, and in Node a clone stops following the signal at the next garbage collection.
  const httpClient = new HTTPClient({ fetcher: (input) => fetchThroughProxy(input as Request, signal) });
  const client = new MistralCore({ apiKey, serverURL, httpClient, debugLogger: SILENT });
  const answer = await ocrProcess(client, request, { signal });
  if (!answer.ok) throw answer.error;
  return answer.value.pages;
}

/** One call of the OCR endpoint, with a deadline, retries and errors that hold neither the key nor the document. */
export function createMistralClient(options: MistralClientOptions = {}): MistralClient {
  const {
    model = DEFAULT_MISTRAL_MODEL,
    timeoutMs = DEFAULT_TIMEOUT_MS,
    retries,
    refusal = new Int32Array(1),
  } = options;
  const apiKey = (options.apiKey ?? process.env.MISTRAL_API_KEY)?.trim();
  const baseUrl = options.baseUrl ?? (process.env.MISTRAL_BASE_URL || undefined);
  if (!apiKey) throw new PdfxError('INVALID_OPTIONS', 'Mistral OCR needs an API key: set MISTRAL_API_KEY.');
  if (baseUrl !== undefined && !/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? '')) {
    throw new PdfxError('INVALID_OPTIONS', "Mistral's base URL must be an http or https URL.");
  }

  /** An account that was refused once is not worth sending more pages for. */
  async function sendUnlessRefused(body: OCRRequest, signal: AbortSignal): Promise<MistralPage[]> {
    const refused = accountError(Atomics.load(refusal, 0));
    if (refused) throw refused;
    try {
      return await send(apiKey!, baseUrl, body, signal);
    } catch (error) {
      if (isRefusal(error) && accountError(error.statusCode)) Atomics.store(refusal, 0, error.statusCode);
      throw error;
    }
  }

  return async (request, cancelled) => {
    const timeout = AbortSignal.timeout(timeoutMs);
    const signal = cancelled ? AbortSignal.any([cancelled, timeout]) : timeout;
    const body: OCRRequest = { ...request, model, confidenceScoresGranularity: 'block' };
    try {
      const budget = { retries, deadline: Date.now() + timeoutMs, signal };
      return await withRetries(() => sendUnlessRefused(body, signal), budget);
    } catch (cause) {
      throwIfAborted(cancelled);
      if (timeout.aborted) throw new PdfxError('TIMEOUT', `Mistral OCR took more than ${timeoutMs / 1000} s.`);
      throw toOcrError(cause, apiKey);
    }
  };
}
