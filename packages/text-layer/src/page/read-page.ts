import { emptyGeometry, type PageGeometry, PdfxError } from '@pdfx/core';
import type { PdfFile } from '../file/pdf-file.ts';
import { frameOf } from './frame.ts';
import { addGraphics } from './graphics.ts';
import { paintPage } from './paint-page.ts';
import { buildSpans } from './spans.ts';

export function readPage(file: PdfFile, pageNum: number): PageGeometry {
  const page = file.pages[pageNum - 1];
  if (!page) throw new PdfxError('DAMAGED_PDF', 'The page is missing from the file.');
  const frame = frameOf(page);
  const { canvas } = paintPage(file, page, frame);
  const geometry = emptyGeometry(pageNum, frame.box.x1, frame.box.y1);
  geometry.spans = buildSpans(canvas);
  addGraphics(geometry, canvas.shapes);
  return geometry;
}
