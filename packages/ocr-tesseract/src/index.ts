import { availableParallelism } from 'node:os';
import { type OcrBackend, PdfxError } from '@pdfx/core';
import { modelFile, modelName } from './engine/models.ts';
import { readPage } from './resolution.ts';
import { createOcrThreads } from './threads.ts';

export interface TesseractOptions {
  /** A folder of more models, as `deu.traineddata` or `deu.traineddata.gz`. */
  langPath?: string;
  /** How many pages are read at once, each in a thread. One for each core by default, and at most four. */
  workers?: number;
}

/** Local OCR. Nothing is loaded and no thread starts until a page needs it. */
export function createTesseractOcr({
  langPath,
  workers = Math.min(4, availableParallelism()),
}: TesseractOptions = {}): OcrBackend {
  if (!Number.isInteger(workers) || workers < 1) {
    throw new PdfxError('INVALID_OPTIONS', 'workers must be a whole number from 1.');
  }
  const threads = createOcrThreads(workers, langPath);

  return {
    name: 'tesseract',
    concurrency: workers,
    async recognize(page, options) {
      const languages = options.languages.map(modelName);
      for (const language of languages) modelFile(language, langPath);
      return readPage(threads, page, { ...options, languages });
    },
    close: () => threads.close(),
  };
}
