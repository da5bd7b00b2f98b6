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

export interface Fall {
  row: Row;
  figure: string;
  recorded: number;
}

/** Figures are recorded to three places, so a smaller difference is rounding. */
const ROUNDING = 0.001;

const fileOf = (folder: string, set: string): string => join(folder, `${set}.jsonl`);

export function readBaseline(folder: string, set: string): Row[] {
  const path = fileOf(folder, set);
  if (!existsSync(path)) return [];
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** A line for each row, so that a change shows as a line in a diff. Faults quote the documents, and stay out. */
export function writeBaseline(folder: string, set: string, rows: Row[]): void {
  const rounded = (_key: string, value: unknown): unknown => (typeof value === 'number' ? +value.toFixed(3) : value);
  const line = ({ name, part, digest, figures }: Row): string =>
    `${JSON.stringify({ name, part, digest, figures }, rounded)}\n`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(fileOf(folder, set), rows.map(line).join(''));
}

export const recordOf = (row: Row, baseline: Row[]): Row | undefined =>
  baseline.find(({ name, part, digest }) => name === row.name && part === row.part && digest === row.digest);

export const fallsIn = (rows: Row[], baseline: Row[]): Fall[] =>
  rows.flatMap((row) =>
    Object.entries(recordOf(row, baseline)?.figures ?? {}).flatMap(([figure, recorded = 0]) =>
      (row.figures[figure] ?? recorded) < recorded - ROUNDING ? [{ row, figure, recorded }] : [],
    ),
  );
