import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RunnerSettings } from './runner.ts';
import { REPORT_FD, type Usage } from './usage.ts';

/** One piece of work, and who does it. */
export interface Contest extends Omit<RunnerSettings, 'tool' | 'out' | 'warmUps'> {
  files: readonly string[];
  peers: readonly string[];
  /** More flags for `pdfx extract`; each string is a contender. */
  pdfx: readonly string[];
  /** A third pass within one process, through the library. */
  warm: boolean;
  runs: number;
}

/** The arguments to Node, given the output folder. */
type Contender = (out: string) => string[];

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function contenders({ files, peers, pdfx, warm, ocr, tessdata, lang }: Contest): Map<string, Contender> {
  const script = (tool: string) => (out: string) => {
    const settings: RunnerSettings = { tool, out, ocr, tessdata, lang, warmUps: warm ? 2 : 0 };
    return [beside('runner.mjs'), JSON.stringify(settings), ...files];
  };
  const cli = (extra: string) => (out: string) => [
    beside('../../cli/bin/pdfx.js'),
    ...`extract --ocr ${ocr ? 'auto' : 'off'} ${extra}`.trim().split(/ +/),
    '--out',
    out,
    ...files,
  ];
  const ours = warm
    ? [['pdfx', script('pdfx')] as const]
    : pdfx.map((extra) => [`pdfx ${extra}`.trim(), cli(extra)] as const);
  return new Map([...ours, ...peers.map((peer) => [peer, script(peer)] as const)]);
}

function measure(name: string, contender: Contender): Usage {
  const out = mkdtempSync(join(tmpdir(), 'pdfx-bench-'));
  const args = ['--require', beside('report-usage.cjs'), ...contender(out)];
  const start = performance.now();
  const run = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  const wallSeconds = (performance.now() - start) / 1000;
  rmSync(out, { recursive: true });
  if (run.status !== 0) throw new Error(`${name} failed:\n${run.stderr.slice(-1000)}`);
  const reports = run.output[REPORT_FD]!.trim().split('\n');
  return Object.assign({ wallSeconds }, ...reports.reverse().map((line) => JSON.parse(line)));
}

function medians(usages: readonly Usage[]): Usage {
  const median = (figure: keyof Usage): number => {
    const sorted = usages.map((usage) => usage[figure]).sort((a, b) => a - b);
    return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
  };
  return {
    wallSeconds: median('wallSeconds'),
    cpuSeconds: median('cpuSeconds'),
    peakMegabytes: median('peakMegabytes'),
  };
}

/** The median figures of each contender, ours first. */
export function hold(contest: Contest): Map<string, Usage> {
  const tools = contenders(contest);
  const results = new Map([...tools.keys()].map((name): [string, Usage[]] => [name, []]));
  // In turns, so that a busy moment on the machine falls on all alike.
  for (let run = 0; run < contest.runs; run++) {
    for (const [name, contender] of tools) results.get(name)!.push(measure(name, contender));
  }
  return new Map([...results].map(([name, usages]) => [name, medians(usages)]));
}
