import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { fallsIn, readBaseline, recordOf, writeBaseline } from './baseline.ts';
import { fallLine, groupLines, summaryLines, worstLines } from './report.ts';
import { namesIn, runPdfx, scoreFile } from './score-set.ts';
import { type CorpusSet, SETS } from './sets.ts';
import { splitFiles } from './split.ts';

const USAGE =
  'Usage: npm run eval -- FOLDER [--sets a,b] [--no-ocr] [--only REGEX] [--worst N] [--keep DIR | --outputs DIR] [--record] [--baseline DIR]';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sets: { type: 'string' },
    'no-ocr': { type: 'boolean' },
    only: { type: 'string' },
    worst: { type: 'string', default: '0' },
    keep: { type: 'string' },
    outputs: { type: 'string' },
    record: { type: 'boolean' },
    baseline: { type: 'string', default: fileURLToPath(new URL('../baseline', import.meta.url)) },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const corpus = positionals[0] ?? refuse(USAGE);
const folderOf = (name: string): string => join(corpus, SETS[name]!.folder ?? name);

function chosenSets(): string[] {
  const named = options.sets?.split(',');
  for (const name of named ?? []) {
    if (!Object.hasOwn(SETS, name)) refuse(`There is no set "${name}". The sets: ${Object.keys(SETS).join(', ')}`);
    if (!existsSync(folderOf(name))) refuse(`There is no folder ${folderOf(name)}`);
  }
  const present = named ?? Object.keys(SETS).filter((name) => existsSync(folderOf(name)));
  if (present.length === 0) refuse(`${corpus} holds none of the sets: ${Object.keys(SETS).join(', ')}`);
  return present.filter((name) => !(options['no-ocr'] && SETS[name]!.ocr));
}

/** Prints the set's figures, and gives how many fell. */
function evaluate(name: string, set: CorpusSet, out: string): number {
  const folder = folderOf(name);
  const baseline = readBaseline(options.baseline, name);
  const all = namesIn(folder, set);
  const parts = splitFiles(all, baseline);
  const names = all.filter((file) => file.match(options.only ?? ''));
  if (names.length > 0 && !options.outputs) runPdfx(set, folder, names, out);
  const rows = names.flatMap((file) => scoreFile(set, folder, out, file, parts.get(file)!));
  const falls = fallsIn(rows, baseline);
  const unrecorded = rows.filter((row) => !recordOf(row, baseline)).length;
  const lines = [
    ...(set.grouped ? groupLines(name, rows) : summaryLines(name, rows)),
    ...worstLines(rows, Number(options.worst)),
    ...falls.map(fallLine),
    ...(unrecorded > 0 && !options.record ? [`  not in the baseline: ${unrecorded}`] : []),
  ];
  console.log(lines.join('\n'));
  if (options.record) writeBaseline(options.baseline, name, rows);
  return falls.length;
}

if (options.record && options.only) refuse('--record needs whole sets, so it cannot go with --only');
const sets = chosenSets();
const given = options.outputs ?? options.keep;
const outputs = given ?? mkdtempSync(join(tmpdir(), 'pdfx-eval-'));
let fallen = 0;
for (const name of sets) fallen += evaluate(name, SETS[name]!, join(outputs, name));
if (!given) rmSync(outputs, { recursive: true });
if (fallen > 0 && !options.record) {
  console.error(`Figures below the baseline: ${fallen}. Fix them, or accept them with --record.`);
  process.exitCode = 1;
}
