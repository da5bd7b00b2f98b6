import { deserialize } from 'node:v8';
import { type ErrorCode, PdfxError } from '../errors.ts';
import type { ReadPage } from '../pipeline/pages.ts';
import type { WarningCode } from '../warnings.ts';

/** What outlives a file's threads, by the `index` of each page: its serialized record, or why it was given up. */
export type Salvage = Map<number, Uint8Array | string>;

/** A thread was ended for the time or the memory that it spent on one page. */
export class PageOverrun extends PdfxError {
  readonly page: number;

  constructor(code: ErrorCode, message: string, page: number) {
    super(code, message);
    this.page = page;
  }
}

/** Another try may give more: OCR failed or ran out of time, and no other backend made up for it. */
function fellShort({ summary: { source }, warnings }: ReadPage): boolean {
  const has = (code: WarningCode): boolean => warnings.some((warning) => warning.code === code);
  const lacksText = source === 'unread' || source === 'text-layer' || has('PICTURE_UNREAD');
  return lacksText && (has('OCR_FAILED') || has('PAGE_LIMIT'));
}

/**
 * Starts the work again without each page that ends a thread, and with the pages that were dear to read.
 * `kept` carries those from job to job. A failure may pass, so it is remembered for this job alone.
 */
export async function sparingOtherPages<T>(attempt: (salvage: Salvage) => Promise<T>, kept?: Salvage): Promise<T> {
  const salvage: Salvage = new Map(kept);
  try {
    for (;;) {
      try {
        return await attempt(salvage);
      } catch (error) {
        if (!(error instanceof PageOverrun) || typeof salvage.get(error.page) === 'string') throw error;
        salvage.set(error.page, error.message);
      }
    }
  } finally {
    for (const [page, record] of salvage) {
      if (kept && !kept.has(page) && typeof record !== 'string' && !fellShort(deserialize(record)))
        kept.set(page, record);
    }
  }
}
