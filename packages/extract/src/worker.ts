import { fromOutcome, type OcrPage, toOutcome } from '@pdfx/core/internal';
import type { Host } from './job/job.ts';
import { helpJob, runJob } from './job/run.ts';
import type { Conversion, EncodedFile } from './output.ts';
import { connect, type HostCalls, type Task, type WorkerCalls } from './pool/protocol.ts';

/** Below this, a copy costs less than loading the means to avoid it. */
const WORTH_MOVING_BYTES = 4_000_000;

async function withoutCopy(outcome: { value: unknown }): Promise<unknown> {
  const { files } = outcome.value as Conversion<EncodedFile>;
  const large = files.filter(({ bytes }) => bytes.length >= WORTH_MOVING_BYTES).map(({ bytes }) => bytes.buffer);
  if (large.length === 0) return outcome;
  const { Tinypool } = await import('tinypool');
  return Tinypool.move({ [Tinypool.transferableSymbol]: large, [Tinypool.valueSymbol]: outcome } as never);
}

export default async function runTask({ job, role, port }: Task): Promise<unknown> {
  const pagesInOcr = new Map<number, OcrPage['render']>();
  const caller = connect<HostCalls, WorkerCalls>(port, { render: (pageNum, dpi) => pagesInOcr.get(pageNum)!(dpi) });
  const host: Host = {
    beat: caller.beat.asEvent,
    team: {
      wantHelp: caller.wantHelp.asEvent,
      handOver: caller.handOver,
      collect: caller.collect,
      helpersEnded: caller.helpersEnded,
    },
    detect: caller.detect,
    keepMap: caller.keepMap,
    async recognize({ render, ...page }, languages) {
      pagesInOcr.set(page.pageNum, render);
      return fromOutcome(await caller.recognize(page, languages));
    },
  };
  const work: Promise<unknown> = role === 'run' ? runJob(job, host) : helpJob(job, host);
  const outcome = await toOutcome(work, 'INTERNAL', 'The extraction failed');
  return 'value' in outcome && role === 'run' && job.output === 'conversion' ? withoutCopy(outcome) : outcome;
}
