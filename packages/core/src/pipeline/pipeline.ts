import { deriveResult } from '../derive/result.ts';
import { throwIfAborted } from '../errors.ts';
import type { Document } from '../model/document.ts';
import type { Result } from '../model/result.ts';
import { assemble } from './assemble.ts';
import { type BatchOptions, readBatch } from './batch.ts';
import { type Opened, open, type SelectOptions } from './open.ts';
import { inBatches } from './page-selection.ts';
import type { PageRef, ReadPage } from './pages.ts';
import type { Slots } from './slots.ts';

export interface Progress {
  pagesDone: number;
  pagesTotal: number;
}

export interface RunOptions extends SelectOptions, Omit<BatchOptions, 'onPage' | 'onOcr' | 'supervisor'> {
  onProgress?(progress: Progress): void;
}

export interface Pipeline {
  run(bytes: Uint8Array, options?: RunOptions): Promise<Result>;
  /** The steps of `run`, for a caller that spreads batches over threads. */
  open(bytes: Uint8Array, options?: SelectOptions): Promise<Opened>;
  readBatch(pages: Iterable<PageRef>, options?: BatchOptions): Promise<ReadPage[]>;
  /** Empties `pages`, so that their records can be freed once they are joined. */
  assemble(opened: Opened, pages: ReadPage[]): Promise<Document>;
}

async function run(slots: Slots, bytes: Uint8Array, options: RunOptions): Promise<Result> {
  const opened = await open(slots.reader, bytes, options);
  try {
    let pagesDone = 0;
    const onPage = (): void => options.onProgress?.({ pagesDone: ++pagesDone, pagesTotal: opened.pages.length });
    const pages: ReadPage[] = [];
    for (const batch of inBatches(opened.pages)) {
      // Lets the caller's timers and signal fire.
      if (pages.length > 0) await new Promise((resolve) => setTimeout(resolve));
      pages.push(...(await readBatch(slots, batch, { ...options, onPage })));
    }
    throwIfAborted(options.signal);
    return deriveResult(await assemble(slots, opened, pages));
  } finally {
    await opened.close();
  }
}

export const createPipeline = (slots: Slots): Pipeline => ({
  run: (bytes, options = {}) => run(slots, bytes, options),
  open: (bytes, options = {}) => open(slots.reader, bytes, options),
  readBatch: (pages, options = {}) => readBatch(slots, pages, options),
  assemble: (opened, pages) => assemble(slots, opened, pages),
});
