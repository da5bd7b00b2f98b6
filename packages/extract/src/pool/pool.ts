import { existsSync } from 'node:fs';
import { MessageChannel } from 'node:worker_threads';
import { fromOutcome, PdfxError, throwIfAborted, toOutcome, WORKER_HEAP_MB, workerError } from '@pdfx/core/internal';
import pLimit, { type LimitFunction } from 'p-limit';
import Tinypool from 'tinypool';
import type { Caller } from '../job/caller.ts';
import { Counter, PAGE_SECONDS } from '../job/job.ts';
import { connect, type HostCalls, type Task, type WorkerCalls } from './protocol.ts';

const IDLE_THREAD_MS = 30_000;
/** Glyphs die young; with room for a batch of them, few are ever copied. */
const YOUNG_HEAP_MB = 48;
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

/** Gives each file a thread. A thread with no file of its own helps with the pages of another. */
export class WorkerPool {
  readonly #threads: Tinypool;
  readonly #slots: LimitFunction;
  /** The jobs that have asked for help, with their helpers and what those have handed over. */
  readonly #teams = new Map<Caller, { helpers: Promise<void>[]; batches: Uint8Array[] }>();

  constructor(size: number) {
    this.#slots = pLimit(size);
    this.#threads = new Tinypool({
      filename: workerFile().href,
      minThreads: 1,
      maxThreads: size,
      idleTimeout: IDLE_THREAD_MS,
      // An idle worker must keep its event loop, or its OCR engine could not be stopped.
      useAtomics: false,
      // Flags such as --input-type describe the main script, and keep a worker from starting.
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    // A worker that fails while idle has no job to fail, and is replaced.
    this.#threads.on('error', () => {});
  }

  async run(caller: Caller): Promise<unknown> {
    try {
      return await this.#inSlot(caller, 'run');
    } finally {
      this.#teams.delete(caller);
    }
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }

  async #inSlot<T>(caller: Caller, role: Task['role']): Promise<T> {
    try {
      return await this.#slots(() => this.#runTask<T>(caller, role));
    } catch (error) {
      // The first failure ends the job's other threads, and is the one reported.
      caller.fail(workerError(error));
      throw caller.signal.reason;
    } finally {
      // A batch queues its next file first.
      if (this.#teams.size > 0) setImmediate(() => this.#offerHelp());
    }
  }

  #offerHelp(): void {
    for (const [caller, { helpers }] of this.#teams) {
      const { counters } = caller.job;
      const unclaimed = Atomics.load(counters, Counter.Total) - Atomics.load(counters, Counter.Claimed);
      const idle = this.#slots.concurrency - this.#slots.activeCount - this.#slots.pendingCount;
      for (let started = 0; started < Math.min(idle, unclaimed); started++) {
        const helper = this.#inSlot<void>(caller, 'help');
        helper.catch(() => {});
        helpers.push(helper);
      }
    }
  }

  async #runTask<T>(caller: Caller, role: Task['role']): Promise<T> {
    const { job, signal } = caller;
    throwIfAborted(signal);
    if (role === 'run') caller.start();
    let watchdog: NodeJS.Timeout | undefined;
    const expectBeat = (seconds: number): void => {
      clearTimeout(watchdog);
      if (job.options.timeout !== undefined) return;
      const message = `A page took more than the limit of ${Math.round(seconds)} s. The timeout option replaces that limit.`;
      watchdog = setTimeout(() => caller.fail(new PdfxError('TIMEOUT', message)), seconds * 1000);
    };
    const { port1, port2 } = new MessageChannel();
    const worker: WorkerCalls = connect<WorkerCalls, HostCalls>(port1, {
      beat: (seconds) => {
        expectBeat(seconds);
        caller.reportProgress();
      },
      wantHelp: () => {
        if (role !== 'run' || this.#teams.has(caller)) return;
        this.#teams.set(caller, { helpers: [], batches: [] });
        this.#offerHelp();
      },
      handOver: async (batch) => void this.#teams.get(caller)?.batches.push(batch),
      collect: async () => this.#teams.get(caller)?.batches.splice(0) ?? [],
      helpersEnded: async () => {
        clearTimeout(watchdog);
        await Promise.all(this.#teams.get(caller)?.helpers ?? []);
        if (Atomics.load(job.counters, Counter.Total) >= PAGES_WORTH_NEW_THREADS) await this.#threads.recycleWorkers();
      },
      detect: caller.detect,
      keepMap: caller.keepMap,
      recognize: (page, languages) => {
        const render: (dpi: number) => ReturnType<WorkerCalls['render']> = (dpi) => worker.render(page.pageNum, dpi);
        return toOutcome(caller.recognize({ ...page, render }, languages), 'OCR_FAILED', 'OCR failed');
      },
    });
    try {
      expectBeat(PAGE_SECONDS);
      const task: Task = { job, role, port: port2 };
      return fromOutcome(await this.#threads.run(task, { transferList: [port2], signal }));
    } finally {
      port1.removeAllListeners('message').close();
      clearTimeout(watchdog);
    }
  }
}
