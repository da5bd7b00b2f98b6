const Cell = { Step: 0, Page: 1, Milliseconds: 2 } as const;
const NONE = -1;
/** Over three weeks, and the most that a cell holds. */
const LONGEST_MS = 2 ** 31 - 1;

export interface Step {
  /** Rises with each step. */
  count: number;
  /** The `index` of the page in hand. */
  page: number | undefined;
  seconds: number;
}

/** Shared memory in which a thread says what it is doing. Unlike a message, that costs nothing for each page. */
export type Pulse = Int32Array;

export function createPulse(): Pulse {
  const pulse = new Int32Array(new SharedArrayBuffer(Object.keys(Cell).length * Int32Array.BYTES_PER_ELEMENT));
  beginStep(pulse, Infinity);
  return pulse;
}

/** The count is written first and read last, so that a new limit is never held against the step before. */
export function beginStep(pulse: Pulse, seconds: number, page: number = NONE): void {
  Atomics.add(pulse, Cell.Step, 1);
  Atomics.store(pulse, Cell.Page, page);
  Atomics.store(pulse, Cell.Milliseconds, Math.min(Math.ceil(seconds * 1000), LONGEST_MS));
}

export function currentStep(pulse: Pulse): Step {
  const seconds = Atomics.load(pulse, Cell.Milliseconds) / 1000;
  const page = Atomics.load(pulse, Cell.Page);
  return { seconds, page: page === NONE ? undefined : page, count: Atomics.load(pulse, Cell.Step) };
}
