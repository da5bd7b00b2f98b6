import { type ErrorCode, PdfxError } from '../errors.ts';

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

/** Starts the work again without each page that ends a thread, and with the pages that were dear to read. */
export async function sparingOtherPages<T>(
  attempt: (salvage: Salvage) => Promise<T>,
  salvage: Salvage = new Map(),
): Promise<T> {
  for (;;) {
    try {
      return await attempt(salvage);
    } catch (error) {
      if (!(error instanceof PageOverrun) || typeof salvage.get(error.page) === 'string') throw error;
      salvage.set(error.page, error.message);
    }
  }
}
