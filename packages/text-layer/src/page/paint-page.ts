import { PdfxError } from '@pdfx/core';
import { attempt } from '../allowance.ts';
import { type Annotated, paintAnnotations } from '../annotations/paint.ts';
import { Interpreter } from '../content/interpreter.ts';
import { closeMarks, replaceElements } from '../content/marks.ts';
import type { Painter } from '../content/painter.ts';
import { initialState } from '../content/state.ts';
import type { PdfFile } from '../file/pdf-file.ts';
import { BaseStream, type Dict, dictAt, holderOf } from '../pdfjs/objects.ts';
import { salvageBytes } from '../pdfjs/streams.ts';
import { type Frame, frameOf } from './frame.ts';

function contentOf({ file, losses }: Painter, page: Dict): Uint8Array[] {
  if (!page.has('Contents')) return [];
  const contents = attempt(() => page.get('Contents'));
  const streams: Uint8Array[] = [];
  for (const entry of Array.isArray(contents) ? contents : [contents]) {
    const stream = attempt(() => file.xref.fetchIfRef(entry));
    const salvaged = stream instanceof BaseStream ? salvageBytes(stream) : undefined;
    if (!salvaged?.whole) losses.add('content');
    if (salvaged) streams.push(salvaged.bytes);
  }
  return streams;
}

export interface PaintedPage {
  painter: Painter;
  page: Dict;
  frame: Frame;
  annotated: Annotated;
}

export function paintPage(file: PdfFile, pageNum: number): PaintedPage {
  const page = file.pages[pageNum - 1];
  if (!page) throw new PdfxError('DAMAGED_PDF', 'The page is missing from the file.');
  const frame = frameOf(page);
  const painter = new Interpreter(file, initialState(frame.ctm, frame.box));
  painter.resources = attempt(() => dictAt(holderOf(page, 'Resources'), 'Resources'));
  painter.elementOf = file.tags.elementsOf(page);
  painter.run(contentOf(painter, page));
  closeMarks(painter, 0);
  replaceElements(painter);
  const annotated = paintAnnotations(painter, page, frame);
  return { page, frame, annotated, painter };
}
