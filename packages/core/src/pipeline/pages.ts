import type { PageSummary } from '../model/document.ts';
import type { Warning } from '../warnings.ts';
import type { OpenFile } from './slots.ts';

/** A page to read. */
export interface PageRef {
  file: OpenFile;
  pageNum: number;
  /** Its place among all the pages that are read, from 0. */
  index: number;
}

/** A page without its glyphs: plain data that can cross threads. */
export interface ReadPage extends Pick<PageRef, 'index'> {
  summary: PageSummary;
  laidOut: unknown;
  /** See `OcrReading`. */
  skew?: number;
  warnings: Warning[];
}
