import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Row } from './baseline.ts';
import type { Measure } from './measures/scores.ts';
import type { CorpusSet, Part } from './sets.ts';

const CLI = fileURLToPath(new URL('../../cli/bin/pdfx.js', import.meta.url));
const DIGEST_LENGTH = 8;

/** The names of the inputs that have an answer, without their ending. */
export const namesIn = (folder: string, set: CorpusSet): string[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith(set.input))
    .map((file) => file.slice(0, -set.input.length))
    .filter((name) => existsSync(join(folder, name + set.answer)))
    .sort();

/** A file that pdfx fails on has no output, and scores 0. */
export function runPdfx(set: CorpusSet, folder: string, names: string[], out: string): void {
  const inputs = names.map((name) => join(folder, name + set.input));
  const run = spawnSync(process.execPath, [CLI, ...set.command, '--out', out, ...inputs], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (run.status !== 0) console.error(`pdfx ended with ${run.status ?? run.signal}:\n${run.stderr.slice(-600)}`);
}

export function scoreFile(set: CorpusSet, folder: string, out: string, name: string, part: Part): Row[] {
  const answer = readFileSync(join(folder, name + set.answer), 'utf8');
  const hash = createHash('sha256').update(readFileSync(join(folder, name + set.input)));
  const digest = hash.update(answer).digest('hex').slice(0, DIGEST_LENGTH);
  const path = join(out, name + set.output);
  const written = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const output = set.output === '.md' ? written.replace(/<!--.*?-->/gs, '') : written;
  const measures = typeof set.measure === 'function' ? { [part]: set.measure } : set.measure;
  return (Object.entries(measures) as [Part, Measure][]).map(([part, measure]) => ({
    name,
    part,
    digest,
    ...measure(answer, output),
  }));
}
