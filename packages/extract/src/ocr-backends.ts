import type { OcrBackend } from '@pdfx/core';
import { Counter, type Host, type Job } from './job/job.ts';

const engines = new Map<string | undefined, Promise<OcrBackend>>();

/** One engine for each thread of the pool, loaded for the first page that needs it and kept between files. */
function tesseract(langPath: string | undefined): OcrBackend {
  const load = async (): Promise<OcrBackend> =>
    (await import('@pdfx/ocr-tesseract')).createTesseractOcr({ langPath, workers: 1 });
  return {
    name: 'tesseract',
    async recognize(page, options) {
      if (!engines.has(langPath)) engines.set(langPath, load());
      return (await engines.get(langPath)!).recognize(page, options);
    },
  };
}

/** The backends to try, in turn. */
export async function ocrBackends({ ocrBackend, options, settings, counters }: Job, host: Host): Promise<OcrBackend[]> {
  if (options.ocr === 'off') return [];
  if (ocrBackend) return [{ ...ocrBackend, recognize: host.recognize }];
  const local = tesseract(settings.langPath);
  if (options.ocrEngine !== 'mistral') return [local];
  const { createMistralOcr } = await import('@pdfx/ocr-mistral');
  return [createMistralOcr({ ...settings.mistral, refusal: counters.subarray(Counter.Refusal) }), local];
}
