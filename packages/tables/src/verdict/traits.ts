import { centerX, sum } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { labelKind, ramp } from '@pdfx/layout/internal';
import { isDrawnAt } from '../grid/cuts.ts';
import { type Cell, middleX, middleY } from '../grid/frame.ts';
import { count, share, sortedValues } from '../lists.ts';
import { HEADLINE, isProse } from '../regions/shape.ts';
import { isQuantity } from '../text/tokens.ts';
import { isMarkerColumn } from './lookalikes.ts';
import type { Entry, Survey } from './survey.ts';

// How regular a grid is. Each measure goes from 0 to 1.

/** Ems. Edges this close are aligned, in OCR's boxes too. */
const ALIGNED = 0.3;
/** More rows or columns than these add no certainty. */
const PLENTY_OF_ROWS = 6;
const PLENTY_OF_COLUMNS = 4;
/** Lines. A cell this long is a column or a panel of a page. */
const PANEL_LINES = 12;
const MAX_HEADING_WORDS = 8;
/** The name of a row of a blank form has no more. */
const MAX_NAME_WORDS = 5;

/** The share of its cells that lines close in a table that is ruled throughout. */
const RULED_THROUGHOUT = 0.9;

/** Lines on all four sides of the cells. A page's layout has a line here and there. */
export function isRuledThroughout({ grid }: Survey): number {
  const closed = (cell: Cell): boolean => {
    const below = grid.rowCuts[cell.row + cell.rowSpan - 1];
    const right = grid.columnCuts[cell.column + cell.columnSpan - 1];
    return (
      (!below || isDrawnAt(below, middleX(grid, cell.column))) && (!right || isDrawnAt(right, middleY(grid, cell.row)))
    );
  };
  const headed = grid.cells[0]!.columnSpan <= grid.columnCuts.length || grid.rowCuts.length > 2;
  return Number(grid.walled && headed && share(grid.cells, closed) >= RULED_THROUGHOUT);
}

/** Every column has a short heading, set apart by its weight or a rule, over two rows or more. */
export function isHeaded(survey: Survey): boolean {
  const { grid, rows, columns } = survey;
  const top = rows[0]!;
  const isHeading = (entry: Entry): boolean =>
    entry.words <= MAX_HEADING_WORDS &&
    !entry.value &&
    !labelKind(entry.text) &&
    !/[:,;]$|:\s/.test(entry.text) &&
    !startsInLowerCase(entry.text) === !startsInLowerCase(top[0]!.text);
  if (grid.headerRows !== 1 || rows.length < 3 || top.length < columns.length || !top.every(isHeading)) return false;
  return new Set(top.map(({ text }) => text)).size === top.length && hasBoldHeader(survey) + hasRuledHeader(survey) > 0;
}

/** A form to fill in: every column has its heading, and lines show the cells that are left blank. */
function isBlankForm(survey: Survey): boolean {
  const { grid, entries, framed } = survey;
  const isName = (entry: Entry): boolean =>
    entry.row < grid.headerRows || (entry.column === 0 && entry.words <= MAX_NAME_WORDS);
  if (framed && entries.every(isName) && isHeaded(survey)) return true;
  if (!grid.walled) return false;
  const headings = entries.filter((entry) => entry.row < grid.headerRows && !entry.value);
  const headed = new Set(headings.flatMap(({ column, columnSpan }) => [column, column + columnSpan - 1]));
  return headings.length > 1 && headed.size >= grid.columnCuts.length && isRuledThroughout(survey) > 0;
}

export const manyRows = (survey: Survey): number =>
  ramp(
    count(survey.rows, (row) => row.length > 1),
    2,
    PLENTY_OF_ROWS,
  );
export const manyColumns = ({ columns }: Survey): number => ramp(columns.length, 2, PLENTY_OF_COLUMNS);
export const oneFullRow = (survey: Survey): number =>
  Number(count(survey.rows, (row) => row.length > 1) < 2 && !isBlankForm(survey));

export function hasQuantities({ columns, rows }: Survey): number {
  const enough = (column: Entry[]): number => Math.max(rows.length > 2 ? 2 : 1, column.length / 2);
  const numeric = columns.filter((column) => count(column, ({ text }) => isQuantity(text)) >= enough(column));
  // Numbers down the first column alone are labels, and a single number beside a single name is a field.
  return Number(numeric.length > (rows.length > 2 ? 0 : 1) && numeric.at(-1) !== columns[0]);
}

