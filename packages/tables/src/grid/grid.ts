import { type Box, centerX, gather, type Line } from '@pdfx/core/internal';
import type { Segment } from '../rulings/segments.ts';
import { toPhrases, type WallTest } from '../text/phrases.ts';
import { middleOf, tiersOf } from '../text/tiers.ts';
import { findColumns, wallCuts } from './columns.ts';
import { type Cut, isDrawnAt, laneAt } from './cuts.ts';
import type { Cell, Frame } from './frame.ts';
import { findRows } from './rows.ts';
import { tileCells } from './tiling.ts';
import { Wrapping } from './wrapping.ts';

/** What marks a region out: lines around it, text that lines up, or text that lines up across the page's columns. */
export type RegionKind = 'framed' | 'aligned' | 'acrossColumns';

/** A part of a page that may be a table. */
export interface Region {
  box: Box;
  /** Sorted by baseline. */
  lines: Line[];
  horizontals: Segment[];
  walls: Segment[];
  kind: RegionKind;
}

export interface Grid extends Frame {
  cells: Cell[];
}

/** Places in a grid for each word. An emptier grid is a chart or a drawing, and would be dear to tile. */
const MAX_PLACES_PER_WORD = 12;

const wallTest =
  (walls: readonly Cut[]): WallTest =>
  (tier, left, right) => {
    for (let lane = laneAt(walls, centerX(left)); lane < walls.length && walls[lane]!.at < centerX(right); lane++) {
      if (isDrawnAt(walls[lane]!, middleOf(tier))) return true;
    }
    return false;
  };

/** With `ruledRowsOnly`, nothing but a rule parts rows. */
export function buildGrid({ box, lines, horizontals, walls }: Region, ruledRowsOnly = false): Grid | undefined {
  const words = gather(lines, (line) => line.words);
  const drawn = wallCuts(walls, box, words);
  const walled = drawn.length > 0;
  const tiers = toPhrases(tiersOf(lines), walled ? wallTest(drawn) : undefined);
  const columnCuts = findColumns(tiers, drawn);
  const columnCount = columnCuts.length + 1;
  const wrapping = new Wrapping(tiers, columnCount);
  const rows = findRows({ box, tiers, horizontals, columnCount, walled, wrapping });
  const rowCuts = ruledRowsOnly ? rows.cuts.filter((cut) => cut.drawn.length > 0) : rows.cuts;
  const headerRows = ruledRowsOnly ? 0 : rows.headerRows;
  if (columnCount * (rowCuts.length + 1) > MAX_PLACES_PER_WORD * words.length) return undefined;
  const grid: Grid = { box, rowCuts, columnCuts, headerRows, walled, cells: [] };
  grid.cells = tileCells(grid, tiers, wrapping);
  return grid;
}
