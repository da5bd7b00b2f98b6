import { setImmediate } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { BATCH_PAGES, type Opened, type PageRef, type Pipeline, type ReadPage } from '@pdfx/core/internal';
import { Counter, type Host, type Job } from './job.ts';

/** Fewer text pages than this are read before another thread has opened the file and its fonts. */
const PAGES_WORTH_SHARING = 40;
/** Collecting as the work goes on keeps a long file from being in memory twice. */
const PAGES_WORTH_COLLECTING = 200;

export interface OpenJob {
  job: Job;
  host: Host;
  pipeline: Pipeline;
  opened: Opened;
  signal: AbortSignal | undefined;
}

/** Threads take pages one at a time, so that none is left with all the scans. */
function* claimBatch({ job, opened }: OpenJob): Generator<PageRef> {
  for (let claimed = 0; claimed < BATCH_PAGES; claimed++) {
    const ref = opened.pages[Atomics.add(job.counters, Counter.Claimed, 1)];
    if (ref === undefined) return;
    yield ref;
  }
}

/** Reads pages, a batch at a time, until this thread and the others have claimed them all. */
async function* readShare(open: OpenJob): AsyncGenerator<ReadPage[]> {
  const { job, host, pipeline, opened, signal } = open;
  const { ocr, lang, textDensityThreshold, pageTimeout } = job.options;
  const pagesLeft = (): number => opened.pages.length - Atomics.load(job.counters, Counter.Claimed);
  const wantHelpFrom = (pages: number): void => {
    if (pagesLeft() >= pages && !job.ocrBackend) host.team?.wantHelp();
  };
  const options = {
    ocr,
    languages: lang?.split('+'),
    textDensityThreshold,
    pageTimeout,
    signal,
    supervisor: host.supervisor,
    onOcr: () => wantHelpFrom(1),
    onPage: () => void Atomics.add(job.counters, Counter.Done, 1),
  };
  wantHelpFrom(PAGES_WORTH_SHARING);
  while (pagesLeft() > 0) {
    if (signal) await setImmediate();
    yield pipeline.readBatch(claimBatch(open), options);
  }
}

/** All the job's pages, in order: those that this thread reads, and those that its helpers hand over. */
export async function readAllPages(open: OpenJob): Promise<ReadPage[]> {
  const { job, host, opened } = open;
  const pages: ReadPage[] = [];
  const collect = async (): Promise<void> => {
    for (const batch of await host.team!.collect()) pages.push(...deserialize(new Uint8Array(batch)));
  };
  Atomics.store(job.counters, Counter.Total, opened.pages.length);
  for await (const batch of readShare(open)) {
    pages.push(...batch);
    if (Atomics.load(job.counters, Counter.Done) - pages.length >= PAGES_WORTH_COLLECTING) await collect();
  }
  // The helpers are watched for themselves.
  host.supervisor.watch(Infinity);
  if (pages.length < opened.pages.length) await host.team!.helpersEnded().then(collect);
  return pages.sort((a, b) => a.index - b.index);
}

/** Reads some pages of a job that another thread runs. */
export async function helpWithPages(open: OpenJob): Promise<void> {
  const handOvers: Promise<void>[] = [];
  for await (const batch of readShare(open))
    handOvers.push(open.host.team!.handOver(serialize(batch).buffer as ArrayBuffer));
  await Promise.all(handOvers);
}
