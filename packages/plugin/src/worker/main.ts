import { readFileSync } from 'node:fs';
import {
  calculateTextDensity,
  createPipeline,
  deriveResult,
  documentsOf,
  type OpenFile,
  partsOf,
  type ReadPage,
  type Result,
  type Slots,
  type Supervisor,
} from '@pdfx/core/internal';
import { serve } from '@pdfx/core/threads';
import { toMarkdown } from '@pdfx/formats';
import { createLayout } from '@pdfx/layout';
import { createPiiStage } from '@pdfx/pii';
import { createStructureFinder } from '@pdfx/structure';
import { createTables } from '@pdfx/tables';
import { createReader } from '@pdfx/text-layer';
import { isTiff } from '@pdfx/text-layer/internal';
import type { PdfMetadata } from '../contract.ts';
import { createPdfOcr } from './ocr.ts';
import type { Reading, Task } from './task.ts';

const bundledAsset = (path: string): Uint8Array => readFileSync(new URL(`./${path}`, import.meta.url));

const NO_KEY = 'The page needs OCR, and no Mistral API key is set.';

const total = (result: Result, count: (document: Result) => number): number =>
  documentsOf(result).reduce((sum, { document }) => sum + count(document), 0);

function describe(result: Result, maxPages: number): PdfMetadata {
  const { metadata, fullText, extractionMode, qualityRating, pii, attachments = [] } = result;
  const { pages: _, ...described } = metadata;
  const numPages = total(result, (document) => document.metadata.pages);
  const pagesRead = total(result, (document) => document.pages.length);
  const lacksAttachments = attachments.some(({ unread }) => unread === 'TOO_MANY_PAGES');
  const truncated = pagesRead < numPages || lacksAttachments;
  const warnings: PdfMetadata['warnings'] = result.warnings.map((warning) =>
    warning.code === 'OCR_NEEDED' ? { ...warning, message: NO_KEY } : warning,
  );
  const ofAll = lacksAttachments ? '' : ` of ${numPages}`;
  if (truncated)
    warnings.push({ code: 'MAX_PAGES', message: `Only the first ${maxPages}${ofAll} pages were read (maxPages).` });
  return {
    ...described,
    numPages,
    pagesRead,
    truncated,
    textDensity: calculateTextDensity(fullText, pagesRead),
    extractionMode,
    qualityRating,
    redacted: pii.redacted,
    warnings,
  };
}

/** The pipeline's steps, with an OCR backend for each document within the file. */
async function extract(task: Task, supervisor: Supervisor, done: AbortSignal): Promise<Result> {
  const { mistralApiKey, maxPages, attachments, textDensityThreshold, pageTimeout, pii } = task.settings;
  const reader = createReader({ render: false, assets: bundledAsset });
  const bytesOf = new Map<OpenFile, Uint8Array>();
  const slots: Slots = {
    reader: {
      async open(bytes, options) {
        const file = isTiff(bytes)
          ? (await import('./tiff.ts')).openTiff(bytes, options.limits)
          : await reader.open(bytes, options);
        bytesOf.set(file, bytes);
        return file;
      },
    },
    layout: createLayout(),
    tables: createTables(),
    structure: createStructureFinder(),
    pii: createPiiStage({ policy: pii }),
  };
  const ocrOf = mistralApiKey ? createPdfOcr(task, done) : undefined;
  const pipeline = createPipeline(slots);
  const limits = { maxBytes: task.maxBytes };
  const opened = await pipeline.open(task.bytes, {
    firstPages: maxPages,
    attachments: attachments || undefined,
    limits,
  });
  try {
    const options = { textDensityThreshold, pageTimeout: pageTimeout && pageTimeout / 1000, supervisor };
    const read: ReadPage[] = [];
    for (const { file, pages } of partsOf(opened)) {
      const url = file === opened.own.file ? task.url : undefined;
      const ocr = ocrOf?.({ bytes: bytesOf.get(file)!, pageCount: file.pageCount, url });
      read.push(...(await createPipeline({ ...slots, ocr }).readBatch(pages, options)));
    }
    // Joining belongs to no page, and has the task's own deadline.
    supervisor.watch(Infinity);
    return deriveResult(await pipeline.assemble(opened, read));
  } finally {
    await opened.close();
  }
}

async function read(task: Task, supervisor: Supervisor): Promise<Reading> {
  // The thread goes on to other files, so no request or timer of this one may outlive it.
  const done = new AbortController();
  const result = await extract(task, supervisor, done.signal).finally(() => done.abort());
  const metadata = describe(result, task.settings.maxPages);
  const cut = metadata.warnings.find(({ code }) => code === 'MAX_PAGES');
  // Page marks alone would pass for content. A model sees only the content, so it is told of the cut there.
  const markdown = result.fullText && toMarkdown(result) + (cut ? `\n<!-- ${cut.message} -->\n` : '');
  return { text: result.fullText, markdown, metadata };
}

serve(read, 'INTERNAL', 'The extraction failed');
