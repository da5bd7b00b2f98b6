import { type Transferable, Worker } from 'node:worker_threads';
import { abortError, type ErrorCode, PdfxError, toPdfxError } from '../errors.ts';
import { pageTooSlow } from '../pipeline/supervisor.ts';
import type { Answer, Reply, Request } from './protocol.ts';
import { createPulse, currentStep, type Pulse } from './pulse.ts';
import { PageOverrun, type Salvage } from './salvage.ts';

/** A runaway file ends its thread, not the process. */
const HEAP_MB = 768;
/** Glyphs die young; with room for a batch of them, few are ever copied. */
const YOUNG_HEAP_MB = 48;
const POLL_MS = 100;

export interface TaskOptions {
  /** Ends the task, and its thread if it has one. */
  signal?: AbortSignal;
  /** These go with the task, without a copy. */
  transfer?: readonly Transferable[];
  /** See `sparingOtherPages`. */
  salvage?: Salvage;
  /** Called when the task gets its thread. */
  onStart?(): void;
  /** Called ten times a second while the task runs. */
  onPoll?(): void;
}

const overrun = (code: ErrorCode, page: number | undefined, message: string): PdfxError =>
  page === undefined ? new PdfxError(code, message) : new PageOverrun(code, message, page);

function causeOfDeath(error: unknown, pulse: Pulse): PdfxError {
  if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_WORKER_OUT_OF_MEMORY')
    return toPdfxError(error, 'INTERNAL', 'The thread ended before its work was done');
  const { page } = currentStep(pulse);
  const what = page === undefined ? 'The work' : 'The page';
  return overrun('LIMIT_EXCEEDED', page, `${what} needs more than the limit of ${HEAP_MB} MB of memory.`);
}

/** Gives a check that throws once a step has lasted longer than the thread said it would. */
function watchdog(pulse: Pulse): () => void {
  let seen = { count: 0, at: 0 };
  return () => {
    const { count, page, seconds } = currentStep(pulse);
    if (count !== seen.count) seen = { count, at: performance.now() };
    if (performance.now() - seen.at <= seconds * 1000) return;
    const late = `A step of the work took more than the limit of ${Math.round(seconds)} s.`;
    throw overrun('TIMEOUT', page, page === undefined ? late : pageTooSlow(seconds).message);
  };
}

/** A worker that does one task at a time. A timer cannot stop a stuck parser; ending its thread can. */
export class Thread<Task, Value> {
  readonly #worker: Worker;
  #onDeath: ((error: unknown) => void) | undefined;
  alive = true;

  constructor(file: URL, workerData: unknown) {
    this.#worker = new Worker(file, {
      workerData,
      // Flags such as --input-type describe the main script, and keep a worker from starting.
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    const die = (error: unknown): void => {
      this.alive = false;
      this.#onDeath?.(error);
    };
    this.#worker.on('error', die).on('exit', die).unref();
  }

  /** After a rejection the thread is of no further use. */
  async run(task: Task, { signal, transfer, salvage, onStart, onPoll }: TaskOptions): Promise<Answer<Value>> {
    const pulse = createPulse();
    const check = watchdog(pulse);
    const done = new AbortController();
    let poll: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        onStart?.();
        this.#onDeath = (error) => reject(causeOfDeath(error, pulse));
        signal?.addEventListener('abort', () => reject(abortError(signal)), { signal: done.signal });
        this.#worker.on('message', (reply: Reply<Value>) =>
          'record' in reply ? salvage?.set(reply.page, reply.record) : resolve(reply),
        );
        // The timer also keeps the process alive.
        poll = setInterval(() => {
          try {
            check();
            onPoll?.();
          } catch (error) {
            reject(error);
          }
        }, POLL_MS);
        this.#worker.postMessage({ task, pulse, salvage } satisfies Request<Task>, transfer);
      });
    } finally {
      clearInterval(poll);
      done.abort();
      this.#onDeath = undefined;
      this.#worker.removeAllListeners('message').unref();
    }
  }

  async end(): Promise<void> {
    this.alive = false;
    await this.#worker.terminate();
  }
}
