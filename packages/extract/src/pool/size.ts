import { availableParallelism, totalmem } from 'node:os';

/** What a thread that runs OCR comes to hold. */
const BYTES_A_THREAD = 450_000_000;

/** One thread for each core, as far as the memory of the machine or container goes. */
export function defaultJobs(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_A_THREAD)));
}
