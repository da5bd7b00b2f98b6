import { createPipeline, isBody } from '@pdfx/core/internal';
import { FONTS, makePdf } from '@pdfx/fixtures';
import { createReader } from '@pdfx/text-layer';
import { createLayout } from '../src/index.ts';

/** Draws a PDF with no margins of PDFKit's own, and lays it out. */
export async function read(draw, tables = undefined, options = {}) {
  const pipeline = createPipeline({ reader: createReader(), layout: createLayout(options), tables });
  return pipeline.run(await makePdf(draw, { margin: 0 }), { ocr: 'off' });
}

export const bodyOf = ({ blocks }) => blocks.filter(isBody).map((block) => block.text);
export const textsOf = ({ blocks }, kind) => blocks.filter((block) => block.kind === kind).map((block) => block.text);

/** Draws each string as a line, from `y` down. */
export function drawLines(pdf, lines, x = 72, y = 100, pitch = 14) {
  for (const [index, line] of lines.entries()) pdf.text(line, x, y + index * pitch, { lineBreak: false });
}

/** Draws shaped words from `right` leftwards, as they stand on the page. */
export function drawFromRight(pdf, words, y = 200, right = 540) {
  let x = right;
  pdf.font(FONTS.sans);
  for (const word of words) {
    x -= pdf.widthOfString(word) + 3.5;
    pdf.text(word, x, y, { lineBreak: false });
  }
}

/** Draws pieces of one line side by side. Each is its text, or its text and how it is set. */
export function drawPieces(pdf, pieces, y = 200) {
  let x = 72;
  for (const piece of pieces) {
    const { text, size = 11, rise = 0, color = 'black', line } = typeof piece === 'string' ? { text: piece } : piece;
    pdf
      .fontSize(size)
      .fillColor(color)
      .text(text, x, y - rise, { lineBreak: false, baseline: 'alphabetic' });
    const width = pdf.widthOfString(text);
    if (line) pdf.rect(x, line === 'through' ? y - 3.5 : y + 1, width, 0.6).fill(color);
    x += width;
  }
  pdf.fontSize(11).fillColor('black');
}

const SENTENCES = [
  'The carrier shall load the goods at the quay and shall stow them with the care that their nature calls for.',
  'Each crate must bear the mark of the shipper, and the master may refuse any crate that has no such mark.',
  'Freight is earned on loading and shall be paid to the carrier before the goods are released at the port.',
];

/** Fills a page with ordinary paragraphs, which differ from page to page. */
export function drawBody(pdf, page = 0, top = 110) {
  for (let index = 0; index < 6; index++) {
    const text = [0, 1].map((step) => SENTENCES[(page + index + step) % 3]).join(' ');
    pdf.text(text, 72, top + index * 60, { width: 468 });
  }
}

export function drawPages(pdf, count, drawPage) {
  for (let page = 1; page <= count; page++) {
    if (page > 1) pdf.addPage();
    drawPage(page);
  }
}

const STYLE = { font: 'Test', size: 10, bold: false, italic: false, monospace: false, color: 0, opacity: 1, angle: 0 };

/** A span whose characters are each half an em wide. */
export function span(text, x0, baseline, more = {}) {
  const box = { x0, y0: baseline - 8, x1: x0 + 5 * text.length, y1: baseline + 2 };
  const marks = { spaceAfter: false, visual: true, struck: false, underlined: false };
  return { ...box, text, baseline, style: STYLE, order: 0, ...marks, confidence: 100, tag: undefined, ...more };
}
