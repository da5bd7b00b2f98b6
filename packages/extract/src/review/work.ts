/** The parts of a review that run on a thread. */
import { type Document, deriveResult, PAGE_SECONDS, throwIfAborted } from '@pdfx/core/internal';
import { type DrawnSheet, draftReview, drawSheets, type ReviewDraft } from '@pdfx/formats/review';
import { cite } from '@pdfx/structure';
import { summaryOf } from '../convert.ts';
import type { Drawing, Job } from '../job/job.ts';
import type { OpenJob } from '../job/share.ts';
import type { Conversion } from '../output.ts';

export interface DraftedReview extends ReviewDraft {
  summary: Omit<Conversion, 'files'>;
}

export function draftPage(document: Document, { settings }: Job): DraftedReview {
  const draft = draftReview(deriveResult(document), { cite: (place) => cite(place, settings) });
  return { ...draft, summary: summaryOf(document) };
}

/** A page that cannot be drawn, or not in time, costs its image and not the document. */
export async function drawPages(
  { plans, dpi }: Drawing,
  { job, opened, host, signal }: OpenJob,
): Promise<DrawnSheet[]> {
  const sheets = drawSheets(plans, async ({ index }) => {
    throwIfAborted(signal);
    if (host.supervisor.recall(index)) return undefined;
    host.supervisor.watch(job.options.pageTimeout ?? PAGE_SECONDS, index);
    const { file, pageNum } = opened.pages[index]!;
    return file.renderPage(pageNum, dpi).catch(() => undefined);
  });
  const drawn: DrawnSheet[] = [];
  for await (const sheet of sheets) drawn.push(sheet);
  return drawn;
}
