import { existsSync } from 'node:fs';
import { MessageChannel } from 'node:worker_threads';
import { abortError, PdfxError, pageTooSlow, throwIfAborted, withinDeadline } from '@pdfx/core/internal';
import { fromOutcome, type Salvage, sparingOtherPages, ThreadPool, toOutcome } from '@pdfx/core/threads';
import type { Caller } from '../job/caller.ts';
import { Counter, createCounters } from '../job/job.ts';
import { connect, type HostCalls, type Task, type WorkerCalls } from './protocol.ts';

/** Joining so many pages needs the memory that the helpers hold, and takes far longer than starting them again. */
const PAGES_WORTH_NEW_THREADS = 2000;

function workerFile(): URL {
  const file = import.meta.url ? new URL('./pdfx-worker.mjs', import.meta.url) : undefined;
  if (file && existsSync(file)) return file;
  throw new PdfxError(
    'INVALID_OPTIONS',
    'A bundle has no worker file: pass isolate: false, or leave @pdfx/extract external.',
  );
}

/** One try at a job, by all the threads that share it. The first failure ends them all, and is the one reported. */
interface Attempt {
  caller: Caller;
  salvage: Salvage;
  stop: AbortController;
  helpers: Promise<unknown>[];
  /** What the helpers have handed over. */
  batches: ArrayBuffer[];
}

/** Gives each file a thread. A thread with no file of its own helps with the pages of another. */
export class WorkerPool {
  readonly #threads: ThreadPool<Task, unknown>;
  readonly #wantingHelp = new Set<Attempt>();

  constructor(size: number) {
    this.#threads = new ThreadPool({ file: workerFile(), size });
    this.#threads.warm();
  }

  run(caller: Caller): Promise<unknown> {
    return sparingOtherPages(async (salvage) => {
      throwIfAborted(caller.signal);
      caller.job.counters = createCounters();
      const attempt: Attempt = { caller, salvage, stop: new AbortController(), helpers: [], batches: [] };
      caller.signal.addEventListener('abort', () => attempt.stop.abort(abortError(caller.signal)), attempt.stop);
      try {
        return await this.#runTask(attempt, 'run');
      } finally {
        this.#wantingHelp.delete(attempt);
        attempt.stop.abort();
      }
    }, caller.keptPages);
  }

  close(): Promise<void> {
    this.#wantingHelp.clear();
    return this.#threads.close();
  }

  #offerHelp(): void {
    for (const attempt of this.#wantingHelp) {
      const { counters } = attempt.caller.job;
      const unclaimed = Atomics.load(counters, Counter.Total) - Atomics.load(counters, Counter.Claimed);
      for (let wanted = Math.min(this.#threads.free, unclaimed); wanted > 0; wanted--)
        attempt.helpers.push(this.#runTask(attempt, 'help').catch(() => {}));
    }
  }

  async #runTask(attempt: Attempt, role: Task['role']): Promise<unknown> {
    const { caller, salvage, stop } = attempt;
    const { port1, port2 } = new MessageChannel();
    const worker: WorkerCalls = connect<WorkerCalls, HostCalls>(
      port1,
      this.#hostCalls(attempt, () => worker),
    );
    try {
      return await this.#threads.run(
        { job: caller.job, role, port: port2 },
        {
          signal: stop.signal,
          transfer: [port2],
          salvage,
          onStart: () => caller.start(),
          onPoll: () => caller.reportProgress(),
        },
      );
    } catch (error) {
      stop.abort(error);
      throw stop.signal.reason;
    } finally {
      port1.removeAllListeners('message').close();
      // A batch queues its next file first.
      if (this.#wantingHelp.size > 0) setImmediate(() => this.#offerHelp());
    }
  }

  #hostCalls(attempt: Attempt, worker: () => WorkerCalls): HostCalls {
    const { caller, stop, helpers, batches } = attempt;
    return {
      wantHelp: () => {
        if (stop.signal.aborted || this.#wantingHelp.has(attempt)) return;
        this.#wantingHelp.add(attempt);
        this.#offerHelp();
      },
      handOver: async (batch) => void batches.push(batch),
      collect: async () => batches.splice(0),
      helpersEnded: async () => {
        await Promise.all(helpers);
        if (Atomics.load(caller.job.counters, Counter.Total) >= PAGES_WORTH_NEW_THREADS)
          await this.#threads.endIdleThreads();
      },
      detect: caller.detect,
      keepMap: caller.keepMap,
      replacements: caller.replacements,
      write: caller.write,
      recognize(call, page, options) {
        const render = async (dpi: number) => fromOutcome(await worker().render(call, dpi));
        // A signal cannot cross threads, so the page's deadline is kept on this side too.
        const deadline = { seconds: options.timeout, late: pageTooSlow, signal: stop.signal };
        const read = () =>
          withinDeadline(deadline, (signal) => caller.recognize({ ...page, render }, { ...options, signal }));
        return toOutcome(read, 'OCR_FAILED', 'OCR failed');
      },
    };
  }
}
