import type { PiiStage, Slots } from '@pdfx/core';
import { createLayout } from '@pdfx/layout';
import { createPiiStage, type Detector } from '@pdfx/pii';
import { createStructureFinder } from '@pdfx/structure';
import { createTables } from '@pdfx/tables';
import { createReader } from '@pdfx/text-layer';
import type { Host, Job } from './job/job.ts';
import { ocrBackends } from './ocr-backends.ts';

export function piiStage(job: Job, host: Host): PiiStage | undefined {
  const { options, settings, output, detectors, wantsMap, sharedMap } = job;
  const { format = 'markdown', redactTerms, keepTerms, redactCompanies } = options;
  const hasMap = settings.map || wantsMap || sharedMap;
  // Chunks are bound for a model and a PDF for other people; and whoever names terms or asks for a map means to redact.
  const meansToRedact = format === 'chunks' || format === 'pdf' || redactTerms?.length || redactCompanies || hasMap;
  const policy = options.pii ?? (meansToRedact ? 'redact' : 'auto');
  if (policy === 'off') return undefined;
  return createPiiStage({
    policy,
    tagged: format === 'chunks',
    textOnly: output === 'conversion' && ['markdown', 'text', 'csv'].includes(format),
    terms: redactTerms,
    keep: keepTerms,
    companies: redactCompanies,
    languages: settings.languages,
    recognisers: settings.recognisers,
    detectors: Array.from(
      { length: detectors },
      (_, index): Detector =>
        (text) =>
          host.detect(index, text),
    ),
    map: settings.map,
    onMap: wantsMap ? (map) => host.keepMap(map) : undefined,
    sharedMap: sharedMap && { ...sharedMap, replacements: host.replacements },
  });
}

/** The ready-made choice for each slot of the pipeline. */
export async function createStages(job: Job, host: Host): Promise<Slots> {
  const { languages } = job.settings;
  return {
    reader: createReader(),
    ocr: await ocrBackends(job, host),
    layout: createLayout({ languages }),
    tables: createTables({ languages }),
    structure: createStructureFinder({ languages }),
    pii: piiStage(job, host),
  };
}
