import { readFileSync } from 'node:fs';

/** Turns one file into Markdown, or into text where the tool has no Markdown. */
export type Converter = (path: string) => Promise<string>;

export interface ToolSettings {
  ocr: boolean;
  /** A folder of uncompressed Tesseract models, for the peers. */
  tessdata?: string;
  /** For the system's Tesseract, such as `eng+fra`. */
  lang: string;
}

async function loadUnpdf(): Promise<typeof import('unpdf')> {
  // pdf.js needs these two on Node 20.
  (Promise as { withResolvers?: unknown }).withResolvers ??= () => {
    const resolvers = {};
    return Object.assign(resolvers, {
      promise: new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject })),
    });
  };
  (ArrayBuffer.prototype as { transferToFixedLength?: unknown }).transferToFixedLength ??= function (
    this: ArrayBuffer,
    length?: number,
  ) {
    return this.slice(0, length);
  };
  const unpdf = await import('unpdf');
  await unpdf.definePDFJSModule(() => import('pdfjs-dist/legacy/build/pdf.mjs'));
  return unpdf;
}

const OCR_DPI = 300;

export const TOOLS: Record<string, (settings: ToolSettings) => Promise<Converter>> = {
  async pdfx({ ocr }) {
    const { convert } = await import('@pdfx/extract');
    return async (path) => (await convert(path, { ocr: ocr ? 'auto' : 'off' })).files[0]!.content;
  },

  async liteparse({ ocr, tessdata }) {
    const { LiteParse } = await import('@llamaindex/liteparse');
    const parser = new LiteParse({
      outputFormat: 'markdown',
      ocrEnabled: ocr,
      tessdataPath: tessdata,
      maxPages: 100_000,
      quiet: true,
    });
    return async (path) => (await parser.parse(path)).text;
  },

  async 'pdf-inspector'() {
    const { processPdf } = await import('@firecrawl/pdf-inspector');
    return async (path) => processPdf(readFileSync(path)).markdown ?? '';
  },

  async unpdf() {
    const { extractText, getDocumentProxy } = await loadUnpdf();
    return async (path) => {
      const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)), { verbosity: 0 });
      const { text } = await extractText(pdf, { mergePages: true });
      await pdf.loadingTask.destroy();
      return text;
    };
  },

  tesseract: async ({ lang }) => (await import('./native-tesseract.ts')).nativeTesseract(lang),

  async 'tesseract.js'({ tessdata }) {
    const { getDocumentProxy, renderPageAsImage } = await loadUnpdf();
    const { createWorker } = await import('tesseract.js');
    const worker = await createWorker('eng', 1, { langPath: tessdata, gzip: false, cacheMethod: 'none' });
    const wasmUrl = new URL('wasm/', import.meta.resolve('pdfjs-dist/package.json')).pathname;
    const rendering = { scale: OCR_DPI / 72, canvasImport: () => import('@napi-rs/canvas') };
    return async (path) => {
      const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)), { verbosity: 0, wasmUrl });
      let text = '';
      for (let page = 1; page <= pdf.numPages; page++) {
        text += (await worker.recognize(Buffer.from(await renderPageAsImage(pdf, page, rendering)))).data.text;
      }
      await pdf.loadingTask.destroy();
      return text;
    };
  },
};
