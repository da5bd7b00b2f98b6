import { availableParallelism } from 'node:os';
import { type OcrBackend, type OcrPage, PdfxError, throwIfAborted } from '@pdfx/core';
import { modelFile } from './engine/models.ts';
import { clamp } from './statistics.ts';
import { OcrThread } from './threads.ts';

export interface TesseractOptions {
  /** A folder of more models, as `deu.traineddata` or `deu.traineddata.gz`. */
  langPath?: string;
  /** How many pages are read at once, each in a thread. One for each core by default, and at most four. */
  workers?: number;
}

/** In pixels: the long side of a page of any size is rendered within these bounds, which are 200 and 300 dpi on A4. */
const LONG_SIDE = { min: 2300, max: 3550 };

/** A scan is read pixel for pixel when it can be. */
function firstDpi({ width, height, scanDpi = 300 }: OcrPage): number {
  const inches = Math.max(width, height) / 72;
  return clamp(scanDpi, Math.min(300, LONG_SIDE.min / inches), LONG_SIDE.max / inches);
}

/** Local OCR. Nothing is loaded and no thread starts until a page needs it. */
export function createTesseractOcr(options: TesseractOptions = {}): OcrBackend {
  const { langPath, workers = Math.min(4, availableParallelism()) } = options;
  if (!Number.isInteger(workers) || workers < 1) {
    throw new PdfxError('INVALID_OPTIONS', 'workers must be a whole number from 1.');
  }
  const threads = Array.from({ length: workers }, () => new OcrThread(langPath));
  const idle = [...threads];
  const waiting: ((thread: OcrThread) => void)[] = [];

  return {
    name: 'tesseract',
    concurrency: workers,
    async recognize(page, { languages, signal }) {
      for (const language of languages) modelFile(language, langPath);
      const thread = idle.pop() ?? (await new Promise<OcrThread>((resolve) => waiting.push(resolve)));
      try {
        throwIfAborted(signal);
        thread.start();
        return await thread.read({ image: await page.render(firstDpi(page)), languages }, signal);
      } finally {
        const next = waiting.shift();
        if (next) next(thread);
        else idle.push(thread);
      }
    },
    async close() {
      await Promise.all(threads.map((thread) => thread.close()));
    },
  };
}
