/** What is stored of a job, and where. Redis has only `JobData`, progress and the `Outcome`; the store has the rest. */
import type { Summary } from '../conversion.ts';
import { Problem, type ProblemCode } from '../problems.ts';
import type { AbstractTask, CompareTask, Submission, Upload } from '../submission.ts';
import type { Store } from './store.ts';

/** Goes up whenever a record here changes in a way that an older worker would misread. */
export const FORMAT_VERSION = 1;
/** The version of a request with a task, which a worker that knows none must refuse and not take for an extraction. */
const TASK_VERSION = 2;

export interface JobData {
  version: number;
  /** Proves which key made the job, and tells nothing of the key. */
  owner: string;
  /** How often it has begun with a worker to itself. */
  startsAlone: number;
}

export interface Failure {
  code: ProblemCode;
  message: string;
}

export type Outcome = { summary: Summary } | { failure: Failure };

/** BullMQ keeps only an error's message. */
export const writeFailure = ({ code, message }: Failure): string => `${code}: ${message}`;

export function readFailure(reason: string): Problem {
  const [, code, message] = /^([A-Z_]+): (.*)$/.exec(reason) ?? [];
  return code ? new Problem(code as ProblemCode, message!) : new Problem('WORKER_DIED', 'Its workers kept dying.');
}

const INPUTS = ['request', 'upload', 'upload-before'];
const OUTPUTS = ['result', 'outcome'];
const FILE_NAME = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.(request|upload|result|outcome)/;

/** Nothing for a file that is not ours: the store may hold other things. */
export function parseFileName(name: string): { id: string; isInput: boolean } | undefined {
  const [, id, kind] = FILE_NAME.exec(name) ?? [];
  return id ? { id, isInput: INPUTS.includes(kind!) } : undefined;
}

export function requireKnownVersion({ version }: { version: number }): void {
  if (version === FORMAT_VERSION || version === TASK_VERSION) return;
  throw new Problem('INTERNAL', `The job has format version ${version}; this program reads up to ${TASK_VERSION}.`);
}

interface StoredRequest {
  url?: string;
  options: Submission['options'];
  task?: AbstractTask | (Omit<CompareTask, 'before'> & { before?: string });
}

export class JobFiles {
  readonly #store: Store;
  readonly #id: string;

  constructor(store: Store, id: string) {
    this.#store = store;
    this.#id = id;
  }

  /** The options can hold a password and names, and the URL a token, so they stay out of Redis too. */
  async putSubmission({ source, options, task }: Submission): Promise<void> {
    const url = await this.#putUpload('upload', source);
    if (!task) return this.#putRecord('request', { url, options });
    const before = task.name === 'compare' ? await this.#putUpload('upload-before', task.before) : undefined;
    await this.#putRecord('request', { version: TASK_VERSION, url, options, task: { ...task, before } });
  }

  async submission(): Promise<Submission | undefined> {
    const request = await this.#record<StoredRequest>('request');
    const source = request && (request.url ?? (await this.#store.get(`${this.#id}.upload`)));
    if (!source) return undefined;
    const { options, task } = request;
    if (task?.name !== 'compare') return { source, options, task };
    const before = task.before ?? (await this.#store.get(`${this.#id}.upload-before`));
    return before ? { source, options, task: { ...task, before } } : undefined;
  }

  putResult(content: Uint8Array | string): Promise<void> {
    return this.#store.put(`${this.#id}.result`, content);
  }

  result(): Promise<Buffer | undefined> {
    return this.#store.get(`${this.#id}.result`);
  }

  putOutcome(outcome: Outcome): Promise<void> {
    return this.#putRecord('outcome', outcome);
  }

  outcome(): Promise<Outcome | undefined> {
    return this.#record('outcome');
  }

  deleteInputs(): Promise<unknown> {
    return this.#delete(INPUTS);
  }

  deleteAll(): Promise<unknown> {
    return this.#delete([...INPUTS, ...OUTPUTS]);
  }

  /** Stores a file, or gives back a URL for the request to hold. */
  async #putUpload(kind: string, upload: Upload): Promise<string | undefined> {
    if (typeof upload === 'string') return upload;
    await this.#store.put(`${this.#id}.${kind}`, upload);
    return undefined;
  }

  #delete(kinds: string[]): Promise<unknown> {
    return Promise.all(kinds.map((kind) => this.#store.delete(`${this.#id}.${kind}`)));
  }

  #putRecord(kind: string, record: object): Promise<void> {
    return this.#store.put(`${this.#id}.${kind}`, JSON.stringify({ version: FORMAT_VERSION, ...record }));
  }

  async #record<T>(kind: string): Promise<T | undefined> {
    const bytes = await this.#store.get(`${this.#id}.${kind}`);
    const record = bytes && JSON.parse(bytes.toString());
    if (record) requireKnownVersion(record);
    return record;
  }
}
