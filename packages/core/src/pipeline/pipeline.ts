import { deriveResult } from '../derive/result.ts';
import { PdfxError, throwIfAborted, toPdfxError } from '../errors.ts';
import { DEFAULT_LIMITS, type Limits } from '../limits.ts';
import type { Block } from '../model/block.ts';
import type { Document, FileInfo } from '../model/document.ts';
import { emptyOutline, type Outline } from '../model/outline.ts';
import type { Result } from '../model/result.ts';
import { restoreSkew } from '../ocr/skew.ts';
import { type BatchOptions, type PageRef, type ReadPage, readBatch } from './batch.ts';
import { inBatches, selectPages } from './page-selection.ts';
import type { OpenFile, Slots } from './slots.ts';
import { wholeFileSeconds } from './supervisor.ts';

export interface Progress {
  pagesDone: number;
  pagesTotal: number;
}

export interface RunOptions extends Omit<BatchOptions, 'onPage' | 'onOcr'> {
  password?: string;
  /** Such as `1-5,8`. */
  pages?: string;
  limits?: Partial<Limits>;
  onProgress?(progress: Progress): void;
}

export interface Pipeline {
  run(bytes: Uint8Array, options?: RunOptions): Promise<Result>;
  /** The steps of `run`, for a caller that spreads batches over threads. */
  open(bytes: Uint8Array, options?: RunOptions): Promise<{ file: OpenFile; pages: PageRef[] }>;
  readBatch(pages: Iterable<PageRef>, options?: BatchOptions): Promise<ReadPage[]>;
  assemble(info: FileInfo, pages: readonly ReadPage[]): Promise<Document>;
}

function headingsOnly(blocks: readonly Block[]): Outline {
  const headings = blocks.flatMap(({ kind, text, level = 1 }, block) =>
    kind === 'heading' ? [{ text: [{ block, start: 0, end: text.length }], level }] : [],
  );
  return { ...emptyOutline(), headings };
}

async function assemble(
  { layout, tables, structure, pii }: Slots,
  info: FileInfo,
  pages: readonly ReadPage[],
): Promise<Document> {
  const laidOut = pages.map((page) => page.laidOut);
  const { blocks, warnings, pageLabels = info.pageLabels } = layout.joinPages(laidOut, info, tables);
  let outline: Outline | undefined;
  const document: Document = {
    info: { ...info, pageLabels },
    pages: pages.map((page) => page.summary),
    blocks,
    // Found on first use: a caller that writes only text may never need it.
    get outline() {
      outline ??= structure?.find(blocks) ?? headingsOnly(blocks);
      return outline;
    },
    pii: { policy: 'off', redacted: false, findings: [] },
    warnings: [...info.warnings, ...pages.flatMap((page) => page.warnings), ...warnings],
  };
  restoreSkew(blocks, pages);
  try {
    return pii ? await pii.apply(document) : document;
  } catch (cause) {
    throw toPdfxError(cause, 'REDACTION_FAILED', 'The search for personal data failed');
  }
}

export function createPipeline(slots: Slots): Pipeline {
  const open: Pipeline['open'] = async (bytes, options = {}) => {
    const limits = { ...DEFAULT_LIMITS, ...options.limits };
    throwIfAborted(options.signal);
    if (bytes.length === 0) throw new PdfxError('EMPTY_FILE', 'The file is empty.');
    if (bytes.length > limits.maxBytes) throw tooLarge(limits.maxBytes);
    options.supervisor?.watch(wholeFileSeconds(options.pageTimeout));
    const file = await slots.reader.open(bytes, { password: options.password, limits });
    try {
      const pageNums = selectPages(options.pages, file.pageCount, limits.maxPages);
      return { file, pages: pageNums.map((pageNum, index) => ({ file, pageNum, index })) };
    } catch (error) {
      await file.close();
      throw error;
    }
  };

  const run: Pipeline['run'] = async (bytes, options = {}) => {
    const { file, pages: refs } = await open(bytes, options);
    try {
      let pagesDone = 0;
      const onPage = (): void => options.onProgress?.({ pagesDone: ++pagesDone, pagesTotal: refs.length });
      const pages: ReadPage[] = [];
      for (const batch of inBatches(refs)) {
        // Lets the caller's timers and signal fire.
        if (pages.length > 0) await new Promise((resolve) => setTimeout(resolve));
        pages.push(...(await readBatch(slots, batch, { ...options, onPage })));
      }
      throwIfAborted(options.signal);
      options.supervisor?.watch(wholeFileSeconds(options.pageTimeout, pages.length));
      return deriveResult(await assemble(slots, await file.info(), pages));
    } finally {
      await file.close();
    }
  };

  return {
    run,
    open,
    readBatch: (pages, options = {}) => readBatch(slots, pages, options),
    assemble: (info, pages) => assemble(slots, info, pages),
  };
}

export const tooLarge = (maxBytes: number): PdfxError =>
  new PdfxError('TOO_LARGE', `The file is larger than the limit (maxBytes) of ${maxBytes} bytes.`);
