import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import {
  abortError,
  fromOutcome,
  type Outcome,
  PdfxError,
  throwIfAborted,
  WORKER_HEAP_MB,
  workerError,
} from '@pdfx/core/internal';
import pLimit from 'p-limit';
import type { Reading, Task } from './worker/task.ts';

/** The host has its own work to do. */
const MAX_WORKERS = 4;
const IDLE_MS = 30_000;

const inTurn = pLimit(Math.min(availableParallelism(), MAX_WORKERS));

/** A warm worker reads a small file many times as fast as a new one. Each has the timer that will end it. */
const idle = new Map<Worker, NodeJS.Timeout>();

function leaveIdle(worker: Worker): Worker {
  clearTimeout(idle.get(worker));
  idle.delete(worker);
  return worker;
}

function keepWarm(worker: Worker): void {
  worker.unref();
  idle.set(worker, setTimeout(() => leaveIdle(worker).terminate(), IDLE_MS).unref());
}

export async function endIdleWorkers(): Promise<void> {
  await Promise.all([...idle.keys()].map((worker) => leaveIdle(worker).terminate()));
}

function takeWorker(): Worker {
  const [warm] = idle.keys();
  if (warm) {
    leaveIdle(warm).ref();
    return warm;
  }
  const worker = new Worker(new URL('./worker.mjs', import.meta.url), {
    // The host's flags describe its main script.
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB },
  });
  return worker.on('error', () => leaveIdle(worker));
}

async function runWorker(task: Task, cancelled: AbortSignal | undefined): Promise<Outcome<Reading>> {
  throwIfAborted(cancelled);
  const { timeout, mistralApiKey } = task.settings;
  // OCR has a timeout of its own, within the worker.
  const deadline = AbortSignal.timeout(mistralApiKey ? 2 * timeout : timeout);
  const worker = takeWorker();
  try {
    const signal = cancelled ? AbortSignal.any([cancelled, deadline]) : deadline;
    worker.postMessage(task);
    const [answer] = (await once(worker, 'message', { signal })) as [Outcome<Reading>];
    keepWarm(worker);
    return answer;
  } catch (error) {
    await worker.terminate();
    if (cancelled?.aborted) throw abortError(cancelled);
    if (deadline.aborted)
      throw new PdfxError('TIMEOUT', `Reading took more than the limit (timeout) of ${timeout} ms.`);
    throw workerError(error);
  }
}

/** Reads a file on a thread of its own, since only ending a thread stops a parser that is stuck. */
export async function readIsolated(task: Task, signal?: AbortSignal): Promise<Reading> {
  return fromOutcome(await inTurn(runWorker, task, signal));
}
