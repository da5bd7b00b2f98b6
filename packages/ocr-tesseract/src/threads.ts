import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  type ErrorCode,
  type OcrReading,
  type PageImage,
  PdfxError,
  throwIfAborted,
  toPdfxError,
} from '@pdfx/core/internal';

export interface Job {
  image: PageImage;
  languages: readonly string[];
  mayZoom: boolean;
}

export type Outcome = OcrReading | { zoom: number };
export type Reply = Outcome | { error: { code: ErrorCode; message: string } };

/** A page takes seconds; one that takes this long never ends. */
const PAGE_DEADLINE_MS = 120_000;
/** The engine's memory never shrinks, so its thread is replaced after this many pages. */
const PAGES_OF_A_THREAD = 100;

/** A thread that reads one page at a time. It starts with its first page, and again after a failure. */
export class OcrThread {
  readonly #langPath: string | undefined;
  #worker: Worker | undefined;
  #pages = 0;

  constructor(langPath: string | undefined) {
    this.#langPath = langPath;
  }

  start(): Worker {
    if (this.#worker) return this.#worker;
    const workerData = { langPath: this.#langPath };
    // The caller's flags, such as --input-type, need not suit a file.
    const worker = new Worker(new URL('./worker.mjs', import.meta.url), { workerData, execArgv: [] });
    worker.on('error', () => {
      if (this.#worker === worker) this.#worker = undefined;
    });
    worker.unref();
    this.#worker = worker;
    this.#pages = 0;
    return worker;
  }

  async read(job: Job, signal: AbortSignal | undefined): Promise<Outcome> {
    throwIfAborted(signal);
    const worker = this.start();
    const stopped = new AbortController();
    const stop = (): void => stopped.abort();
    // The timer also keeps the process alive while the page is read.
    const deadline = setTimeout(stop, PAGE_DEADLINE_MS);
    signal?.addEventListener('abort', stop);
    worker.once('exit', stop);
    try {
      worker.postMessage(job);
      const [reply] = (await once(worker, 'message', { signal: stopped.signal })) as [Reply];
      if ('error' in reply) throw new PdfxError(reply.error.code, reply.error.message);
      if (++this.#pages >= PAGES_OF_A_THREAD) await this.close();
      return reply;
    } catch (cause) {
      await this.close();
      throwIfAborted(signal);
      throw toPdfxError(cause, 'OCR_FAILED', 'Tesseract was stopped before it had read the page');
    } finally {
      clearTimeout(deadline);
      signal?.removeEventListener('abort', stop);
      worker.off('exit', stop).unref();
    }
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}
