import { gather } from '@pdfx/core/internal';
import { share } from '../lists.ts';
import type { Phrase } from '../text/phrases.ts';
import { middleOf, type Tier } from '../text/tiers.ts';
import { spanColumns } from './column-spans.ts';
import { isDrawnAt, laneAt } from './cuts.ts';
import { type Cell, type Frame, isFilled, middleX } from './frame.ts';
import { rowsUnderCentredNames } from './groups.ts';
import type { Wrapping } from './wrapping.ts';

/** The share of its rows that have a rule under them in a table where a missing rule means a spanning cell. */
const RULED_ROWS = 0.8;

/** What tells a cell that spans rows from the cells of several rows. */
interface Clues {
  frame: Frame;
  wrapping: Wrapping;
  /** Its rows are ruled, so a rule is left out only where a cell spans. */
  ruled: boolean;
  /** Phrases that share their baseline with others, as those of a cell that spans rows seldom do. */
  level: ReadonlySet<Phrase>;
  /** The rows whose first cell is part of a name that is centred beside a group of rows. */
  named: ReadonlySet<number>;
}

/** Whether `cell` is more of `above`, which has the same columns and no rule under it. */
function continuesDown(above: Cell, cell: Cell, { frame, wrapping, ruled, level, named }: Clues): boolean {
  if (cell.row < frame.headerRows) return cell.columnSpan === 1 || isFilled(above) === isFilled(cell);
  if (cell.column === 0 && named.has(cell.row)) return true;
  if (!ruled || frame.rowCuts[cell.row - 1]!.drawn.length === 0) return false;
  if (!isFilled(above) || !isFilled(cell)) return frame.walled || cell.row > frame.headerRows;
  return wrapping.wraps(above.phrases.at(-1)!, cell.phrases[0]!) || !level.has(cell.phrases[0]!);
}

function cellsOfRows(frame: Frame, tiers: readonly Tier<Phrase>[]): Cell[][] {
  const rows = Array.from({ length: frame.rowCuts.length + 1 }, (): Phrase[] => []);
  for (const tier of tiers) {
    const row = rows[laneAt(frame.rowCuts, middleOf(tier))]!;
    for (const phrase of tier.items) row.push(phrase);
  }
  return rows.map((phrases, row) => spanColumns(frame, row, phrases));
}

/** Cells that cover every place of the grid once, row by row. */
export function tileCells(frame: Frame, tiers: readonly Tier<Phrase>[], wrapping: Wrapping): Cell[] {
  const rows = cellsOfRows(frame, tiers);
  const clues = {
    frame,
    wrapping,
    ruled: frame.walled || (rows.length > 3 && share(frame.rowCuts, (cut) => cut.drawn.length > 0) >= RULED_ROWS),
    level: new Set(gather(tiers, ({ items }) => (items.length > 1 ? items : []))),
    named: rowsUnderCentredNames(frame, rows),
  };
  const cells: Cell[] = [];
  const lastIn: Cell[] = [];
  for (const cell of gather(rows, (row) => row)) {
    const above = lastIn[cell.column];
    const open =
      above?.columnSpan === cell.columnSpan &&
      above.row + above.rowSpan === cell.row &&
      !isDrawnAt(frame.rowCuts[cell.row - 1]!, middleX(frame, cell.column, cell.columnSpan));
    if (open && continuesDown(above, cell, clues)) {
      above.rowSpan++;
      for (const phrase of cell.phrases) above.phrases.push(phrase);
    } else {
      cells.push(cell);
      lastIn[cell.column] = cell;
    }
  }
  return cells;
}
