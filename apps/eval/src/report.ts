import type { Fall, Row } from './baseline.ts';
import { mean } from './measures/scores.ts';
import type { Part } from './sets.ts';

const PARTS: Part[] = ['tuning', 'set aside'];
const FAULTS_SHOWN = 8;
const FAULT_LENGTH = 160;

function means(rows: Row[]): string {
  const names = new Set(rows.flatMap((row) => Object.keys(row.figures)));
  const columns = [...names].map((name) => ({ name, values: rows.flatMap((row) => row.figures[name] ?? []) }));
  const filled = columns.filter(({ values }) => values.length > 0);
  return filled.map(({ name, values }) => `${name} ${mean(values).toFixed(3)}`).join('  ');
}

export const summaryLines = (title: string, rows: Row[]): string[] =>
  PARTS.flatMap((part) => {
    const own = rows.filter((row) => row.part === part);
    if (own.length === 0) return [];
    return `${title.padEnd(24)} ${part.padEnd(9)} ${String(own.length).padStart(3)} files  ${means(own)}`;
  });

export function groupLines(set: string, rows: Row[]): string[] {
  const groupOf = (row: Row): string => row.name.replace(/-\d+$/, '');
  const members = (group: string): Row[] => rows.filter((row) => groupOf(row) === group);
  return [...new Set(rows.map(groupOf))].flatMap((group) => summaryLines(`${set}/${group}`, members(group)));
}

/** Of the tuning files alone: what is set aside must stay unseen. */
export const worstLines = (rows: Row[], count: number): string[] =>
  rows
    .filter((row) => row.part === 'tuning')
    .sort((a, b) => a.figures.score - b.figures.score)
    .slice(0, count)
    .flatMap((row) => [
      `  ${row.name}  ${means([row])}`,
      ...(row.faults ?? []).slice(0, FAULTS_SHOWN).map((fault) => `    ${fault.slice(0, FAULT_LENGTH)}`),
    ]);

export const fallLine = ({ row, figure, recorded }: Fall): string =>
  `  FELL ${row.name} (${row.part}): ${figure} ${recorded.toFixed(3)} to ${row.figures[figure]!.toFixed(3)}`;
