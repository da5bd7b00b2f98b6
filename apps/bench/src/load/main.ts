/** node apps/bench/dist/load.mjs mixed|throughput|jobs. Each makes its own files and starts its own servers on loopback. */
import type { Check } from './common.ts';
import { jobsUnderFailure } from './jobs.ts';
import { mixedRequests } from './mixed.ts';
import { throughput } from './throughput.ts';

const SCRIPTS: Record<string, () => Promise<Check[]>> = { mixed: mixedRequests, throughput, jobs: jobsUnderFailure };
const MAX_MINUTES = 15;

/** Exiting also ends the servers that were started. */
function exit(code: number, message: string): never {
  console.log(message);
  process.exit(code);
}

const script = SCRIPTS[process.argv[2] ?? ''] ?? exit(2, `Name a load script: ${Object.keys(SCRIPTS).join(', ')}.`);
setTimeout(() => exit(1, `Stopped after ${MAX_MINUTES} minutes.`), MAX_MINUTES * 60_000);
const checks = await script();
const lines = checks.map(({ what, measured, met }) => `${met ? 'met   ' : 'MISSED'}  ${what}: ${measured}`);
exit(checks.every(({ met }) => met) ? 0 : 1, lines.join('\n'));
