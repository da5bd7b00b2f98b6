import type { Limits, OcrBackend, Progress } from '@pdfx/core';
import type { Salvage } from '@pdfx/core/threads';
import type { Language } from '@pdfx/languages';
import type { Detector, PiiMap, Recogniser, SharedMap } from '@pdfx/pii';
import type { Options } from './options.ts';

/** Plain data that only the program's own code sets, never a request. */
export interface Settings {
  /** Languages to add to English, French and Arabic, for every stage. */
  languages?: readonly Language[];
  /** A folder of more Tesseract models. */
  langPath?: string;
  /** The key defaults to MISTRAL_API_KEY. */
  mistral?: { apiKey?: string; model?: string; baseUrl?: string };
  /** More kinds of personal data. */
  recognisers?: Recogniser[];
  /** A redaction map to go on from, so that a value keeps its placeholder across documents. */
  map?: PiiMap;
  /** The limits for each page. */
  limits?: Partial<Omit<Limits, 'maxBytes' | 'maxPages'>>;
}

/** What stays on the caller's thread. */
export interface Hooks {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Takes the place of `ocrEngine`. It runs on the caller's thread. */
  ocrBackend?: OcrBackend;
  /** Finders of personal data, such as an NER model. They run on the caller's thread. */
  detectors?: Detector[];
  /** Receives the redaction map, which is never part of the result. */
  onMap?(map: PiiMap): void;
  /** For many documents, in place of `map` and `onMap`, which copy the whole map for each. */
  sharedMap?: SharedMap;
  /** For `convert`: takes Markdown, text, JSON or chunks of 2 MB or more as they are derived. `files` is then empty. */
  writeLarge?(parts: AsyncIterable<Uint8Array>): Promise<void>;
  /**
   * For reading one file again with other terms or in another format: pass the same map, at first empty, and the same
   * reading options. It keeps the pages that went through OCR, unredacted, for this version of pdfx. It needs threads.
   */
  keptPages?: Salvage;
  /** Whether a URL may lead to a private, loopback or link-local address, or which ones it may. True by default. */
  allowPrivateUrls?: boolean | string[];
}

export interface ExtractOptions extends Options, Settings, Hooks {}

export interface ThreadOptions {
  /** The most threads to use; by default, one for each core, as far as memory goes. */
  jobs?: number;
  /** False runs on the caller's thread, where a deadline cannot stop a stuck page. */
  isolate?: boolean;
}
