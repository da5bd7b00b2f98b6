import { parseArgs } from 'node:util';
import { pageCountOf, pdfsIn } from '../pdfs.ts';
import { hold } from './measure.ts';
import { rowsOf } from './rows.ts';
import type { Usage } from './usage.ts';

const HELP = `Usage: npm run bench -- <folder or PDF>... [options]
       npm run bench -- --corpus FOLDER [--rows a,b] [--runs N]

  --corpus FOLDER   time the rows of docs/benchmarks.md, each beside its fastest peer
  --rows a,b        scans, one, pages, few, hundred, all (all of them)
  --runs N          turns for each tool (5)
  --peers a,b       liteparse, pdf-inspector, unpdf, tesseract.js, tesseract (the first three)
  --pdfx="FLAGS"    more flags for pdfx extract, such as --pdfx="--jobs 1"; repeat it to compare several
  --warm            time a third pass within one process, through the library
  --ocr             turn OCR on; the peer "tesseract" is the system's, with poppler
  --lang NAMES      its languages (eng)
  --tessdata DIR    turn OCR on; the other peers read eng.traineddata from this folder`;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    corpus: { type: 'string' },
    rows: { type: 'string' },
    runs: { type: 'string', default: '5' },
    peers: { type: 'string', default: 'liteparse,pdf-inspector,unpdf' },
    pdfx: { type: 'string', multiple: true, default: [''] },
    warm: { type: 'boolean', default: false },
    ocr: { type: 'boolean', default: false },
    lang: { type: 'string', default: 'eng' },
    tessdata: { type: 'string' },
    help: { type: 'boolean', default: false },
  },
});

const { warm, lang, tessdata } = flags;
const settings = { warm, lang, tessdata, runs: Number(flags.runs) };

function printContest(files: readonly string[]): void {
  const peers = flags.peers.split(',').filter(Boolean);
  const results = hold({ ...settings, files, peers, pdfx: flags.pdfx, ocr: flags.ocr || tessdata !== undefined });
  const [ours] = results.values();
  const cell = (usage: Usage, figure: keyof Usage, digits: number): string =>
    `${usage[figure].toFixed(digits)} (${(usage[figure] / ours![figure]).toFixed(2)}x)`;
  console.log('| Tool | Wall, s | CPU, s | Peak memory, MB |\n|---|---|---|---|');
  for (const [name, usage] of results) {
    console.log(
      `| ${name} | ${cell(usage, 'wallSeconds', 2)} | ${cell(usage, 'cpuSeconds', 2)} | ${cell(usage, 'peakMegabytes', 0)} |`,
    );
  }
}

const figuresOf = ([name, { wallSeconds, cpuSeconds, peakMegabytes }]: [string, Usage]): string =>
  `${name}: ${wallSeconds.toFixed(2)} s, ${cpuSeconds.toFixed(2)} s, ${peakMegabytes.toFixed(0)} MB`;

function printRows(corpus: string): void {
  console.log("| Row | Input | Wall, CPU, memory | Fastest peer | pdfx's speed |\n|---|---|---|---|---|");
  for (const row of rowsOf(corpus).filter(({ name }) => flags.rows?.split(',').includes(name) ?? true)) {
    const pages = row.files.reduce((sum, file) => sum + pageCountOf(file), 0);
    const results = [...hold({ ...settings, ...row })];
    const ours = results.splice(0, results.length - row.peers.length);
    const [peer] = results.sort(([, a], [, b]) => a.wallSeconds - b.wallSeconds);
    for (const own of ours) {
      const speed = (peer![1].wallSeconds / own[1].wallSeconds).toFixed(2);
      console.log(
        `| ${row.name} | ${row.files.length} files, ${pages} pages | ${figuresOf(own)} | ${figuresOf(peer!)} | ${speed}x |`,
      );
    }
  }
}

if (flags.corpus !== undefined) printRows(flags.corpus);
else if (flags.help || positionals.length === 0) console.log(HELP);
else printContest(positionals.flatMap(pdfsIn));
