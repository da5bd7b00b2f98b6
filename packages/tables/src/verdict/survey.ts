import { type Box, boundsOf } from '@pdfx/core';
import type { Cell, Grid } from '../grid/grid.ts';
import { median, sum } from '../lists.ts';

/** A cell that has text. */
export interface Entry extends Cell, Box {
  text: string;
  words: number;
  value: boolean;
}

/** A grid's text, arranged for weighing. */
export interface Survey {
  grid: Grid;
  /** The size of most of its text. */
  size: number;
  entries: Entry[];
  /** Only those that have text. */
  rows: Entry[][];
  /** Only those that have text of their own, which spans no other column. */
  columns: Entry[][];
}

function groupBy(entries: readonly Entry[], key: 'row' | 'column'): Entry[][] {
  const groups: Entry[][] = [];
  for (const entry of entries) {
    groups[entry[key]] ??= [];
    groups[entry[key]]!.push(entry);
  }
  return groups.filter(Boolean);
}

export function surveyOf(grid: Grid): Survey {
  const entries = grid.cells
    .filter((cell) => cell.phrases.length > 0)
    .map((cell) => ({
      ...cell,
      ...boundsOf(cell.phrases),
      text: cell.phrases.map((phrase) => phrase.text).join(' '),
      words: sum(cell.phrases, (phrase) => phrase.words.length),
      value: cell.phrases.every((phrase) => phrase.value),
    }));
  const single = entries.filter((entry) => entry.columnSpan === 1);
  const size = median(entries.flatMap((entry) => entry.phrases.map((phrase) => phrase.size)));
  return { grid, size, entries, rows: groupBy(entries, 'row'), columns: groupBy(single, 'column') };
}
