import type { OcrBackend, Slots } from '@pdfx/core';
import { createLayout } from '@pdfx/layout';
import { createReader } from '@pdfx/text-layer';
import type { Host, Job } from './job/job.ts';

function ocrBackends({ ocrBackend }: Job, host: Host): OcrBackend[] {
  if (ocrBackend) return [{ ...ocrBackend, recognize: (page, { languages }) => host.recognize(page, languages) }];
  return [];
}

/** The ready-made choice for each slot of the pipeline. */
export function createStages(job: Job, host: Host): Slots {
  return {
    reader: createReader(),
    ocr: ocrBackends(job, host),
    layout: createLayout(),
  };
}
