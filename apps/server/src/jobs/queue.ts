import { createHmac, randomUUID } from 'node:crypto';
import type { Progress } from '@pdfx/extract';
import type { Job } from 'bullmq';
import type { FastifyBaseLogger } from 'fastify';
import type { JobsConfig } from '../config.ts';
import type { Output, Summary } from '../conversion.ts';
import { detailsOf, Problem, type ProblemDetails } from '../problems.ts';
import type { Submission } from '../submission.ts';
import { type Backend, type BackendLink, cancelMark, linkBackend } from './backend.ts';
import { FORMAT_VERSION, type JobData, JobFiles, readFailure, requireKnownVersion } from './records.ts';

export interface JobStatus extends Partial<Pick<Summary, 'qualityRating' | 'warnings'>> {
  id: string;
  state: 'waiting' | 'active' | 'completed' | 'failed';
  progress: Progress;
  createdAt: string;
  expiresAt?: string;
  error?: ProblemDetails;
}

type StoredJob = Job<JobData, Summary>;

/** For a store that is briefly away. A fault of the file is never tried again. */
const RETRIES = { attempts: 6, backoff: { type: 'exponential', delay: 1000 } };
const PROBE_FILE = '.pdfx-ready';
const NO_PROGRESS = { pagesDone: 0, pagesTotal: 0 };

const ownerOf = (id: string, key: string): string => createHmac('sha256', key).update(id).digest('base64url');

/** Another key's job looks like no job at all. */
const noSuchJob = (): Problem => new Problem('NOT_FOUND', 'There is no such job. It may have expired.');

/** The server's side of the queue. */
export class JobQueue {
  readonly #link: BackendLink;
  readonly #config: JobsConfig;
  #backend: Backend | undefined;
  #check: Promise<unknown> | undefined;

  private constructor(link: BackendLink, config: JobsConfig) {
    this.#link = link;
    this.#config = config;
    link.backend.then((backend) => (this.#backend = backend));
  }

  static async open(config: JobsConfig, log: FastifyBaseLogger): Promise<JobQueue> {
    return new JobQueue(await linkBackend(config, log), config);
  }

  /** Resolves only once both the store and Redis have the job. */
  add(submission: Submission, key: string): Promise<JobStatus> {
    return this.#use(async ({ queue, store }) => {
      if ((await queue.getWaitingCount()) >= this.#config.maxWaiting) {
        throw new Problem('BUSY', 'The job queue is full. Try again later.');
      }
      const id = randomUUID();
      const files = new JobFiles(store, id);
      try {
        await files.putSubmission(submission);
        const data = { version: FORMAT_VERSION, owner: ownerOf(id, key), startsAlone: 0 };
        return this.#statusOf(await queue.add('extract', data, { ...RETRIES, jobId: id }), false);
      } catch (error) {
        await files.deleteAll();
        throw error;
      }
    });
  }

  status(id: string, key: string): Promise<JobStatus> {
    return this.#use(async () => {
      const job = await this.#find(id, key);
      // It may have ended since it was read; it is then still shown as active, and never as waiting again.
      const started = !job.finishedOn && !['waiting', 'delayed'].includes(await job.getState());
      return this.#statusOf(job, started);
    });
  }

  output(id: string, key: string): Promise<Output> {
    return this.#use(async ({ store }) => {
      const job = await this.#find(id, key);
      if (!job.finishedOn) throw new Problem('JOB_NOT_DONE', 'The job has not ended yet.');
      if (!job.returnvalue) throw readFailure(job.failedReason ?? '');
      requireKnownVersion(job.data);
      const content = await new JobFiles(store, id).result();
      if (!content) throw noSuchJob();
      return { summary: job.returnvalue, content };
    });
  }

  delete(id: string, key: string): Promise<void> {
    return this.#use(async ({ redis, queue, store }) => {
      await this.#find(id, key);
      // First the files, so that a DELETE that fails can be sent again; then what a worker wrote meanwhile.
      await new JobFiles(store, id).deleteInputs();
      await redis.set(cancelMark(id), 1, 'EX', this.#config.ttl);
      await queue.remove(id);
      await new JobFiles(store, id).deleteAll();
    });
  }

  counts(): Promise<Record<string, number>> {
    return this.#use(({ queue }) => queue.getJobCounts('waiting', 'delayed', 'active', 'completed', 'failed'));
  }

  /** It writes, since a store that can only be read takes no job. Callers at the same time share one check. */
  check(): Promise<unknown> {
    this.#check ??= this.#use(({ redis, store }) =>
      Promise.all([redis.ping(), store.put(PROBE_FILE, 'ready').then(() => store.delete(PROBE_FILE))]),
    ).finally(() => (this.#check = undefined));
    return this.#check;
  }

  close(): Promise<void> {
    return this.#link.close();
  }

  async #use<T>(work: (backend: Backend) => Promise<T>): Promise<T> {
    if (this.#backend?.redis.status !== 'ready') throw new Problem('UNAVAILABLE', 'Redis cannot be reached.');
    try {
      return await work(this.#backend);
    } catch (error) {
      if (error instanceof Problem) throw error;
      const { code, name } = error as NodeJS.ErrnoException;
      throw new Problem('UNAVAILABLE', `Redis or the store failed (${code ?? name}).`);
    }
  }

  async #find(id: string, key: string): Promise<StoredJob> {
    const { queue, redis } = this.#backend!;
    // Any other id could name one of BullMQ's own keys.
    const job = /^[\da-f-]{36}$/.test(id) ? await queue.getJob(id) : undefined;
    if (job?.data.owner !== ownerOf(id, key) || (await redis.exists(cancelMark(id)))) throw noSuchJob();
    if (job.finishedOn && this.#expiry(job.finishedOn) < new Date()) throw noSuchJob();
    return job;
  }

  #expiry(finishedOn: number): Date {
    return new Date(finishedOn + this.#config.ttl * 1000);
  }

  #statusOf(
    { id, timestamp, progress, finishedOn, returnvalue, failedReason }: StoredJob,
    started: boolean,
  ): JobStatus {
    const status: JobStatus = {
      id: id!,
      state: started ? 'active' : 'waiting',
      progress: (progress as Progress) || NO_PROGRESS,
      createdAt: new Date(timestamp).toISOString(),
    };
    if (!finishedOn) return status;
    status.expiresAt = this.#expiry(finishedOn).toISOString();
    if (!returnvalue) return { ...status, state: 'failed', error: detailsOf(readFailure(failedReason ?? '')) };
    const { pages, qualityRating, warnings } = returnvalue;
    return {
      ...status,
      state: 'completed',
      progress: { pagesDone: pages, pagesTotal: pages },
      qualityRating,
      warnings,
    };
  }
}
