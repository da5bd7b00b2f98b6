import { abortError, PdfxError, throwIfAborted, toPdfxError, unlessAborted } from '@pdfx/core/internal';
import type { Hooks } from '../settings.ts';
import { Counter, type Host, type Job } from './job.ts';

const fileTooSlow = (timeout: number): PdfxError =>
  new PdfxError('TIMEOUT', `The file took more than the limit (timeout) of ${timeout} s.`);

/** The caller's side of one job: its hooks, its deadline and the means to end it. */
export class Caller {
  readonly job: Job;
  readonly #hooks: Hooks;
  readonly #controller = new AbortController();
  readonly #cancel = (): void => this.#controller.abort(abortError(this.#hooks.signal!));
  #deadline: NodeJS.Timeout | undefined;
  #pagesReported = 0;
  #output: { writer: WritableStreamDefaultWriter<Uint8Array>; written: Promise<void> } | undefined;

  constructor(job: Job, hooks: Hooks) {
    this.job = job;
    this.#hooks = hooks;
    hooks.signal?.addEventListener('abort', this.#cancel);
    if (hooks.signal?.aborted) this.#cancel();
  }

  /** Aborts with the PdfxError that ended the job. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get keptPages(): Hooks['keptPages'] {
    return this.#hooks.keptPages;
  }

  /** Time spent waiting for a thread does not count against `timeout`. */
  start(): void {
    const { timeout } = this.job.options;
    if (timeout === undefined || this.#deadline) return;
    this.#deadline = setTimeout(() => this.#controller.abort(fileTooSlow(timeout)), timeout * 1000);
  }

  end(): void {
    clearTimeout(this.#deadline);
    // An output that was not finished must not pass for whole.
    this.#output?.writer.abort(new PdfxError('ABORTED', 'The output was not finished.')).catch(() => {});
    this.#hooks.signal?.removeEventListener('abort', this.#cancel);
  }

  /** Resolves when `writeLarge`, if it was called, has taken all. */
  async finishOutput(): Promise<void> {
    if (!this.#output) return;
    await unlessAborted(
      this.#output.writer.close().catch(() => {}),
      this.signal,
    );
    await this.#output.written;
    throwIfAborted(this.signal);
  }

  reportProgress(): void {
    const pagesDone = Atomics.load(this.job.counters, Counter.Done);
    if (pagesDone <= this.#pagesReported) return;
    this.#pagesReported = pagesDone;
    this.#hooks.onProgress?.({ pagesDone, pagesTotal: Atomics.load(this.job.counters, Counter.Total) });
  }

  readonly recognize: Host['recognize'] = (page, options) => this.#hooks.ocrBackend!.recognize(page, options);

  readonly detect: Host['detect'] = async (index, text) => this.#hooks.detectors![index]!(text);

  readonly keepMap: Host['keepMap'] = async (map) => this.#hooks.onMap?.(map);

  readonly replacements: Host['replacements'] = (texts, tag) => this.#hooks.sharedMap!.replacements(texts, tag);

  readonly write: Host['write'] = (part) => {
    if (!this.#output) {
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
      const fail = (error: unknown): void =>
        this.#controller.abort(toPdfxError(error, 'OUTPUT_FAILED', 'The output could not be written'));
      this.#output = { writer: writable.getWriter(), written: this.#hooks.writeLarge!(readable).catch(fail) };
    }
    const { writer, written } = this.#output;
    return unlessAborted(
      writer.write(new Uint8Array(part)).catch(() => written),
      this.signal,
    );
  };
}
