import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { abortError, PdfxError, throwIfAborted, toPdfxError } from '@pdfx/core';
import pLimit from 'p-limit';
import type { Answer, Reading, Task } from './worker/task.ts';

/** A runaway file ends its worker, not the host. */
const HEAP_MB = 768;
/** The host has its own work to do. */
const MAX_WORKERS = 4;

const inTurn = pLimit(Math.min(availableParallelism(), MAX_WORKERS));

async function runWorker(task: Task, cancelled: AbortSignal | undefined): Promise<Reading> {
  throwIfAborted(cancelled);
  const { timeout, mistralApiKey } = task.settings;
  // OCR has a timeout of its own, within the worker.
  const deadline = AbortSignal.timeout(mistralApiKey ? 2 * timeout : timeout);
  const worker = new Worker(new URL('./worker.mjs', import.meta.url), {
    workerData: task,
    // The host's flags describe its main script.
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  try {
    const signal = cancelled ? AbortSignal.any([cancelled, deadline]) : deadline;
    const [answer] = (await once(worker, 'message', { signal })) as [Answer];
    if ('code' in answer) throw new PdfxError(answer.code, answer.message);
    return answer.reading;
  } catch (error) {
    if (cancelled?.aborted) throw abortError(cancelled);
    if (deadline.aborted)
      throw new PdfxError('TIMEOUT', `Reading took more than the limit (timeout) of ${timeout} ms.`);
    if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') {
      throw new PdfxError('LIMIT_EXCEEDED', `The file needs more than the limit of ${HEAP_MB} MB of memory.`);
    }
    throw toPdfxError(error, 'INTERNAL', 'The worker failed');
  } finally {
    await worker.on('error', () => {}).terminate();
  }
}

/** Reads a file on a thread of its own, since only ending a thread stops a parser that is stuck. */
export const readIsolated = (task: Task, signal?: AbortSignal): Promise<Reading> => inTurn(runWorker, task, signal);
