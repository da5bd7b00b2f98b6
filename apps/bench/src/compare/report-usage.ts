// Preloaded into each timed process, as CommonJS: the ES loader would add to the start of a tool that does without it.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { cpuSeconds, REPORT_FD } from './usage.ts';

if (isMainThread) {
  process.on('exit', () => {
    const peakMegabytes = process.resourceUsage().maxRSS / 1024;
    writeSync(REPORT_FD, `${JSON.stringify({ cpuSeconds: cpuSeconds(), peakMegabytes })}\n`);
  });
}
