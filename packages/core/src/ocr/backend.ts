import type { Box } from '../model/box.ts';
import type { PageGeometry, PageImage } from '../model/geometry.ts';

/** A page that needs OCR. */
export interface OcrPage {
  pageNum: number;
  /** In points. */
  width: number;
  height: number;
  /** The resolution of the scan, when the page is one. */
  scanDpi?: number;
  render(dpi: number): Promise<PageImage>;
}

export interface OcrOptions {
  /** Tesseract's names, such as `eng` and `ara`. Empty when the backend is to find out. */
  languages: readonly string[];
  signal?: AbortSignal;
  /** Seconds after which `signal` aborts, when the caller has set a deadline for the page. */
  timeout?: number;
}

/** What a backend took for a picture and did not read. The next backend reads it. */
export interface OcrGap {
  /** Without a box, the next backend reads the whole page. */
  box?: Box;
  /** The index of the span that its text belongs in, which may be an empty one, and the place in that span's text. */
  span: number;
  offset: number;
}

export interface OcrReading extends Pick<PageGeometry, 'spans' | 'rules' | 'precision'> {
  /** From 0 to 100. */
  confidence: number;
  /** Some writing, such as an entry by hand, could not be read and is left out. */
  unreadWriting?: boolean;
  /** In reading order. */
  gaps?: OcrGap[];
  /**
   * Degrees clockwise by which the page was scanned askew. Spans and rules are then given as on the page
   * turned straight about its centre, and the pipeline turns the boxes of the result back.
   */
  skew?: number;
}

export interface OcrBackend {
  /** Recorded as the page's `source`. */
  name: string;
  /** How many pages it takes at once; one by default. */
  concurrency?: number;
  /** It gives no boxes for words, so it is not asked for the pictures of a page that has a text layer. */
  coarse?: boolean;
  recognize(page: OcrPage, options: OcrOptions): Promise<OcrReading>;
  close?(): Promise<void>;
}
