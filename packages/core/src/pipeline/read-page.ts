import { throwIfAborted, toPdfxError } from '../errors.ts';
import type { PageSummary } from '../model/document.ts';
import { emptyGeometry, type PageGeometry } from '../model/geometry.ts';
import type { OcrBackend } from '../ocr/backend.ts';
import { decideOcr, type OcrDecision, type OcrMode } from '../ocr/decision.ts';
import type { OpenFile } from './slots.ts';

export interface ReadOptions {
  ocr: OcrMode;
  languages: readonly string[];
  textDensityThreshold: number;
  signal?: AbortSignal;
}

/** A page's text layer, and whether it will do. */
export interface AssessedPage {
  geometry: PageGeometry;
  decision: OcrDecision;
}

export interface SourcedPage extends Pick<PageSummary, 'source' | 'reason' | 'confidence'> {
  geometry: PageGeometry;
  skew?: number;
}

export async function assessPage(file: OpenFile, pageNum: number, options: ReadOptions): Promise<AssessedPage> {
  try {
    const geometry = await file.readPage(pageNum);
    if (options.ocr === 'force') return { geometry, decision: { needsOcr: true, reason: 'forced' } };
    return { geometry, decision: decideOcr(geometry, options.textDensityThreshold) };
  } catch (cause) {
    const { code, message } = toPdfxError(cause, 'DAMAGED_PDF', 'The page could not be read');
    const geometry = emptyGeometry(pageNum, 0, 0);
    const pastLimit = code === 'LIMIT_EXCEEDED';
    geometry.warnings.push({ code: pastLimit ? 'PAGE_LIMIT' : 'PAGE_UNREADABLE', message, page: pageNum });
    // Rendering a page that is past a limit would do the same work without the limit.
    return { geometry, decision: { needsOcr: !pastLimit, reason: pastLimit ? 'past-limit' : 'unreadable' } };
  }
}

/** Settles where a page's text comes from: its text layer, the first backend that succeeds, or nowhere. */
export async function sourcePage(
  file: OpenFile,
  { geometry, decision: { needsOcr, reason } }: AssessedPage,
  backends: readonly OcrBackend[],
  options: ReadOptions,
): Promise<SourcedPage> {
  if (reason === 'past-limit') return { geometry, source: 'unread', reason, confidence: 0 };
  if (!needsOcr) return { geometry, source: 'text-layer', reason, confidence: 100 };
  const { pageNum, width, height, warnings } = geometry;
  for (const backend of backends) {
    try {
      const page = { pageNum, width, height, render: (dpi: number) => file.renderPage(pageNum, dpi) };
      const { confidence, skew, ...reading } = await backend.recognize(page, options);
      return { geometry: { ...geometry, ...reading }, source: backend.name, reason, confidence, skew };
    } catch (cause) {
      throwIfAborted(options.signal);
      warnings.push({
        code: 'OCR_FAILED',
        message: toPdfxError(cause, 'OCR_FAILED', 'OCR failed').message,
        page: pageNum,
      });
    }
  }
  if (backends.length === 0)
    warnings.push({ code: 'OCR_NEEDED', message: 'The page needs OCR, which is off.', page: pageNum });
  return { geometry, source: 'unread', reason, confidence: 0 };
}
