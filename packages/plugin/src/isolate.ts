import { availableParallelism } from 'node:os';
import { PdfxError } from '@pdfx/core';
import { sparingOtherPages, ThreadPool } from '@pdfx/core/threads';
import type { Reading, Task } from './worker/task.ts';

/** The host has its own work to do. */
const MAX_THREADS = 4;

const threads = new ThreadPool<Task, Reading>({
  file: new URL('./worker.mjs', import.meta.url),
  size: Math.min(availableParallelism(), MAX_THREADS),
});

export const endIdleThreads = (): Promise<void> => threads.endIdleThreads();

/** Reads a file on a thread of its own. The wait for that thread does not count against `timeout`. */
export async function readIsolated(task: Task, cancelled?: AbortSignal): Promise<Reading> {
  const { timeout, mistralApiKey } = task.settings;
  const deadline = new AbortController();
  const late = new PdfxError('TIMEOUT', `Reading took more than the limit (timeout) of ${timeout} ms.`);
  const signal = cancelled ? AbortSignal.any([cancelled, deadline.signal]) : deadline.signal;
  let timer: NodeJS.Timeout | undefined;
  const onStart = (): void => {
    // OCR has a timeout of its own, within the thread.
    timer ??= setTimeout(() => deadline.abort(late), mistralApiKey ? 2 * timeout : timeout);
  };
  try {
    return await sparingOtherPages((salvage) => threads.run(task, { signal, salvage, onStart }));
  } finally {
    clearTimeout(timer);
  }
}
