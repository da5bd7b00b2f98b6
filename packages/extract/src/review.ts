import { type Document, deriveResult, throwIfAborted } from '@pdfx/core/internal';
import { toReviewPage } from '@pdfx/formats';
import { cite } from '@pdfx/structure';
import { PAGE_SECONDS } from './job/job.ts';
import type { OpenJob } from './job/share.ts';

/** The `html` format. A page that cannot be drawn costs its image, not the document. */
export function reviewPage(document: Document, { file, host, signal }: OpenJob): Promise<string> {
  const pastLimit = new Set(document.pages.filter(({ reason }) => reason === 'past-limit').map((page) => page.pageNum));
  return toReviewPage(deriveResult(document), {
    cite,
    async renderPage(pageNum, dpi) {
      throwIfAborted(signal);
      host.beat(PAGE_SECONDS);
      // Drawing a page that is past a limit would do the same work without the limit.
      return pastLimit.has(pageNum) ? undefined : file.renderPage(pageNum, dpi).catch(() => undefined);
    },
  });
}
