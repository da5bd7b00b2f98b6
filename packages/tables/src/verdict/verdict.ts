import type { Line } from '@pdfx/core';
import type { Grid, RegionKind } from '../grid/grid.ts';
import { textOf, tiersOf } from '../text/tiers.ts';
import { type Artwork, likeAxis, likeBars, likeDrawing } from './charts.ts';
import * as lookalikes from './lookalikes.ts';
import { isParallel } from './parallel.ts';
import { type Survey, surveyOf } from './survey.ts';
import * as traits from './traits.ts';

export type Verdict = 'table' | 'parallel' | 'none';

type Measure = (survey: Survey, artwork: Artwork) => number;
/** For a grid with lines between its columns, for one with lines around its rows, and for one with no lines. */
type Weights = [walls: number, rules: number, none: number];

const PRIOR: Weights = [3, 0.5, -1.5];

/**
 * Each measure goes from 0 to 1. A grid is a table when its prior and the weighted measures add up to more than 0.
 * What speaks for a table comes first, so the sum can stop once it is down to 0.
 */
const EVIDENCE: readonly [Measure, Weights][] = [
  [traits.manyRows, [3, 2, 1.5]],
  [traits.manyColumns, [0.5, 2, 2.5]],
  [traits.hasQuantities, [1, 2, 2]],
  [traits.hasBoldHeader, [2, 1.5, 1.5]],
  [traits.hasRuledHeader, [0, 1.5, 1]],
  [traits.isRuledThroughout, [1.5, 0, 0]],
  [traits.overrunning, [-2, -5, -5]],
  [traits.isTiny, [0, -0.5, -1.5]],
  [traits.oneFullRow, [-1.5, -2, -4]],
  [traits.emptiness, [-8, -9, -10]],
  [traits.misalignment, [-3, -5, -7]],
  [traits.prose, [0, -1, -1.5]],
  [traits.proseThroughout, [-1, -2.5, -3]],
  [traits.panels, [-4, -4, -4]],
  [traits.headlines, [-2, -2, -2]],
  [lookalikes.likeRunningText, [-1, -4, -6]],
  [lookalikes.likeJustifiedText, [0, -2, -4]],
  [lookalikes.likeContents, [-2, -7, -8]],
  [lookalikes.likeList, [-3, -6, -8]],
  [lookalikes.likeDefinitions, [-2, -6, -8]],
  [lookalikes.likeSignatures, [-3, -8, -8]],
  [lookalikes.likeFields, [0, -3, -4]],
  [lookalikes.likeFormula, [-1, -2, -6]],
  [likeDrawing, [-6, -6, -6]],
  [likeBars, [-6, -5, -5]],
  [likeAxis, [-6, -6, -6]],
];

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
  const worded = (line: Line) => ({ text: textOf(line), words: line.words.length });
  const rows = tiersOf(lines).map((tier) => tier.items.map(worded));
  return lookalikes.likeContents({ rows }) === 1 || lookalikes.likeSignatures({ rows }) === 1;
}

export function judge(grid: Grid, kind: RegionKind, opensPage: boolean, artwork: Artwork): Verdict {
  const survey = surveyOf(grid);
  if (grid.columnCuts.length === 0) return kind === 'framed' && isBoxedList(survey) ? 'table' : 'none';
  if (survey.columns.length < 2 || !survey.rows.some((row) => row.length > 1)) return 'none';
  if (isParallel(survey)) return 'parallel';
  // One row between walls at the top of a page is the end of a table on the page before.
  if (survey.rows.length < 2 && !(grid.walled && opensPage)) return 'none';
  if (kind === 'acrossColumns' && !isTableOfTexts(survey)) return 'none';
  const drawn = grid.walled ? 0 : kind === 'framed' ? 1 : 2;
  let score = PRIOR[drawn];
  for (const [measure, weights] of EVIDENCE) {
    const weight = weights[drawn];
    if (weight < 0 && score <= 0) break;
    if (weight !== 0) score += weight * measure(survey, artwork);
  }
  return score > 0 ? 'table' : 'none';
}
