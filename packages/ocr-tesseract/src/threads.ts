import type { OcrReading, PageImage } from '@pdfx/core';
import { ThreadPool } from '@pdfx/core/threads';

export interface Job {
  image: PageImage;
  /** The image is enlarged to this resolution, if that is finer than its own. */
  dpi: number;
  languages: readonly string[];
  mayZoom: boolean;
  /** The thread is ended after this many seconds. */
  timeout: number;
}

export type Outcome = OcrReading | { zoom: number };

export type OcrThreads = ThreadPool<Job, Outcome>;

export const createOcrThreads = (size: number, langPath: string | undefined): OcrThreads =>
  new ThreadPool({ file: new URL('./worker.mjs', import.meta.url), size, workerData: { langPath } });
