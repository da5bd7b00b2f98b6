import { type Document, deriveResult, PAGE_SECONDS, throwIfAborted } from '@pdfx/core/internal';
import { toReviewPage } from '@pdfx/formats';
import { cite } from '@pdfx/structure';
import type { OpenJob } from './job/share.ts';

/** The `html` format. A page that cannot be drawn costs its image, not the document. */
export function reviewPage(document: Document, { job, file, refs, host, signal }: OpenJob): Promise<string> {
  const pastLimit = new Set(document.pages.filter(({ reason }) => reason === 'past-limit').map((page) => page.pageNum));
  const indexes = new Map(refs.map(({ pageNum, index }) => [pageNum, index]));
  return toReviewPage(deriveResult(document), {
    cite: (clause) => cite(clause, job.settings),
    async renderPage(pageNum, dpi) {
      throwIfAborted(signal);
      host.supervisor.watch(job.options.pageTimeout ?? PAGE_SECONDS, indexes.get(pageNum));
      // Drawing a page that is past a limit would do the same work without the limit.
      return pastLimit.has(pageNum) ? undefined : file.renderPage(pageNum, dpi).catch(() => undefined);
    },
  });
}
