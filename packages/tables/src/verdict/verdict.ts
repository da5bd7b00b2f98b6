import { centerX, type PageGeometry } from '@pdfx/core';
import type { Grid } from '../grid/grid.ts';
import { count, median, share, sum } from '../lists.ts';
import {
  likeChart,
  likeContents,
  likeDefinitions,
  likeFields,
  likeFormula,
  likeList,
  likeRunningText,
  likeSignatures,
  proseShare,
} from './lookalikes.ts';
import { isParallel } from './parallel.ts';
import { type Entry, type Survey, surveyOf } from './survey.ts';

export type Verdict = 'table' | 'parallel' | 'none';

/** How much of a table is drawn: lines between its columns, lines around its rows, or nothing. */
type Drawn = 'walls' | 'rules' | 'nothing';

/** Ems. Edges this close are aligned, in OCR's boxes too. */
const ALIGNED = 0.3;

function alignment(column: readonly Entry[]): number {
  const tolerance = ALIGNED * column[0]!.phrases[0]!.size;
  const sharing = (edge: (entry: Entry) => number): number => {
    const edges = column.map(edge).sort((a, b) => a - b);
    return share(
      edges,
      (x, at) => x - (edges[at - 1] ?? -Infinity) < tolerance || (edges[at + 1] ?? Infinity) - x < tolerance,
    );
  };
  return Math.max(
    sharing(({ x0 }) => x0),
    sharing(({ x1 }) => x1),
    sharing(centerX),
  );
}

const misaligned = ({ columns }: Survey): number =>
  1 - sum(columns, (column) => alignment(column) * column.length) / sum(columns, (column) => column.length);
const emptiness = ({ grid, entries }: Survey): number =>
  1 - entries.length / Math.max(grid.cells.length, ((grid.rowCuts.length + 1) * (grid.columnCuts.length + 1)) / 2);
const fullRows = ({ rows }: Survey): number => count(rows, (row) => row.length > 1);
const hasValueColumn = ({ columns }: Survey): number =>
  Number(columns.slice(1).some((column) => count(column, (entry) => entry.value) >= Math.max(2, column.length / 2)));
const hasBoldHeader = ({ rows }: Survey): number => {
  const isBold = (row: Entry[]): boolean => row.every((entry) => entry.phrases[0]!.bold);
  return Number(rows[0]!.length > 1 && isBold(rows[0]!) && share(rows, isBold) <= 0.5);
};
const longCells = ({ columns }: Survey): number =>
  Math.min(1, Math.min(...columns.map((column) => median(column.map((entry) => entry.phrases.length)) - 1)) / 10);

type Measure = (survey: Survey, page: PageGeometry) => number;

/** Each measure goes from 0 to 1. A grid is a table when the weighted sum is above 0. */
const EVIDENCE: Record<string, [Measure, Record<Drawn, number>]> = {
  prior: [() => 1, { walls: 3, rules: 0.5, nothing: -1.5 }],
  rows: [(survey) => Math.min(1, (fullRows(survey) - 2) / 4), { walls: 3, rules: 2, nothing: 2 }],
  columns: [({ columns }) => Math.min(1, (columns.length - 2) / 2), { walls: 0.5, rules: 2, nothing: 2 }],
  values: [hasValueColumn, { walls: 1, rules: 2, nothing: 2 }],
  header: [hasBoldHeader, { walls: 2, rules: 1.5, nothing: 1.5 }],
  empty: [(survey) => emptiness(survey) ** 2, { walls: -8, rules: -9, nothing: -10 }],
  misaligned: [misaligned, { walls: -3, rules: -5, nothing: -7 }],
  prose: [({ entries }) => proseShare(entries), { walls: 0, rules: -1.5, nothing: -2 }],
  longCells: [longCells, { walls: -4, rules: -4, nothing: -4 }],
  runningText: [likeRunningText, { walls: -1, rules: -4, nothing: -6 }],
  contents: [likeContents, { walls: -2, rules: -4, nothing: -8 }],
  list: [likeList, { walls: -3, rules: -6, nothing: -8 }],
  definitions: [likeDefinitions, { walls: -2, rules: -6, nothing: -8 }],
  signatures: [likeSignatures, { walls: -3, rules: -8, nothing: -8 }],
  fields: [likeFields, { walls: 0, rules: -3, nothing: -4 }],
  formula: [likeFormula, { walls: -1, rules: -2, nothing: -6 }],
  chart: [likeChart, { walls: -6, rules: -6, nothing: -6 }],
};

/** A box with a heading and at least this many rows of a line or two is a table, although it has one column. */
const MIN_SINGLE_COLUMN_ROWS = 5;

function isBoxedList(survey: Survey): boolean {
  const { grid, entries } = survey;
  return (
    entries.length >= MIN_SINGLE_COLUMN_ROWS &&
    entries.length === grid.cells.length &&
    grid.rowCuts.every((cut) => cut.drawn.length > 0) &&
    entries.every((entry) => entry.phrases.length <= 2)
  );
}

export function judge(grid: Grid, framed: boolean, page: PageGeometry): Verdict {
  const survey = surveyOf(grid);
  if (grid.columnCuts.length === 0) return framed && isBoxedList(survey) ? 'table' : 'none';
  if (survey.columns.length < 2) return 'none';
  if (isParallel(survey)) return 'parallel';
  if (survey.rows.length < 2 || fullRows(survey) === 0) return 'none';
  const drawn = grid.walled ? 'walls' : framed ? 'rules' : 'nothing';
  const score = sum(Object.values(EVIDENCE), ([measure, weights]) => measure(survey, page) * weights[drawn]);
  return score > 0 ? 'table' : 'none';
}
