import type { Reader } from '@pdfx/core';
import { NamedCMaps } from './fonts/cmap.ts';
import { guarded, OpenPdf } from './open-pdf.ts';
import { type Assets, installedAssets } from './pdfjs/assets.ts';
import { Codecs } from './pdfjs/codecs.ts';
import { setUpPdfjs } from './pdfjs/xref.ts';
import { isPhoto, openPhoto } from './photo/photo.ts';
import { isTiff, openTiff } from './photo/tiff.ts';
import { NativeCodecs } from './render/native.ts';

export interface ReaderOptions {
  /** `false` for a bundle with no native code: the renderer is then never loaded, and `renderPage` rejects. */
  render?: boolean;
  /** For a bundle that carries its own copy of pdfjs-dist's `cmaps/` and `wasm/`. By default, the installed ones. */
  assets?: Assets;
}

export function createReader({ render = true, assets = installedAssets }: ReaderOptions = {}): Reader {
  setUpPdfjs();
  const tools = { cMaps: new NamedCMaps(assets), codecs: new (render ? NativeCodecs : Codecs)(assets), render };
  return {
    open: (bytes, options) =>
      guarded('The PDF is damaged', () => {
        if (render && isTiff(bytes)) return openTiff(bytes, options);
        return isPhoto(bytes) ? openPhoto(bytes, options) : new OpenPdf(bytes, options, tools);
      }),
  };
}
