// Times each feature through each interface that has it, one file at a time: redacted, and without OCR.
import { parseArgs } from 'node:util';
import { cpuSeconds, cpuSecondsOf } from '../compare/usage.ts';
import { INTERFACES, sampleOf, type Work } from './interfaces.ts';

/** Short work is repeated for so long, since the CPU time of another process is counted in hundredths of a second. */
const LEAST_MS = 500;

const { values: options, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', default: '' }, through: { type: 'string', default: '' } },
});

async function repeat(work: Work): Promise<{ runs: number; ms: number }> {
  const start = performance.now();
  let runs = 0;
  for (; performance.now() - start < LEAST_MS; runs++) await work();
  return { runs, ms: performance.now() - start };
}

async function cellOf(work: Work, pids: readonly number[], isWarm: boolean): Promise<string> {
  const cpuMs = (): number => 1000 * pids.reduce((sum, pid) => sum + cpuSecondsOf(pid), cpuSeconds());
  if (isWarm) await repeat(work);
  const before = cpuMs();
  const { runs, ms } = await repeat(work);
  return `${Math.round((cpuMs() - before) / runs)} / ${Math.round(ms / runs)}`;
}

const names = Object.keys(INTERFACES).filter((name) => name.match(options.through));
for (const path of paths) {
  const sample = await sampleOf(path);
  const rows = new Map<string, Record<string, string>>();
  for (const name of names) {
    const { features, pids = [], isCold, close } = await INTERFACES[name]!(sample);
    for (const [feature, work] of Object.entries(features).filter(([feature]) => feature.match(options.only)))
      rows.set(feature, { ...rows.get(feature), [name]: await cellOf(work, pids, !isCold) });
    await close?.();
  }
  sample.remove();
  console.log(
    `\n${path}: milliseconds of CPU / of the clock\n\n| | ${names.join(' | ')} |\n|${'---|'.repeat(names.length + 1)}`,
  );
  for (const [feature, cells] of rows)
    console.log(`| ${feature} | ${names.map((name) => cells[name] ?? '').join(' | ')} |`);
}
