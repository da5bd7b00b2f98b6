/** The parts of a review that run on a thread. */
import {
  type Document,
  deriveResult,
  PAGE_SECONDS,
  type PageImage,
  type PageLayers,
  throwIfAborted,
  withStructureWarnings,
} from '@pdfx/core/internal';
import {
  type DrawnSheet,
  draftReview,
  finishSheet,
  type ReviewDraft,
  SHEET_DPI,
  type SheetPlan,
} from '@pdfx/formats/review';
import { cite } from '@pdfx/structure';
import { summaryOf } from '../convert.ts';
import type { Drawing, Job } from '../job/job.ts';
import type { OpenJob } from '../job/share.ts';
import type { Conversion } from '../output.ts';

export interface DraftedReview extends ReviewDraft {
  summary: Omit<Conversion, 'files'>;
}

export async function draftPage(document: Document, { settings }: Job): Promise<DraftedReview> {
  const { shownAbstract } = await import('./abstract.ts');
  const draft = draftReview(deriveResult(document), {
    cite: (place) => cite(place, settings),
    abstractOf: (result) => shownAbstract(result, { languages: settings.languages }),
  });
  return { ...draft, summary: summaryOf(withStructureWarnings(document)) };
}

/** A page that cannot be drawn, or not in time, costs its image and not the document. */
export async function renderSheet(
  { index, evidence }: SheetPlan,
  dpi: number,
  { job, opened, host, signal }: OpenJob,
): Promise<PageImage | PageLayers | undefined> {
  throwIfAborted(signal);
  if (host.supervisor.recall(index)) return undefined;
  host.supervisor.watch(job.options.pageTimeout ?? PAGE_SECONDS, index);
  const { file, pageNum } = opened.pages[index]!;
  const layers = evidence && file.renderLayers?.(pageNum, dpi, evidence.overlays);
  return (layers ?? file.renderPage(pageNum, dpi)).catch(() => undefined);
}

export async function drawPages({ plans }: Drawing, open: OpenJob): Promise<DrawnSheet[]> {
  const drawn: DrawnSheet[] = [];
  for (const plan of plans) {
    const rendering = await renderSheet(plan, SHEET_DPI, open);
    drawn.push({ pageNum: plan.pageNum, png: rendering && finishSheet(rendering, plan) });
  }
  return drawn;
}
