import type { FileAbstract, Progress, QualityRating } from '@pdfx/extract';
import type { Row } from '@pdfx/extract/abstract';
import type { Filling } from '@pdfx/formats/review';
import type { ProblemDetails } from '../problems.ts';

/** The abstract of a file, or of one of its attachments, as it is shown. */
export interface DocumentRows {
  name?: string;
  qualityRating: QualityRating;
  facts: Row[];
  provisions: Row[];
}

export interface AbstractEvent {
  type: 'abstract';
  abstract: FileAbstract;
  documents: DocumentRows[];
}

/** What the server tells the home page while it works. The last is `done` or `failed`. */
export type ReviewEvent =
  | ({ type: 'progress' } & Progress)
  | { type: 'sealed'; pages: string }
  | { type: 'page'; page: string }
  | ({ type: 'image' } & Filling)
  | { type: 'values'; values: Record<string, string> }
  | AbstractEvent
  | { type: 'failed'; problem: ProblemDetails & { file: number } }
  | { type: 'done' };

/** What the home page knows of the server's settings. */
export interface PageSettings {
  maxBytes: number;
  maxPages: number;
  timeout: number;
  allowUnredacted: boolean;
}
