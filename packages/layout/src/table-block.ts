import {
  type Block,
  boundsOf,
  type CellRange,
  type FoundCell,
  type FoundTable,
  gather,
  type Line,
  type Span,
  TextBuilder,
} from '@pdfx/core/internal';
import { lineOf } from './line-parts.ts';
import { buildLines } from './lines/build.ts';
import { isRightToLeft } from './text/direction.ts';
import { addLines } from './text/write.ts';

/** The lines without the words that tables hold. */
export function withoutTables(lines: Line[], tables: readonly FoundTable[]): Line[] {
  if (tables.length === 0) return lines;
  const taken = new Set(
    gather(tables, ({ cells, fillers = [] }) => fillers.concat(gather(cells, (cell) => cell.words))),
  );
  return gather(lines, (line) => {
    const words = line.words.filter((word) => !taken.has(word));
    if (words.length === 0) return [];
    return [words.length === line.words.length ? line : lineOf(words, line)];
  });
}

const NUMBER_THEN_MINUS = /^([%٪]?\p{Nd}[\p{Nd}.,٫٬]*[%٪]?)([-−])$/u;

/** Read from the right, a minus at the right of a number leads it. A cell of figures has no letter to say so. */
function withLeadingMinus(words: Span[]): Span[] {
  const fromLeft = words.toSorted((a, b) => a.x0 - b.x0);
  const [, number, minus] = NUMBER_THEN_MINUS.exec(fromLeft.map(({ text }) => text).join('')) ?? [];
  if (!number || fromLeft.slice(0, -1).some((word) => word.spaceAfter && word.text !== number)) return words;
  return [{ ...fromLeft[0]!, ...boundsOf(words), text: minus + number }];
}

function cellsInReadingOrder({ cells, columns }: FoundTable): FoundCell[] {
  if (!isRightToLeft(cells)) return cells;
  return cells
    .map((cell) => ({ ...cell, words: withLeadingMinus(cell.words), column: columns - cell.column - cell.columnSpan }))
    .sort((a, b) => a.row - b.row || a.column - b.column);
}

/** The size of the fullest cell's text. */
const sizeOf = ({ cells }: FoundTable): number | undefined =>
  cells.reduce((fullest, cell) => (cell.words.length > fullest.words.length ? cell : fullest)).words.at(-1)?.style.size;

export function tableBlock(table: FoundTable, page: number): Block {
  const builder = new TextBuilder();
  const cells: CellRange[] = [];
  for (const { words, row, column, rowSpan, columnSpan, x0, y0, x1, y1 } of cellsInReadingOrder(table)) {
    if (cells.length > 0) builder.separator(cells.at(-1)!.row === row ? '\t' : '\n');
    const start = builder.length;
    if (words.length > 0) addLines(builder, buildLines(words), page);
    cells.push({ row, column, rowSpan, columnSpan, start, end: builder.length, box: { page, x0, y0, x1, y1 } });
  }
  const { rows, columns, headerRows } = table;
  return {
    kind: 'table',
    page,
    language: 'und',
    size: sizeOf(table),
    ...builder.build(),
    table: { rows, columns, headerRows, cells },
  };
}
