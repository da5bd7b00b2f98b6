import type { MessagePort } from 'node:worker_threads';
import type { OcrOptions, OcrPage, OcrReading, PageImage } from '@pdfx/core';
import type { Outcome } from '@pdfx/core/threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Host, Job, Team } from '../job/job.ts';

export interface Task {
  job: Job;
  role: 'run' | 'help';
  port: MessagePort;
}

/** The host as a worker calls it: a function cannot cross threads, so the host calls back to render. */
export interface HostCalls extends Omit<Host, 'recognize' | 'supervisor' | 'team'>, Team {
  recognize(
    call: number,
    page: Omit<OcrPage, 'render'>,
    options: Omit<OcrOptions, 'signal'>,
  ): Promise<Outcome<OcrReading>>;
}

export interface WorkerCalls {
  render(call: number, dpi: number): Promise<Outcome<PageImage>>;
}

/** An `ArrayBuffer` that is an argument, or an item of a result, moves. A copy would stay until its thread collects garbage. */
const buffersIn = ({ a: args, r: result }: { a?: unknown[]; r?: unknown }): ArrayBuffer[] =>
  [args, result].flat().filter((value) => value instanceof ArrayBuffer);

export function connect<Remote extends object, Local extends object>(
  port: MessagePort,
  local: Local,
): BirpcReturn<Remote, Local> {
  return createBirpc<Remote, Local>(local, {
    post: (message) => port.postMessage(message, buffersIn(message)),
    on: (listener) => void port.on('message', listener),
    timeout: -1,
  });
}
