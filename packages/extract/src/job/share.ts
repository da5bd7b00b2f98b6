import { setImmediate } from 'node:timers/promises';
import { BATCH_PAGES, type OpenFile, type Pipeline, type ReadPage } from '@pdfx/core';
import { Counter, type Host, type Job, OCR_PAGE_SECONDS, PAGE_SECONDS } from './job.ts';

/** Fewer text pages than this are read before another thread has opened the file and its fonts. */
const PAGES_WORTH_SHARING = 40;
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
export async function readShare(open: OpenJob): Promise<ReadPage[]> {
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
    if (pagesLeft() > 0 && !job.ocrBackend) host.wantHelp();
  }
  function onPage(pageNum: number): void {
    Atomics.add(job.counters, Counter.Done, 1);
    if (inOcr.delete(pageNum) || performance.now() - lastBeat > BEAT_INTERVAL_MS) beat();
  }

  if (pagesLeft() >= PAGES_WORTH_SHARING && !job.ocrBackend) host.wantHelp();
  const options = { ocr, languages: lang?.split('+'), textDensityThreshold, signal, onOcr, onPage };
  const pages: ReadPage[] = [];
  while (pagesLeft() > 0) {
    if (signal) await setImmediate();
    pages.push(...(await pipeline.readBatch(file, claimBatch(open), options)));
  }
  return pages;
}
