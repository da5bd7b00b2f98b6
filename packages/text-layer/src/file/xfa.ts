import { PdfxError } from '@pdfx/core';
import { attempt } from '../allowance.ts';
import { paintPage } from '../page/paint-page.ts';
import { dictAt, listAt } from '../pdfjs/objects.ts';
import type { PdfFile } from './pdf-file.ts';

/** The one page of such a file is blank, or tells the reader to get Adobe's viewer. */
function hasOnlyPlaceholder(file: PdfFile): boolean {
  if (file.pages.length > 1) return false;
  const { glyphs, glyphCount, shapes } = paintPage(file, 1).painter.canvas;
  const text = glyphs
    .slice(0, glyphCount)
    .map((glyph) => glyph.text)
    .join('');
  return glyphCount + shapes.length === 0 || /Adobe|PDF\s*viewer/i.test(text);
}

function isXfaOnly(file: PdfFile): boolean {
  const form = dictAt(file.xref.root, 'AcroForm');
  if (!form?.has('XFA')) return false;
  return (
    file.xref.root?.get('NeedsRendering') === true || (listAt(form, 'Fields').length === 0 && hasOnlyPlaceholder(file))
  );
}

export function refuseXfaOnly(file: PdfFile): void {
  if (attempt(() => isXfaOnly(file)))
    throw new PdfxError(
      'XFA_ONLY',
      'The PDF is an XFA form, whose content is not in its pages. Print it to PDF from Adobe Acrobat Reader first.',
    );
}
