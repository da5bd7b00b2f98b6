import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Scores } from './measures/scores.ts';
import type { Part } from './sets.ts';

/** The scores of one file, or of one part of a file. */
export interface Row extends Scores {
  name: string;
  part: Part;
  /** Of the input and its answer: another file of the same name is not compared. */
  digest: string;
}

/** A row as the baseline holds it. The documents are not ours, so their names and faults stay out. */
export interface Recorded extends Pick<Row, 'part' | 'digest' | 'figures'> {
  key: string;
}

export interface Fall {
  row: Row;
  figure: string;
  recorded: number;
}

/** Figures are recorded to three places, so a smaller difference is rounding. */
const ROUNDING = 0.001;
const KEY_LENGTH = 12;

export const keyOf = (name: string): string => createHash('sha256').update(name).digest('hex').slice(0, KEY_LENGTH);

const fileOf = (folder: string, set: string): string => join(folder, `${set}.jsonl`);

export function readBaseline(folder: string, set: string): Recorded[] {
  const path = fileOf(folder, set);
  if (!existsSync(path)) return [];
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** A line for each row, so that a change shows as a line in a diff. */
export function writeBaseline(folder: string, set: string, rows: Row[]): void {
  const rounded = (_key: string, value: unknown): unknown => (typeof value === 'number' ? +value.toFixed(3) : value);
  const line = ({ name, part, digest, figures }: Row): string =>
    `${JSON.stringify({ key: keyOf(name), part, digest, figures }, rounded)}\n`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(fileOf(folder, set), rows.map(line).join(''));
}

export function recordOf(row: Row, baseline: Recorded[]): Recorded | undefined {
  const own = keyOf(row.name);
  return baseline.find(({ key, part, digest }) => key === own && part === row.part && digest === row.digest);
}

export const fallsIn = (rows: Row[], baseline: Recorded[]): Fall[] =>
  rows.flatMap((row) =>
    Object.entries(recordOf(row, baseline)?.figures ?? {}).flatMap(([figure, recorded = 0]) =>
      (row.figures[figure] ?? recorded) < recorded - ROUNDING ? [{ row, figure, recorded }] : [],
    ),
  );
