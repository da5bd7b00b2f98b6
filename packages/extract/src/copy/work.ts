/** The parts of a PDF copy that run on a thread. */
import { type Document, deriveResult } from '@pdfx/core/internal';
import { asLayers } from '@pdfx/formats/review';
import type { CopyDraft, DrawnPage } from '@pdfx/pdf-copy';
import { summaryOf } from '../convert.ts';
import type { Drawing, Job } from '../job/job.ts';
import type { OpenJob } from '../job/share.ts';
import type { Conversion } from '../output.ts';
import { renderSheet } from '../review/work.ts';

export interface DraftedCopy extends CopyDraft {
  summary: Omit<Conversion, 'files'>;
}

/** Absent for a page that cannot be drawn. */
export type DrawnCopyPage = DrawnPage | undefined;

export async function draftPdf(document: Document, { options }: Job): Promise<DraftedCopy> {
  const { draftCopy } = await import('@pdfx/pdf-copy');
  return { ...draftCopy(deriveResult(document), options), summary: summaryOf(document) };
}

export async function drawCopyPages({ plans, copy }: Drawing, open: OpenJob): Promise<DrawnCopyPage[]> {
  const { COPY_DPI, drawPage } = await import('@pdfx/pdf-copy');
  const drawn: DrawnCopyPage[] = [];
  for (const plan of plans) {
    const rendering = await renderSheet(plan, COPY_DPI, open);
    drawn.push(rendering && drawPage(asLayers(rendering), plan.evidence!, copy!));
  }
  return drawn;
}
