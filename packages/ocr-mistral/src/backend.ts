import { encodePng, type OcrBackend, PdfxError } from '@pdfx/core';
import { createMistralClient, type MistralClientOptions } from './client.ts';
import { toReading } from './reading.ts';

export interface MistralOcrOptions extends MistralClientOptions {
  /** Pages in flight at once. */
  concurrency?: number;
  /** The resolution of the images that are sent. */
  dpi?: number;
}

const DEFAULT_CONCURRENCY = 4;
/** Enough for footnote type, at a few hundred kilobytes a page. */
const DEFAULT_DPI = 200;

/** An OCR backend that sends Mistral an image of each page that it is given, and nothing else of the file. */
export function createMistralOcr(options: MistralOcrOptions = {}): OcrBackend {
  const { concurrency = DEFAULT_CONCURRENCY, dpi = DEFAULT_DPI } = options;
  const read = createMistralClient(options);
  return {
    name: 'mistral',
    coarse: true,
    concurrency,
    async recognize(page, { signal }) {
      const png = Buffer.from(encodePng(await page.render(dpi))).toString('base64');
      const document = { type: 'image_url', imageUrl: `data:image/png;base64,${png}` } as const;
      // Only HTML tables can say that a cell spans others.
      const [answer] = await read({ document, tableFormat: 'html' }, signal);
      if (!answer) throw new PdfxError('OCR_FAILED', 'Mistral OCR gave no page back.');
      return toReading(answer, page);
    },
  };
}
