import type { OcrPage } from '@pdfx/core';
import { fromOutcome, type Serving, serve, toOutcome } from '@pdfx/core/threads';
import type { Host } from './job/job.ts';
import { helpJob, runJob } from './job/run.ts';
import { connect, type HostCalls, type Task, type WorkerCalls } from './pool/protocol.ts';

function hostOf({ port }: Task, supervisor: Serving): Host {
  const renders: OcrPage['render'][] = [];
  const caller = connect<HostCalls, WorkerCalls>(port, {
    render: (call, dpi) => toOutcome(() => renders[call]!(dpi), 'OCR_FAILED', 'The page could not be rendered'),
  });
  return {
    supervisor,
    team: {
      wantHelp: caller.wantHelp.asEvent,
      handOver: caller.handOver,
      collect: caller.collect,
      helpersEnded: caller.helpersEnded,
    },
    detect: caller.detect,
    keepMap: caller.keepMap,
    replacements: caller.replacements,
    write: caller.write,
    recognize: async ({ render, ...page }, { signal: _, ...options }) =>
      fromOutcome(await caller.recognize(renders.push(render) - 1, page, options)),
  };
}

async function runTask(task: Task, thread: Serving): Promise<unknown> {
  const host = hostOf(task, thread);
  if (task.role === 'help') return helpJob(task.job, host);
  const value = await runJob(task.job, host);
  if ('files' in value) thread.transfer(value.files.map(({ bytes }) => bytes.buffer as ArrayBuffer));
  return value;
}

serve(runTask, 'INTERNAL', 'The extraction failed');
