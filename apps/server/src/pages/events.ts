import type { Progress } from '@pdfx/extract';
import type { Filling } from '@pdfx/formats/review';
import type { ProblemDetails } from '../problems.ts';

/** What the server tells the home page while it works. The last is `done` or `failed`. */
export type ReviewEvent =
  | ({ type: 'progress' } & Progress)
  | { type: 'page'; page: string }
  | ({ type: 'image' } & Filling)
  | { type: 'values'; values: Record<string, string> }
  | { type: 'failed'; problem: ProblemDetails }
  | { type: 'done' };

/** What the home page knows of the server's settings. */
export interface PageSettings {
  maxBytes: number;
  maxPages: number;
  timeout: number;
  allowUnredacted: boolean;
}
