import { deserialize, serialize } from 'node:v8';
import { createPipeline, DEFAULT_LIMITS, deriveResult, type ReadPage, type Result, throwIfAborted } from '@pdfx/core';
import { type Conversion, convertDocument } from '../convert.ts';
import { createStages } from '../stages.ts';
import { Counter, type Host, type Job, PAGE_SECONDS } from './job.ts';
import { type OpenJob, readShare } from './share.ts';

/** The allowance for joining, structure and redaction grows with the document. */
const JOIN_SECONDS_A_PAGE = 0.05;

async function withOpenJob<T>(
  job: Job,
  host: Host,
  signal: AbortSignal | undefined,
  work: (open: OpenJob) => Promise<T>,
): Promise<T> {
  const { password, pages, maxPages = DEFAULT_LIMITS.maxPages, maxBytes = DEFAULT_LIMITS.maxBytes } = job.options;
  const pipeline = createPipeline(await createStages(job, host));
  const limits = { ...job.settings.limits, maxPages, maxBytes };
  const { file, pageNums } = await pipeline.open(job.bytes, { password, pages, limits, signal });
  try {
    return await work({ job, host, pipeline, file, pageNums, signal });
  } finally {
    await file.close();
  }
}

export function runJob(job: Job, host: Host, signal?: AbortSignal): Promise<Result | Conversion> {
  return withOpenJob(job, host, signal, async (open) => {
    const { pipeline, file, pageNums } = open;
    Atomics.store(job.counters, Counter.Total, pageNums.length);
    const own = await readShare(open);
    const info = await file.info();
    const helped = own.length < pageNums.length ? await host.helpedPages() : [];
    const pages = own.concat(...helped.map((bytes): ReadPage[] => deserialize(bytes)));
    pages.sort((a, b) => a.summary.pageNum - b.summary.pageNum);
    host.beat(PAGE_SECONDS + JOIN_SECONDS_A_PAGE * pages.length);
    throwIfAborted(signal);
    const document = await pipeline.assemble(info, pages);
    return job.output === 'result' ? deriveResult(document) : convertDocument(document, open);
  });
}

/** Reads some pages of a job that another thread runs. They pass through the caller's thread as bytes. */
export function helpJob(job: Job, host: Host): Promise<Uint8Array> {
  return withOpenJob(job, host, undefined, async (open) => serialize(await readShare(open)));
}
