import type { MessagePort } from 'node:worker_threads';
import type { OcrPage, OcrReading, Outcome, PageImage } from '@pdfx/core/internal';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Host, Job, Team } from '../job/job.ts';

export interface Task {
  job: Job;
  role: 'run' | 'help';
  port: MessagePort;
}

/** The host as a worker calls it: a function cannot cross threads, so the host calls back to render. */
export interface HostCalls extends Omit<Host, 'recognize' | 'team'>, Team {
  recognize(page: Omit<OcrPage, 'render'>, languages: readonly string[]): Promise<Outcome<OcrReading>>;
}

export interface WorkerCalls {
  render(pageNum: number, dpi: number): Promise<PageImage>;
}

export function connect<Remote extends object, Local extends object>(
  port: MessagePort,
  local: Local,
): BirpcReturn<Remote, Local> {
  return createBirpc<Remote, Local>(local, {
    post: (message) => port.postMessage(message),
    on: (listener) => void port.on('message', listener),
    timeout: -1,
  });
}
