import type { FoundTable, Line, PageGeometry } from '@pdfx/core';
import type { Draft } from './draft.ts';
import { piecesOf } from './order/piece.ts';
import { type Region, regionsOf } from './order/regions.ts';
import { marginsOf, paragraphsOf, type Setting, wrapPitch } from './paragraphs/breaks.ts';
import { kindOf } from './paragraphs/kinds.ts';
import { longestRow, lookOf, type Place } from './paragraphs/look.ts';
import { type Row, rowsOf } from './paragraphs/row.ts';
import { tableBlock, withoutTables } from './table-block.ts';
import { isRightToLeft } from './text/direction.ts';
import { writeLines } from './text/write.ts';

/** A region's rows, and the tables that stand among them. */
interface Column {
  rows: Row[];
  tables: FoundTable[];
  rightToLeft: boolean;
  hangs: boolean;
}

/** The share by which the sizes of one type differ, in a text layer and as OCR measures them. */
const SIZE_SLACK = { exact: 0.07, measured: 0.25 };

function columnOf({ pieces, hangs }: Region): Column {
  const lines: Line[] = [];
  const tables: FoundTable[] = [];
  for (const { line, table } of pieces) {
    if (line) lines.push(line);
    else tables.push(table!);
  }
  const rightToLeft = isRightToLeft(lines);
  return { rows: rowsOf(lines, rightToLeft), tables, rightToLeft, hangs };
}

function paragraphDraft(rows: readonly Row[], hanging: readonly Row[], place: Place, page: number): Draft {
  const lines = [...hanging, ...rows].map((row) => row.line);
  const { text, words } = writeLines(lines, page);
  const kind = kindOf(hanging.length > 0 ? hanging : rows, text);
  return { kind, text, words, page, language: 'und', size: longestRow(rows).size, look: lookOf(rows, place) };
}

/** The blocks of a page's upright lines and tables, in reading order. */
export function flowOf(page: PageGeometry, lines: Line[], tables: readonly FoundTable[]): Draft[] {
  const free = withoutTables(lines, tables);
  const columns = regionsOf(piecesOf(free, tables), isRightToLeft(free)).map(columnOf);
  const isMeasured = page.scanLayer || page.spans.some((span) => span.confidence < 100);
  const setting: Setting = {
    pitch: wrapPitch(columns.map((column) => column.rows)),
    sizeSlack: isMeasured ? SIZE_SLACK.measured : SIZE_SLACK.exact,
  };
  const drafts: Draft[] = [];
  let hanging: Row[] = [];
  for (const [region, { rows, tables, rightToLeft, hangs }] of columns.entries()) {
    if (hangs && tables.length === 0 && columns[region + 1]?.rows.length) {
      hanging = rows;
      continue;
    }
    const margins = marginsOf(rows);
    const pageMargins = rightToLeft ? { start: -page.width, end: 0 } : { start: 0, end: page.width };
    let above: Row | undefined;
    for (const paragraph of paragraphsOf(rows, margins, setting)) {
      while (tables[0] && tables[0].y0 < paragraph[0]!.line.y0) drafts.push(tableBlock(tables.shift()!, page.pageNum));
      drafts.push(
        paragraphDraft(paragraph, hanging, { region, margins, pageMargins, rightToLeft, above }, page.pageNum),
      );
      above = paragraph.at(-1);
      hanging = [];
    }
    for (const table of tables) drafts.push(tableBlock(table, page.pageNum));
  }
  return drafts;
}
