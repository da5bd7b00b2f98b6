import { encodePng, type OcrBackend, type OcrPage, PdfxError, throwIfAborted } from '@pdfx/core/internal';
import { createMistralClient, type MistralRequest, toReading } from '@pdfx/ocr-mistral';
import { isPhoto, isTiff } from '@pdfx/text-layer/internal';
import { barePhoto, isJpeg } from './bare-photo.ts';
import type { PageCutter } from './cut.ts';
import type { Task } from './task.ts';

const PAGES_IN_FLIGHT = 4;
/** That of most scanners, so that few pixels of a TIFF are dropped. */
const TIFF_DPI = 300;

/** The timeout is for all of a file's OCR, so that a slow service costs the pages that are left, not the file. */
function startBudget(timeoutMs: number, fileDone: AbortSignal): AbortSignal {
  const budget = new AbortController();
  const late = new PdfxError('TIMEOUT', `OCR took more than the limit (timeout) of ${timeoutMs} ms.`);
  const timer = setTimeout(() => budget.abort(late), timeoutMs);
  fileDone.addEventListener('abort', () => {
    clearTimeout(timer);
    budget.abort();
  });
  return budget.signal;
}

/** One document of a task: the file, or an attachment, which has no URL. */
export interface OcrSource {
  bytes: Uint8Array;
  pageCount: number;
  url?: string;
}

function imageRequest(bytes: Uint8Array): MistralRequest {
  const type = isJpeg(bytes) ? 'jpeg' : 'png';
  return {
    document: { type: 'image_url', imageUrl: `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}` },
  };
}

function requestsFor({ bytes, pageCount, url }: OcrSource): (page: OcrPage) => Promise<MistralRequest> {
  if (isPhoto(bytes)) return async () => imageRequest(barePhoto(bytes));
  if (isTiff(bytes)) return async (page) => imageRequest(encodePng(await page.render(TIFF_DPI)));
  let cutter: Promise<PageCutter> | undefined;
  return async ({ pageNum }) => {
    try {
      cutter ??= import('./cut.ts').then(({ openForCutting }) => openForCutting(bytes, pageCount));
      const page = Buffer.from(await (await cutter)(pageNum)).toString('base64');
      return { document: { type: 'document_url', documentUrl: `data:application/pdf;base64,${page}` } };
    } catch {
      if (!url) throw new PdfxError('OCR_FAILED', 'The page could not be cut out of its file for OCR.');
      // The service may still read a file that is too damaged to cut, by fetching it.
      return { document: { type: 'document_url', documentUrl: url }, pages: [pageNum - 1] };
    }
  };
}

/** A bundle cannot render a PDF, so these backends send each page that needs OCR as a file of its own. */
export function createPdfOcr(
  { settings, mistralBaseUrl: baseUrl }: Task,
  fileDone: AbortSignal,
): (source: OcrSource) => OcrBackend {
  const { mistralApiKey: apiKey, ocrModel: model, timeout: timeoutMs } = settings;
  const read = createMistralClient({ apiKey, model, baseUrl, timeoutMs });
  let budget: AbortSignal | undefined;
  return (source) => {
    const requestFor = requestsFor(source);
    return {
      name: 'mistral',
      coarse: true,
      concurrency: PAGES_IN_FLIGHT,
      async recognize(page, { signal }) {
        throwIfAborted(fileDone);
        budget ??= startBudget(timeoutMs, fileDone);
        throwIfAborted(budget);
        const request: MistralRequest = { ...(await requestFor(page)), tableFormat: 'html' };
        const [answer] = await read(request, AbortSignal.any([budget, signal ?? budget]));
        if (!answer) throw new PdfxError('OCR_FAILED', 'Mistral OCR gave no page back.');
        return toReading(answer, page);
      },
    };
  };
}
