import type { OcrOptions, OcrPage, OcrReading, Supervisor } from '@pdfx/core/internal';
import type { SheetPlan } from '@pdfx/formats/review';
import type { CopyStyle } from '@pdfx/pdf-copy';
import type { Finding, Numbering, PiiMap } from '@pdfx/pii';
import type { ComparisonFormat } from '../comparison/formats.ts';
import type { ReadVersion } from '../comparison/versions.ts';
import type { Options } from '../options.ts';
import type { Settings } from '../settings.ts';

export interface Drawing {
  plans: readonly SheetPlan[];
  /** Set for the pages of a PDF, and not for those of the review page. */
  copy?: CopyStyle;
}

/** Two versions that have been read. The job has no file of its own. */
export interface Comparing {
  versions: readonly [ReadVersion, ReadVersion];
  /** Without it, the job gives data. `review` is the page that has both versions' images. */
  format?: ComparisonFormat | 'review';
}

/** A text or a stored result. The job has no file of its own. */
export interface Abstracting {
  abstractOf: ReadVersion;
}

/** One file's work, as plain data that can cross threads. */
export interface Job {
  bytes: Uint8Array;
  options: Options;
  settings: Settings;
  /** The result itself, its text in `options.format`, its review page or PDF without the images, or some of those images. */
  output: 'result' | 'abstract' | 'conversion' | 'review' | 'copy' | Drawing | Comparing | Abstracting;
  /** Describes the caller's own OCR backend. */
  ocrBackend?: { name: string; concurrency?: number };
  /** How many detectors of personal data the caller has. */
  detectors: number;
  wantsMap: boolean;
  /** Describes the caller's shared map. */
  sharedMap?: Pick<Numbering, 'tag'>;
  /** The caller takes a large output as it is derived. */
  writesLarge: boolean;
  /** Shared by the threads that read this file's pages. */
  counters: Int32Array;
}

/** `Refusal` holds the status with which the OCR service refused the account. */
export const Counter = { Claimed: 0, Done: 1, Total: 2, Refusal: 3 } as const;

export const createCounters = (): Int32Array =>
  new Int32Array(new SharedArrayBuffer(Object.keys(Counter).length * Int32Array.BYTES_PER_ELEMENT));

/** How the threads that share a file's pages reach each other. Batches travel serialized. */
export interface Team {
  /** Enough pages are left that another thread is worth starting. */
  wantHelp(): void;
  handOver(batch: ArrayBuffer): Promise<void>;
  /** The batches handed over since the last call. */
  collect(): Promise<ArrayBuffer[]>;
  helpersEnded(): Promise<void>;
}

/** What a job needs from the thread that asked for it. */
export interface Host {
  supervisor: Supervisor;
  /** Absent when the job has only one thread. */
  team?: Team;
  /** Runs the caller's own OCR backend. */
  recognize(page: OcrPage, options: OcrOptions): Promise<OcrReading>;
  /** Runs one of the caller's detectors. */
  detect(index: number, text: string): Promise<readonly Finding[]>;
  keepMap(map: PiiMap): Promise<void>;
  /** Takes placeholders from the caller's shared map. */
  replacements: Numbering['replacements'];
  /** Resolves when the caller is ready for the next part of the output. */
  write(part: ArrayBuffer): Promise<void>;
}
