import type { Line } from '@pdfx/core';
import { decision, type Sign } from '@pdfx/layout/internal';
import type { Grid, RegionKind } from '../grid/grid.ts';
import { textOf, tiersOf } from '../text/tiers.ts';
import type { Artwork } from './artwork.ts';
import { likeAxis, likeBars, likeDataLabels, likeDrawing } from './charts.ts';
import * as lookalikes from './lookalikes.ts';
import { isParallel } from './parallel.ts';
import { type Survey, surveyOf } from './survey.ts';
import * as traits from './traits.ts';

export type Verdict = 'table' | 'parallel' | 'none';

/** For a grid with lines between its columns, for one with lines around its rows, and for one with no lines. */
type Weights = readonly [walls: number, rules: number, none: number];

/** What is left of a lookalike's weight under a heading for each column, which lists, forms and formulas lack. */
const HEADED_SHARE = 0.25;

const unlessHeaded =
  (measure: (survey: Survey) => number) =>
  (survey: Survey): number =>
    measure(survey) * (traits.isHeaded(survey) ? HEADED_SHARE : 1);

const EVIDENCE: readonly (readonly [name: string, weights: Weights, measure: Sign<Survey>[2]])[] = [
  ['its lines', [4.5, 2, 0], () => true],
  ['many rows', [3, 2, 1.5], traits.manyRows],
  ['many columns', [0.5, 2, 2.5], traits.manyColumns],
  ['a column of quantities', [1, 2, 2], traits.hasQuantities],
  ['a bold header', [2, 1.5, 1.5], traits.hasBoldHeader],
  ['a rule under its header', [0, 1.5, 1], traits.hasRuledHeader],
  ['a heading over every column', [0, 1, 1], traits.isHeaded],
  ['ruled throughout', [1.5, 0, 0], traits.isRuledThroughout],
  ['text runs over columns', [-2, -5, -5], traits.overrunning],
  ['tiny', [0, -0.5, -1.5], traits.isTiny],
  ['one full row', [-1.5, -2, -4], traits.oneFullRow],
  ['empty cells', [-8, -9, -10], traits.emptiness],
  ['cells out of line', [-3, -5, -7], traits.misalignment],
  ['prose', [0, -1, -1.5], traits.prose],
  ['prose in every column', [-1, -2.5, -3], traits.proseThroughout],
  ['the panels of a page', [-4, -4, -4], traits.panels],
  ['headlines', [-2, -2, -2], traits.headlines],
  ['running text', [-1, -4, -6], lookalikes.likeRunningText],
  ['justified text', [0, -2, -4], lookalikes.likeJustifiedText],
  ['contents', [-2, -7, -8], lookalikes.likeContents],
  ['a list', [-3, -6, -8], unlessHeaded(lookalikes.likeList)],
  ['definitions', [-2, -6, -8], lookalikes.likeDefinitions],
  ['signatures', [-3, -8, -8], lookalikes.likeSignatures],
  ['fields', [0, -3, -4], unlessHeaded(lookalikes.likeFields)],
  ['a formula', [-1, -2, -6], unlessHeaded(lookalikes.likeFormula)],
  ['a drawing', [-6, -6, -6], likeDrawing],
  ['the bars of a chart', [-7, -6, -6], likeBars],
  ['the axis of a chart', [-8, -8, -8], likeAxis],
  ['scattered figures', [-3, -3, -3], likeDataLabels],
];

const tableScoreFor = (lines: 0 | 1 | 2): ((survey: Survey) => number) =>
  decision<Survey>({
    name: 'table',
    bar: 1.5,
    evidence: EVIDENCE.flatMap(([name, weights, measure]): Sign<Survey>[] =>
      weights[lines] === 0 ? [] : [[name, weights[lines], measure]],
    ),
    describe: ({ rows, columns }) => ({
      text: `${rows.length} rows of ${columns.length}: ${rows[0]!.map(({ text }) => text).join(' | ')}`,
    }),
  });

const TABLE_SCORES = { walls: tableScoreFor(0), rules: tableScoreFor(1), none: tableScoreFor(2) };

/** A box that is ruled into this many rows of one line is a table, although it has one column. */
const MIN_SINGLE_COLUMN_ROWS = 5;
/** The share of rows that may start in mid-sentence in a table that looks like a page in columns. */
const MAX_RUNNING_ROWS = 0.2;

function isBoxedList({ grid, entries }: Survey): boolean {
  return (
    entries.length >= Math.max(MIN_SINGLE_COLUMN_ROWS, grid.cells.length) &&
    grid.rowCuts.every((cut) => cut.drawn.length > 0) &&
    entries.every((entry) => entry.phrases.length === 1)
  );
}

/** Short names down one side, and texts that all start with their rows. */
function isTableOfTexts(survey: Survey): boolean {
  const { columns, rows } = survey;
  const named = [columns[0]!, columns.at(-1)!].some((column) => column.every((entry) => entry.phrases.length <= 3));
  return columns.length > 2 && rows.length > 2 && named && lookalikes.likeRunningText(survey) <= MAX_RUNNING_ROWS;
}

/** Contents and signatures outweigh all else where there are no lines, and are common enough to spare them a grid. */
export function isPlainlyNoTable(lines: readonly Line[]): boolean {
  const worded = (line: Line) => ({ text: textOf(line), words: line.words.length, x0: line.x0, x1: line.x1 });
  const rows = tiersOf(lines).map((tier) => tier.items.map(worded));
  return lookalikes.likeContents({ rows }) === 1 || lookalikes.likeSignatures({ rows }) === 1;
}

export function judge(grid: Grid, kind: RegionKind, opensPage: boolean, artwork: Artwork): Verdict {
  const survey = surveyOf(grid, kind === 'framed', artwork);
  if (grid.columnCuts.length === 0) return survey.framed && isBoxedList(survey) ? 'table' : 'none';
  if (survey.columns.length < 2 || !survey.rows.some((row) => row.length > 1)) return 'none';
  if (isParallel(survey)) return 'parallel';
  // One row between walls at the top of a page is the end of a table on the page before.
  if (survey.rows.length < 2 && !(grid.walled && opensPage)) return 'none';
  if (kind === 'acrossColumns' && !isTableOfTexts(survey)) return 'none';
  const unwalled = survey.framed ? 'rules' : 'none';
  return TABLE_SCORES[grid.walled ? 'walls' : unwalled](survey) > 0 ? 'table' : 'none';
}
