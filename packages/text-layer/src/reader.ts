import type { Reader } from '@pdfx/core';
import { type CMapSource, NamedCMaps } from './fonts/cmap.ts';
import { guarded, OpenPdf } from './open-pdf.ts';
import { installedCMap } from './pdfjs/assets.ts';
import { setUpPdfjs } from './pdfjs/xref.ts';

export interface ReaderOptions {
  /** `false` for a bundle with no native code: the renderer is then never loaded, and `renderPage` rejects. */
  render?: boolean;
  /** Where the CMaps of Chinese, Japanese and Korean fonts come from. By default, the installed pdfjs-dist. */
  cMaps?: CMapSource;
}

export function createReader({ render = true, cMaps = installedCMap }: ReaderOptions = {}): Reader {
  setUpPdfjs();
  const named = new NamedCMaps(cMaps);
  return { open: (bytes, options) => guarded('The PDF is damaged', () => new OpenPdf(bytes, options, named, render)) };
}
