import { abortError, PdfxError, throwIfAborted } from '../errors.ts';
import { fromOutcome } from './outcome.ts';
import { type TaskOptions, Thread } from './thread.ts';

const IDLE_MS = 30_000;

export interface PoolOptions {
  /** A module that calls `serve`. */
  file: URL;
  /** The most threads at once. */
  size: number;
  workerData?: unknown;
}

/** By the address of the file that each runs. */
const startedAhead = new Map<string, Thread<never, unknown>>();

/** Starts a thread while the rest of a program loads. The first pool of that file takes it, so it must need no `workerData`. */
export function startThreadAhead(file: URL): void {
  startedAhead.set(file.href, new Thread(file, undefined));
}

/** Runs tasks in the order given, on threads that start when they are needed. Idle ones do not keep the process alive. */
export class ThreadPool<Task, Value> {
  readonly #options: PoolOptions;
  readonly #busy = new Set<Thread<Task, Value>>();
  /** A warm thread reads a small file many times as fast as a new one. Each has the timer that will end it. */
  readonly #idle = new Map<Thread<Task, Value>, NodeJS.Timeout>();
  /** Each is called with a thread, or with none when the pool closes. */
  readonly #waiting = new Set<(thread?: Thread<Task, Value>) => void>();

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  /** How many more tasks would start at once. */
  get free(): number {
    return this.#options.size - this.#busy.size;
  }

  /** Starts a thread for a task that is about to come, unless one is ready. */
  warm(): void {
    if (this.#idle.size === 0 && this.free > 0) this.#rest(this.#create());
  }

  async run(task: Task, options: TaskOptions = {}): Promise<Value> {
    throwIfAborted(options.signal);
    const thread = this.free > 0 ? this.#take() : await this.#waitForThread(options.signal);
    let reusable = true;
    try {
      throwIfAborted(options.signal);
      reusable = false;
      const { outcome, spent } = await thread.run(task, options);
      reusable = !spent;
      return fromOutcome(outcome);
    } finally {
      this.#release(thread, reusable);
    }
  }

  /** Gives back the memory of the threads that have no task. */
  async endIdleThreads(): Promise<void> {
    await Promise.all([...this.#idle.keys()].map((thread) => this.#wake(thread).end()));
  }

  /** Ends every thread, and fails the tasks that run or wait. A later task starts a thread again. */
  async close(): Promise<void> {
    for (const give of this.#waiting) give();
    await Promise.all([this.endIdleThreads(), ...[...this.#busy].map((thread) => thread.end())]);
  }

  #create(): Thread<Task, Value> {
    const { file, workerData } = this.#options;
    const ahead = startedAhead.get(file.href) as Thread<Task, Value> | undefined;
    startedAhead.delete(file.href);
    return ahead?.alive ? ahead : new Thread(file, workerData);
  }

  #rest(thread: Thread<Task, Value>): void {
    this.#idle.set(thread, setTimeout(() => this.#wake(thread).end(), IDLE_MS).unref());
  }

  #wake(thread: Thread<Task, Value>): Thread<Task, Value> {
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
    return thread;
  }

  /** The thread that worked last is the warmest, and taking it lets the others expire. */
  #take(): Thread<Task, Value> {
    const warm = [...this.#idle.keys()].findLast(({ alive }) => alive);
    const thread = warm ? this.#wake(warm) : this.#create();
    this.#busy.add(thread);
    return thread;
  }

  #waitForThread(signal: AbortSignal | undefined): Promise<Thread<Task, Value>> {
    return new Promise((resolve, reject) => {
      const abort = (): void => give();
      const give = (thread?: Thread<Task, Value>): void => {
        this.#waiting.delete(give);
        signal?.removeEventListener('abort', abort);
        if (thread) resolve(thread);
        else reject(signal?.aborted ? abortError(signal) : new PdfxError('ABORTED', 'The threads were closed.'));
      };
      this.#waiting.add(give);
      signal?.addEventListener('abort', abort);
    });
  }

  #release(thread: Thread<Task, Value>, reusable: boolean): void {
    this.#busy.delete(thread);
    if (reusable && thread.alive) this.#rest(thread);
    else void thread.end();
    const [next] = this.#waiting;
    next?.(this.#take());
  }
}
