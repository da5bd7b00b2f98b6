import { readFileSync } from 'node:fs';
import { calculateTextDensity, createPipeline, type OpenFile, type Result, type Supervisor } from '@pdfx/core/internal';
import { serve } from '@pdfx/core/threads';
import { toMarkdown } from '@pdfx/formats';
import { createLayout } from '@pdfx/layout';
import { createPiiStage } from '@pdfx/pii';
import { createStructureFinder } from '@pdfx/structure';
import { createTables } from '@pdfx/tables';
import { createReader } from '@pdfx/text-layer';
import type { PdfMetadata } from '../contract.ts';
import { createPdfOcr } from './ocr.ts';
import type { Reading, Task } from './task.ts';

const bundledAsset = (path: string): Uint8Array => readFileSync(new URL(`./${path}`, import.meta.url));

const NO_KEY = 'The page needs OCR, and no Mistral API key is set.';

function describe(result: Result, cut: string | undefined): PdfMetadata {
  const { metadata, pages, fullText, extractionMode, qualityRating, pii } = result;
  const { pages: numPages, ...described } = metadata;
  const warnings: PdfMetadata['warnings'] = result.warnings.map((warning) =>
    warning.code === 'OCR_NEEDED' ? { ...warning, message: NO_KEY } : warning,
  );
  if (cut) warnings.push({ code: 'MAX_PAGES', message: cut });
  return {
    ...described,
    numPages,
    pagesRead: pages.length,
    truncated: cut !== undefined,
    textDensity: calculateTextDensity(fullText, pages.length),
    extractionMode,
    qualityRating,
    redacted: pii.redacted,
    warnings,
  };
}

async function read(task: Task, supervisor: Supervisor): Promise<Reading> {
  const { mistralApiKey, maxPages, textDensityThreshold, pageTimeout, pii } = task.settings;
  const reader = createReader({ render: false, assets: bundledAsset });
  let file: OpenFile;
  // The thread goes on to other files, so no request or timer of this one may outlive it.
  const done = new AbortController();
  const pipeline = createPipeline({
    reader: { open: async (bytes, options) => (file = await reader.open(bytes, options)) },
    ocr: mistralApiKey ? createPdfOcr(task, () => file.pageCount, done.signal) : undefined,
    layout: createLayout(),
    tables: createTables(),
    structure: createStructureFinder(),
    pii: createPiiStage({ policy: pii }),
  });
  const result = await pipeline
    .run(task.bytes, {
      pages: `1-${maxPages}`,
      textDensityThreshold,
      pageTimeout: pageTimeout && pageTimeout / 1000,
      supervisor,
    })
    .finally(() => done.abort());
  const { pages } = result.metadata;
  const cut = pages > maxPages ? `Only the first ${maxPages} of ${pages} pages were read (maxPages).` : undefined;
  // Page marks alone would pass for content. A model sees only the content, so it is told of the cut there.
  const markdown = result.fullText && toMarkdown(result) + (cut ? `\n<!-- ${cut} -->\n` : '');
  return { text: result.fullText, markdown, metadata: describe(result, cut) };
}

serve(read, 'INTERNAL', 'The extraction failed');
