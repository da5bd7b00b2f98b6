import { createPipeline } from '@pdfx/core';
import { FONTS, makePdf } from '@pdfx/fixtures';
import { createLayout } from '@pdfx/layout';
import { createReader } from '@pdfx/text-layer';
import { createTables } from '../src/index.ts';

const pipeline = createPipeline({ reader: createReader(), layout: createLayout(), tables: createTables() });

export const PROSE =
  'The carrier shall collect the goods from the warehouse named in the order and shall deliver them within the agreed time. ' +
  'Each delivery is recorded in a note that both drivers sign, and a copy of that note goes to the buyer on the same day.';

/** Draws a PDF, and reads its tables and the text of its other blocks. */
export async function read(draw) {
  const result = await pipeline.run(await makePdf((pdf) => draw(pdf.fontSize(10))), { ocr: 'off' });
  const texts = result.blocks.filter((block) => block.kind !== 'table').map((block) => block.text);
  const { tables } = result.structure;
  const grids = tables.map(({ headers, rows }) => (headers.length > 0 ? [headers, ...rows] : rows));
  return { tables, grids, texts, blocks: result.blocks };
}

export const rule = (pdf, x0, y0, x1, y1) => pdf.lineWidth(0.5).moveTo(x0, y0).lineTo(x1, y1).stroke();

const ARABIC = /[ء-ي]/;

/** PDFKit shapes Arabic words but does not order them, so they are set one by one from the right. */
export function arabic(pdf, text, right, y, width = 400) {
  pdf.font(FONTS.sans);
  let x = right;
  let top = y;
  for (const word of text.split(' ')) {
    const advance = pdf.widthOfString(word);
    if (x - advance < right - width) [x, top] = [right, top + 13];
    pdf.text(word, x - advance, top, { lineBreak: false });
    x -= advance + 3.2;
  }
  pdf.font('Helvetica');
  return top + 13 - y;
}

/**
 * Draws rows of strings and returns the y under them. `lines` is `grid`, `rows`, `three` (above, under the header and
 * below), `columns` (a frame, walls and a rule under the header), `stripes` or `none`.
 */
export function table(pdf, rows, options = {}) {
  const { x = 72, y = 120, lines = 'none', padding = 3, bold = true, align = [], middle = false } = options;
  const widths = options.widths ?? rows[0].map(() => 110);
  const edges = [x];
  for (const width of widths) edges.push(edges.at(-1) + width);
  const right = edges.at(-1);
  let top = y;
  for (const [index, row] of rows.entries()) {
    const font = index === 0 && bold ? 'Helvetica-Bold' : 'Helvetica';
    const heights = row.map((text, column) =>
      ARABIC.test(text)
        ? 13 * Math.ceil(pdf.font(FONTS.sans).widthOfString(text) / (widths[column] - 30))
        : pdf.font(font).heightOfString(text || ' ', { width: widths[column] - 12 }),
    );
    const height = Math.max(...heights) + 2 * padding;
    if (lines === 'stripes' && index % 2 === 0)
      pdf
        .rect(x, top, right - x, height)
        .fill('#dde6f0')
        .fillColor('black');
    if (lines === 'grid' || lines === 'rows' || (['three', 'columns'].includes(lines) && index < 2))
      rule(pdf, x, top, right, top);
    for (const [column, text] of row.entries()) {
      const at = top + 1 + (middle ? (height - heights[column]) / 2 : padding);
      if (ARABIC.test(text)) arabic(pdf, text, edges[column + 1] - 6, at, widths[column] - 12);
      else pdf.font(font).text(text, edges[column] + 6, at, { width: widths[column] - 12, align: align[column] });
    }
    top += height;
  }
  if (!['none', 'stripes'].includes(lines)) rule(pdf, x, top, right, top);
  if (['grid', 'columns'].includes(lines)) for (const edge of edges) rule(pdf, edge, y, edge, top);
  pdf.font('Helvetica');
  return top;
}

/** Sets `[x, text]` pairs on one line for each row. */
export function typeset(pdf, rows, y = 120, pitch = 15) {
  for (const [index, row] of rows.entries()) {
    for (const [x, text] of row) pdf.text(text, x, y + index * pitch, { lineBreak: false });
  }
}

export const spansOf = (found) =>
  found.cells
    .filter((cell) => cell.rowSpan > 1 || cell.columnSpan > 1)
    .map((cell) => `${cell.text} ${cell.rowSpan}x${cell.columnSpan}`);
