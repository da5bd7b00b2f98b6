import { deserialize, serialize } from 'node:v8';
import { parentPort, type Transferable } from 'node:worker_threads';
import type { ErrorCode } from '../errors.ts';
import type { Supervisor } from '../pipeline/supervisor.ts';
import { toOutcome } from './outcome.ts';
import type { Reply, Request } from './protocol.ts';
import { beginStep } from './pulse.ts';

/** A task's means to deal with the pool that runs it. */
export interface Serving extends Supervisor {
  /** These leave with the task's value, without a copy. */
  transfer(buffers: readonly Transferable[]): void;
  /** Ends this thread once the task is answered. */
  retire(): void;
}

/** Makes this worker a thread of a `ThreadPool`. What `work` throws arrives as a `PdfxError`, by default with `code`. */
export function serve<Task, Value>(
  work: (task: Task, serving: Serving) => Value | Promise<Value>,
  code: ErrorCode,
  failure: string,
): void {
  const reply = (message: Reply<Value>, transfer?: Transferable[]): void => parentPort!.postMessage(message, transfer);

  parentPort!.on('message', async ({ task, pulse, salvage }: Request<Task>) => {
    const moved: Transferable[] = [];
    let spent = false;
    // Once a page has been given up every page is kept, so that none is read more than twice.
    const keepsAll = [...(salvage?.values() ?? [])].some((kept) => typeof kept === 'string');
    const serving: Serving = {
      watch: (seconds, page) => beginStep(pulse, seconds, page),
      recall(page) {
        const kept = salvage?.get(page);
        return typeof kept === 'object' ? deserialize(kept) : kept;
      },
      keep(page, dear) {
        if (salvage && (dear || keepsAll)) reply({ page: page.index, record: serialize(page) });
      },
      transfer: (buffers) => void moved.push(...buffers),
      retire() {
        spent = true;
      },
    };
    const outcome = await toOutcome(() => work(task, serving), code, failure);
    reply({ outcome, spent }, moved);
  });
}
