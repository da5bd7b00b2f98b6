import { createExtractor, isPdfxError, PdfxError, type Progress } from '@pdfx/extract';
import { type Job, UnrecoverableError, Worker } from 'bullmq';
import type { Logger } from 'pino';
import type { Config } from '../config.ts';
import { type Converter, createConverter, type Summary } from '../conversion.ts';
import { createLogger } from '../log.ts';
import { Problem, toProblem } from '../problems.ts';
import type { Submission } from '../submission.ts';
import { type Backend, cancelMark, linkBackend, QUEUE_NAME } from './backend.ts';
import { type JobData, JobFiles, type Outcome, requireKnownVersion, writeFailure } from './records.ts';

type StoredJob = Job<JobData, Summary>;

/** A file that has had a worker to itself this often, and lost it each time, is what kills it. */
const MAX_STARTS_ALONE = 3;
/** A job also stalls when another file kills its worker, so BullMQ's own count is only the last resort. */
const MAX_STALLS = 50;
const CANCEL_POLL_MS = 1000;

const ignore = (): void => {};

/** Runs jobs side by side, but for one whose worker died: that runs alone, so that blame falls on the right file. */
function createTurns(): <T>(alone: boolean, work: () => Promise<T>) => Promise<T> {
  const unfinished = new Set<Promise<unknown>>();
  let lastAlone: Promise<unknown> = Promise.resolve();
  return (alone, work) => {
    const result = (alone ? Promise.all(unfinished) : lastAlone).then(work);
    const finished: Promise<unknown> = result.catch(ignore).then(() => unfinished.delete(finished));
    unfinished.add(finished);
    if (alone) lastAlone = finished;
    return result;
  };
}

async function convertJob(
  job: StoredJob,
  submission: Submission,
  { redis, store }: Backend,
  convert: Converter,
): Promise<Outcome> {
  if (job.stalledCounter > 0) {
    if (job.data.startsAlone >= MAX_STARTS_ALONE) {
      const message = `The file ended its worker ${MAX_STARTS_ALONE} times. It may need more memory than a worker has.`;
      return { failure: { code: 'WORKER_DIED', message } };
    }
    await job.updateData({ ...job.data, startsAlone: job.data.startsAlone + 1 });
  }
  const cancel = new AbortController();
  const lookForMark = () => redis.exists(cancelMark(job.id!)).then((marked) => marked && cancel.abort(), ignore);
  const poll = setInterval(lookForMark, CANCEL_POLL_MS);
  try {
    const onProgress = (progress: Progress): void => void job.updateProgress(progress).catch(ignore);
    const { summary, content } = await convert(submission, cancel.signal, onProgress);
    await new JobFiles(store, job.id!).putResult(content);
    return { summary };
  } catch (error) {
    if (!isPdfxError(error)) throw error;
    return { failure: { code: error.code, message: error.message } };
  } finally {
    clearInterval(poll);
  }
}

/** A worker may die between any two steps. The outcome is stored before the inputs go, so a retry finds one of them. */
async function settleJob(job: StoredJob, backend: Backend, convert: Converter): Promise<Outcome> {
  requireKnownVersion(job.data);
  const files = new JobFiles(backend.store, job.id!);
  const submission = await files.submission();
  let outcome = await files.outcome();
  if (!outcome) {
    if (!submission) {
      throw new Problem('FILE_NOT_FOUND', 'The upload has expired, or this worker has another PDFX_STORE.');
    }
    outcome = await convertJob(job, submission, backend, convert);
    await files.putOutcome(outcome);
  }
  await ((await backend.redis.exists(cancelMark(job.id!))) ? files.deleteAll() : files.deleteInputs());
  return outcome;
}

interface Running {
  close(): Promise<void>;
}

function takeJobs(backend: Backend, config: Config, lockMs: number, log: Logger): Running {
  const extractor = createExtractor({ jobs: config.threads });
  const convert = createConverter(extractor, config);
  const inTurn = createTurns();

  async function runJob(job: StoredJob): Promise<Summary> {
    const outcome = await inTurn(job.stalledCounter > 0, () => settleJob(job, backend, convert)).catch((error) => {
      throw new Error(writeFailure(toProblem(error)));
    });
    if ('failure' in outcome) throw new UnrecoverableError(writeFailure(outcome.failure));
    return outcome.summary;
  }

  // Its commands wait for Redis to come back, so that a finished job is not done again.
  const connection = backend.topology.connect({ maxRetriesPerRequest: null });
  connection.on('error', ignore);
  const worker = new Worker<JobData, Summary>(QUEUE_NAME, runJob, {
    connection,
    prefix: backend.topology.prefix,
    concurrency: config.threads,
    lockDuration: lockMs,
    stalledInterval: lockMs,
    maxStalledCount: MAX_STALLS,
  });
  worker.on('error', (error) => backend.redis.status === 'ready' && log.warn(toProblem(error).message));
  worker.on('completed', ({ id }, { pages }) => log.info({ job: id, pages }, 'Completed.'));
  worker.on('failed', (job, { message }) => {
    log.warn({ job: job?.id, final: Boolean(job?.finishedOn) }, message);
    // If the store is what failed, the sweep deletes them later.
    if (job?.finishedOn) new JobFiles(backend.store, job.id!).deleteInputs().catch(ignore);
  });
  return {
    async close() {
      await worker.close();
      connection.disconnect();
      await extractor.close();
    },
  };
}

export async function startWorker(config: Config): Promise<Running> {
  const { jobs, threads, logLevel } = config;
  if (!jobs) throw new PdfxError('INVALID_OPTIONS', 'A worker needs REDIS_URL and PDFX_STORE.');
  const log = createLogger(logLevel);
  const link = await linkBackend(jobs, log);
  let running: Running | undefined;
  let isClosing = false;
  link.backend.then((backend) => {
    if (backend && !isClosing) running = takeJobs(backend, config, jobs.lock * 1000, log);
  });
  log.info({ threads }, 'Waiting for jobs.');
  return {
    async close() {
      isClosing = true;
      await running?.close();
      await link.close();
    },
  };
}
