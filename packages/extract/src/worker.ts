import type { OcrPage } from '@pdfx/core';
import type { Host } from './job/job.ts';
import { helpJob, runJob } from './job/run.ts';
import {
  connect,
  fromOutcome,
  type HostCalls,
  type Outcome,
  type Task,
  toOutcome,
  type WorkerCalls,
} from './pool/protocol.ts';

export default async function runTask({ job, role, port }: Task): Promise<Outcome<unknown>> {
  const pagesInOcr = new Map<number, OcrPage['render']>();
  const caller = connect<HostCalls, WorkerCalls>(port, { render: (pageNum, dpi) => pagesInOcr.get(pageNum)!(dpi) });
  const host: Host = {
    beat: caller.beat.asEvent,
    wantHelp: caller.wantHelp.asEvent,
    helpedPages: caller.helpedPages,
    detect: caller.detect,
    keepMap: caller.keepMap,
    async recognize({ render, ...page }, languages) {
      pagesInOcr.set(page.pageNum, render);
      return fromOutcome(await caller.recognize(page, languages));
    },
  };
  const work: Promise<unknown> = role === 'run' ? runJob(job, host) : helpJob(job, host);
  return toOutcome(work, 'INTERNAL', 'The extraction failed');
}