export function hasBoldHeader({ rows }: Survey): number {
  const isBold = (row: Entry[]): boolean => row.every((entry) => entry.phrases[0]!.bold);
  return Number(rows[0]!.length > 1 && isBold(rows[0]!) && share(rows, isBold) <= 0.5);
}

/** Short headings side by side, with a rule under them. */
export function hasRuledHeader({ grid, entries }: Survey): number {
  const rule = grid.rowCuts[grid.headerRows - 1];
  const headings = entries.filter((entry) => entry.row < grid.headerRows);
  const underlined = (entry: Entry): boolean => entry.words <= MAX_HEADING_WORDS && isDrawnAt(rule!, centerX(entry));
  return Number(rule !== undefined && headings.length > 1 && headings.every(underlined));
}

/** Two things over two others line up by chance. */
export const isTiny = ({ entries }: Survey): number => Number(entries.length <= 4);

/** Squared, because a few empty cells are usual. So is a column with nothing under its heading. */
export function emptiness(survey: Survey): number {
  const { grid, entries, columns } = survey;
  if (isBlankForm(survey)) return 0;
  const rowCount = grid.rowCuts.length + 1;
  const unused = isHeaded(survey) ? count(columns, (column) => column.length === 1) * (rowCount - 1) : 0;
  const places = Math.max(grid.cells.length, (rowCount * (grid.columnCuts.length + 1)) / 2);
  return Math.max(0, 1 - (entries.length + unused) / places) ** 2;
}

function alignedCells(column: readonly Entry[], tolerance: number): number {
  const sharing = (edge: (entry: Entry) => number): number => {
    const edges = sortedValues(column, edge);
    const isNearNext = (at: number): boolean =>
      at >= 0 && at + 1 < edges.length && edges[at + 1]! - edges[at]! < tolerance;
    return count(edges, (_, at) => isNearNext(at - 1) || isNearNext(at));
  };
  const flushLeft = sharing(({ x0 }) => x0);
  return flushLeft === column.length
    ? flushLeft
    : Math.max(
        flushLeft,
        sharing(({ x1 }) => x1),
        sharing(centerX),
      );
}

/** Headings are often centred over cells that are not, so they count only in a table of one row. */
export function misalignment({ grid, columns, rows, size }: Survey): number {
  if (rows.length < 2) return 0;
  const firstRow = rows.length > grid.headerRows + 1 ? grid.headerRows : 0;
  const body = columns.map((column) => column.filter((entry) => entry.row >= firstRow));
  return (
    1 -
    sum(body, (column) => alignedCells(column, ALIGNED * size)) /
      Math.max(
        1,
        sum(body, (column) => column.length),
      )
  );
}

const proseShare = (entries: readonly Entry[]): number =>
  sum(entries, (entry) => sum(entry.phrases.filter(isProse), (phrase) => phrase.words.length)) /
  sum(entries, (entry) => entry.words);

/** The share of words that stand in lines of prose. */
export const prose = ({ entries }: Survey): number => proseShare(entries);

/** A table has a column of names or values, and a page in columns has none. */
export const proseThroughout = ({ columns }: Survey): number =>
  Number(
    columns.every((column) => proseShare(column) > 0.5 || (isMarkerColumn(column) && columns.length > 2)) &&
      count(columns, isMarkerColumn) <= columns.length - 2,
  );

/** The share of words under the header that run over the cuts between columns. */
export const overrunning = ({ grid, entries }: Survey): number =>
  sum(entries, (entry) => (entry.columnSpan > 1 && entry.row >= grid.headerRows ? entry.words : 0)) /
  sum(entries, (entry) => entry.words);

/** Long cells in every column: the panels of a page. */
export function panels({ columns }: Survey): number {
  const longest = columns.map((column) => column.reduce((most, entry) => Math.max(most, entry.phrases.length), 0));
  return ramp(
    longest.reduce((a, b) => Math.min(a, b)),
    PANEL_LINES / 3,
    PANEL_LINES,
  );
}

export const headlines = ({ entries, size }: Survey): number =>
  Number(
    entries.some(
      (entry) =>
        entry.words > 1 && 2 * count(entry.phrases, (phrase) => phrase.size > HEADLINE * size) >= entry.phrases.length,
    ),
  );
