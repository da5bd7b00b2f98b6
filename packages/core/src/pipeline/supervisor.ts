import { PdfxError } from '../errors.ts';
import type { ReadPage } from './pages.ts';

/** Seconds for a step of a page's reading, unless `pageTimeout` is set. */
export const PAGE_SECONDS = 30;
export const OCR_PAGE_SECONDS = 120;
/** The allowance for joining, structure and redaction grows with the document. */
const JOIN_SECONDS_A_PAGE = 0.05;

/** Follows the reading from another thread, which can end this one. Pages are named by their `index`. */
export interface Supervisor {
  /** A step begins, and the next follows within `seconds`. */
  watch(seconds: number, page?: number): void;
  /** What an earlier thread made of a page: its record, or why it was given up. */
  recall(page: number): ReadPage | string | undefined;
  /** Offers a page for safekeeping. A `dear` one went through OCR. */
  keep(page: ReadPage, dear: boolean): void;
}

/** Seconds for work on the whole file: opening it, or joining its pages. */
export const wholeFileSeconds = (pageTimeout: number | undefined, pages = 0): number =>
  Math.max(PAGE_SECONDS, pageTimeout ?? 0) + JOIN_SECONDS_A_PAGE * pages;

export const pageTooSlow = (seconds: number): PdfxError =>
  new PdfxError('LIMIT_EXCEEDED', `The page took more than the limit (pageTimeout) of ${seconds} s.`);
