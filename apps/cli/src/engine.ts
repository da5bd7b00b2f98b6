import { existsSync, statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import type { Input } from './inputs.ts';

/** A thread that starts after a flag has changed lacks Node's own code cache, which one small file cannot make up for. */
const SMALL_FILE_BYTES = 300_000;

/** V8 complains of a flag that it does not know. */
const NEWEST_KNOWN_NODE = 26;

const NODE = Number.parseInt(process.versions.node, 10);

const isOneSmallFile = ([first, second]: readonly Pick<Input, 'size'>[]): boolean =>
  !second && (first?.size ?? 0) < SMALL_FILE_BYTES;

/** A guess from arguments that have not been parsed. A wrong one only costs time. */
export function namesOneSmallFile(args: readonly string[]): boolean {
  const [file, other] = args.filter((arg) => /\.pdf$/i.test(arg));
  return !other && file !== undefined && existsSync(file) && isOneSmallFile([statSync(file)]);
}

/** By default the heap grows to several times what it holds. */
export const keepHeapSmall = (): void => setFlagsFromString('--heap-growing-percent=15');

/**
 * V8's defaults suit programs that run for hours: in a run of seconds, optimising every lukewarm function in every
 * thread costs more than all the extraction. Flags apply to the whole process, so the library never sets them.
 */
export function tuneCompilers(): void {
  if (NODE > NEWEST_KNOWN_NODE) return;
  setFlagsFromString(NODE === 20 ? '--interrupt-budget=500000' : '--invocation-count-for-turbofan=25000');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  for (const phase of ['escape', 'loop-peeling', 'splitting']) setFlagsFromString(`--no-turbo-${phase}`);
  setFlagsFromString('--baseline-batch-compilation-threshold=256');
  // A regular expression runs as bytecode only once. Turning that tier off would crash those that have run already.
  setFlagsFromString('--no-regexp-peephole-optimization');
}

/** It must come before any thread starts. */
export function tuneEngineFor(inputs: readonly Input[]): void {
  if (isOneSmallFile(inputs) || NODE > NEWEST_KNOWN_NODE) return;
  // A worker's heap starts at the size that it will reach anyway, without the collections on the way,
  // and then grows in small steps.
  setFlagsFromString('--min-semi-space-size=16');
  setFlagsFromString('--initial-old-space-size=64');
  keepHeapSmall();
  tuneCompilers();
}
