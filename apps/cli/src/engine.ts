import { setFlagsFromString } from 'node:v8';

/**
 * V8's defaults suit programs that run for hours: in a run of seconds, optimising every lukewarm function in every
 * thread costs more than all the extraction. Flags apply to the whole process, so the library never sets them.
 */
export function tuneEngineForShortRuns(): void {
  // Later versions have a middle tier for this, and complain of flags that they do not know.
  if (!process.versions.v8.startsWith('11.')) return;
  setFlagsFromString('--interrupt-budget=1000000');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  setFlagsFromString('--always-sparkplug');
}
