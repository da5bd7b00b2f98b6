import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { pdfsIn } from '../pdfs.ts';
import type { RunnerSettings } from './runner.ts';
import { REPORT_FD, type Usage } from './usage.ts';

const HELP = `Usage: npm run bench -- <folder or PDF>... [options]

  --runs N          turns for each tool (5)
  --peers a,b       liteparse, pdf-inspector, unpdf, tesseract.js (the first three)
  --pdfx="FLAGS"    more flags for pdfx extract, such as --pdfx="--jobs 1"; repeat it to compare several
  --warm            time a third pass within one process, through the library
  --tessdata DIR    turn OCR on; the peers read eng.traineddata from this folder`;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '5' },
    peers: { type: 'string', default: 'liteparse,pdf-inspector,unpdf' },
    pdfx: { type: 'string', multiple: true, default: [''] },
    warm: { type: 'boolean', default: false },
    tessdata: { type: 'string' },
    help: { type: 'boolean', default: false },
  },
});

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The arguments to Node for each contender, given its output folder. */
function contenders(files: readonly string[]): Map<string, (out: string) => string[]> {
  const { tessdata, warm } = flags;
  const ocr = tessdata !== undefined;
  const script = (tool: string) => (out: string) => {
    const settings: RunnerSettings = { tool, out, ocr, tessdata, warmUps: warm ? 2 : 0 };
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
    : flags.pdfx.map((extra) => [`pdfx ${extra}`.trim(), cli(extra)] as const);
  const peers = flags.peers.split(',').filter(Boolean);
  return new Map([...ours, ...peers.map((peer) => [peer, script(peer)] as const)]);
}

function measure(name: string, argsFor: (out: string) => string[]): Usage {
  const out = mkdtempSync(join(tmpdir(), 'pdfx-bench-'));
  const args = ['--import', new URL('report-usage.mjs', import.meta.url).href, ...argsFor(out)];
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

function median(usages: readonly Usage[], figure: keyof Usage): number {
  const sorted = usages.map((usage) => usage[figure]).sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

function printTable(results: ReadonlyMap<string, Usage[]>): void {
  const [ours] = results.values();
  const cell = (usages: Usage[], figure: keyof Usage, digits: number): string =>
    `${median(usages, figure).toFixed(digits)} (${(median(usages, figure) / median(ours!, figure)).toFixed(2)}x)`;
  console.log('| Tool | Wall, s | CPU, s | Peak memory, MB |\n|---|---|---|---|');
  for (const [name, usages] of results) {
    console.log(
      `| ${name} | ${cell(usages, 'wallSeconds', 2)} | ${cell(usages, 'cpuSeconds', 2)} | ${cell(usages, 'peakMegabytes', 0)} |`,
    );
  }
}

if (flags.help || positionals.length === 0) console.log(HELP);
else {
  const tools = contenders(positionals.flatMap(pdfsIn));
  const results = new Map([...tools.keys()].map((name): [string, Usage[]] => [name, []]));
  // In turns, so that a busy moment on the machine falls on all alike.
  for (let run = 0; run < Number(flags.runs); run++) {
    for (const [name, argsFor] of tools) results.get(name)!.push(measure(name, argsFor));
  }
  printTable(results);
}
