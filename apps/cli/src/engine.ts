import { setFlagsFromString } from 'node:v8';

/** Changing a flag voids Node's own code cache, so the workers must have started first. */
const AFTER_START_UP_MS = 120;

/**
 * V8's defaults suit programs that run for hours: in a run of seconds, optimising every lukewarm function in every
 * thread costs more than all the extraction. Flags apply to the whole process, so the library never sets them.
 */
export function tuneEngineForShortRuns(): void {
  // Later versions have a middle tier for this, and complain of flags that they do not know.
  if (!process.versions.v8.startsWith('11.')) return;
  const flags = '--interrupt-budget=1000000 --max-inlined-bytecode-size-cumulative=200 --always-sparkplug';
  setTimeout(() => setFlagsFromString(flags), AFTER_START_UP_MS).unref();
}
