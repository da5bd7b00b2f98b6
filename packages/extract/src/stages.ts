import type { Slots } from '@pdfx/core';
import { createLayout } from '@pdfx/layout';
import { createStructureFinder } from '@pdfx/structure';
import { createTables } from '@pdfx/tables';
import { createReader } from '@pdfx/text-layer';
import type { Host, Job } from './job/job.ts';
import { ocrBackends } from './ocr-backends.ts';

/** The ready-made choice for each slot of the pipeline. */
export async function createStages(job: Job, host: Host): Promise<Slots> {
  return {
    reader: createReader(),
    ocr: await ocrBackends(job, host),
    layout: createLayout(),
    tables: createTables(),
    structure: createStructureFinder(),
  };
}
