import { type OpenFile, type OpenOptions, PdfxError, type Reader, toPdfxError } from '@pdfx/core';
import { allowance } from './allowance.ts';
import { readInfo } from './file/info.ts';
import { openFile } from './file/pdf-file.ts';
import { type CMapSource, NamedCMaps } from './fonts/cmap.ts';
import { readPage } from './page/read-page.ts';
import { installedCMap } from './pdfjs/assets.ts';
import { releaseNames, setUpPdfjs } from './pdfjs/xref.ts';
import { Renderer } from './render/renderer.ts';

export interface ReaderOptions {
  /** `false` for a bundle with no native code: the renderer is then never loaded, and `renderPage` rejects. */
  render?: boolean;
  /** Where the CMaps of Chinese, Japanese and Korean fonts come from. By default, the installed pdfjs-dist. */
  cMaps?: CMapSource;
}

async function guarded<T>(failure: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw toPdfxError(cause, 'DAMAGED_PDF', failure);
  }
}

function open(bytes: Uint8Array, options: OpenOptions, cMaps: NamedCMaps, renders: boolean): OpenFile {
  const file = openFile(bytes, options, cMaps);
  const renderer = renders ? new Renderer(bytes, options) : undefined;
  return {
    pageCount: file.pages.length,
    info: () =>
      guarded('The PDF is damaged', () => {
        allowance.renew(options.limits);
        return readInfo(file);
      }),
    readPage: (pageNum) =>
      guarded('The page could not be read', () => {
        allowance.renew(options.limits);
        return readPage(file, pageNum);
      }),
    renderPage: (pageNum, dpi) =>
      guarded('The page could not be rendered', () => {
        if (!renderer) throw new PdfxError('OCR_FAILED', 'This reader does not render pages.');
        return renderer.render(pageNum, dpi);
      }),
    async close() {
      releaseNames();
      await renderer?.close();
    },
  };
}

export function createReader({ render = true, cMaps = installedCMap }: ReaderOptions = {}): Reader {
  setUpPdfjs();
  const named = new NamedCMaps(cMaps);
  return { open: (bytes, options) => guarded('The PDF is damaged', () => open(bytes, options, named, render)) };
}
