import { setImmediate } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { BATCH_PAGES, type OpenFile, type Pipeline, type ReadPage } from '@pdfx/core/internal';
import { Counter, type Host, type Job, OCR_PAGE_SECONDS, PAGE_SECONDS } from './job.ts';

/** Fewer text pages than this are read before another thread has opened the file and its fonts. */
const PAGES_WORTH_SHARING = 40;
/** Collecting as the work goes on keeps a long file from being in memory twice. */
const PAGES_WORTH_COLLECTING = 200;
const BEAT_INTERVAL_MS = 100;

export interface OpenJob {
  job: Job;
  host: Host;
  pipeline: Pipeline;
  file: OpenFile;
  pageNums: readonly number[];
  signal: AbortSignal | undefined;
}

/** Threads take pages one at a time, so that none is left with all the scans. */
function* claimBatch({ job, pageNums }: OpenJob): Generator<number> {
  for (let claimed = 0; claimed < BATCH_PAGES; claimed++) {
    const pageNum = pageNums[Atomics.add(job.counters, Counter.Claimed, 1)];
    if (pageNum === undefined) return;
    yield pageNum;
  }
}

/** Reads pages, a batch at a time, until this thread and the others have claimed them all. */
async function* readShare(open: OpenJob): AsyncGenerator<ReadPage[]> {
  const { job, host, pipeline, file, pageNums, signal } = open;
  const { ocr, lang, textDensityThreshold } = job.options;
  const pagesLeft = (): number => pageNums.length - Atomics.load(job.counters, Counter.Claimed);
  const inOcr = new Set<number>();
  let lastBeat = 0;

  function beat(): void {
    lastBeat = performance.now();
    host.beat(inOcr.size > 0 ? OCR_PAGE_SECONDS : PAGE_SECONDS);
  }
  function onOcr(pageNum: number): void {
    inOcr.add(pageNum);
    beat();
    if (pagesLeft() > 0 && !job.ocrBackend) host.team?.wantHelp();
  }
  function onPage(pageNum: number): void {
    Atomics.add(job.counters, Counter.Done, 1);
    if (inOcr.delete(pageNum) || performance.now() - lastBeat > BEAT_INTERVAL_MS) beat();
  }

  if (pagesLeft() >= PAGES_WORTH_SHARING && !job.ocrBackend) host.team?.wantHelp();
  const options = { ocr, languages: lang?.split('+'), textDensityThreshold, signal, onOcr, onPage };
  while (pagesLeft() > 0) {
    if (signal) await setImmediate();
    yield pipeline.readBatch(file, claimBatch(open), options);
  }
}

/** All the job's pages, in order: those that this thread reads, and those that its helpers hand over. */
export async function readAllPages(open: OpenJob): Promise<ReadPage[]> {
  const { job, host, pageNums } = open;
  const pages: ReadPage[] = [];
  const collect = async (): Promise<void> => {
    for (const batch of await host.team!.collect()) pages.push(...deserialize(batch));
  };
  Atomics.store(job.counters, Counter.Total, pageNums.length);
  for await (const batch of readShare(open)) {
    pages.push(...batch);
    if (Atomics.load(job.counters, Counter.Done) - pages.length >= PAGES_WORTH_COLLECTING) await collect();
  }
  if (pages.length < pageNums.length) await host.team!.helpersEnded().then(collect);
  return pages.sort((a, b) => a.summary.pageNum - b.summary.pageNum);
}

/** Reads some pages of a job that another thread runs. */
export async function helpWithPages(open: OpenJob): Promise<void> {
  const handOvers: Promise<void>[] = [];
  for await (const batch of readShare(open)) handOvers.push(open.host.team!.handOver(serialize(batch)));
  await Promise.all(handOvers);
}
