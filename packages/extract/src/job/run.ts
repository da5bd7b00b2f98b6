import {
  createPipeline,
  DEFAULT_LIMITS,
  deriveResult,
  type Result,
  sum,
  throwIfAborted,
  wholeFileSeconds,
} from '@pdfx/core/internal';
import type { ComparisonDraft, DrawnSheet } from '@pdfx/formats/review';
import type { FileAbstract } from '../abstract/file.ts';
import { type Compared, pagesIn } from '../comparison/versions.ts';
import { compareVersions, resultsOf } from '../comparison/work.ts';
import { convertDocument } from '../convert.ts';
import { type DraftedCopy, type DrawnCopyPage, draftPdf, drawCopyPages } from '../copy/work.ts';
import type { Conversion, EncodedFile } from '../output.ts';
import { type DraftedReview, draftPage, drawPages } from '../review/work.ts';
import { createStages } from '../stages.ts';
import type { Host, Job } from './job.ts';
import { helpWithPages, type OpenJob, readAllPages } from './share.ts';

type JobValue =
  | Compared
  | Result
  | FileAbstract
  | Conversion<EncodedFile>
  | DraftedReview
  | ComparisonDraft
  | DrawnSheet[]
  | DraftedCopy
  | DrawnCopyPage[];

/** Opening and joining belong to no page. They have the file's `timeout`, or else an allowance of their own. */
function watchWholeFile({ options }: Job, { supervisor }: Host, pages?: number): void {
  supervisor.watch(options.timeout === undefined ? wholeFileSeconds(options.pageTimeout, pages) : Infinity);
}

async function withOpenJob<T>(
  job: Job,
  host: Host,
  signal: AbortSignal | undefined,
  work: (open: OpenJob) => Promise<T>,
): Promise<T> {
  const {
    password,
    pages,
    attachments,
    maxPages = DEFAULT_LIMITS.maxPages,
    maxBytes = DEFAULT_LIMITS.maxBytes,
  } = job.options;
  const pipeline = createPipeline(await createStages(job, host));
  const limits = { ...job.settings.limits, maxPages, maxBytes };
  watchWholeFile(job, host);
  const opened = await pipeline.open(job.bytes, { password, pages, attachments, limits, signal });
  try {
    return await work({ job, host, pipeline, opened, signal });
  } finally {
    await opened.close();
  }
}

const abstractOf = async (result: Result, { settings: { languages } }: Job): Promise<FileAbstract> =>
  (await import('../abstract/file.ts')).abstractOfFile(result, { languages });

export async function runJob(job: Job, host: Host, signal?: AbortSignal): Promise<JobValue> {
  const { output } = job;
  if (typeof output === 'object' && 'versions' in output) {
    watchWholeFile(job, host, sum(output.versions, pagesIn));
    return compareVersions(output, job, host);
  }
  if (typeof output === 'object' && 'abstractOf' in output) {
    watchWholeFile(job, host, pagesIn(output.abstractOf));
    const [result] = await resultsOf([output.abstractOf], job, host);
    return abstractOf(result!, job);
  }
  return withOpenJob<JobValue>(job, host, signal, async (open) => {
    if (typeof output === 'object') return (output.copy ? drawCopyPages : drawPages)(output, open);
    const { pipeline, opened } = open;
    const pages = await readAllPages(open);
    watchWholeFile(job, host, pages.length);
    throwIfAborted(signal);
    const document = await pipeline.assemble(opened, pages);
    if (job.output === 'review') return draftPage(document, job);
    if (job.output === 'copy') return draftPdf(document, job);
    if (job.output === 'abstract') return abstractOf(deriveResult(document), job);
    return job.output === 'result' ? deriveResult(document) : convertDocument(document, open);
  });
}

export const helpJob = (job: Job, host: Host): Promise<void> => withOpenJob(job, host, undefined, helpWithPages);
