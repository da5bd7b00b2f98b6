import type { Document, PageSummary } from '../model/document.ts';
import type { QualityRating, Result } from '../model/result.ts';

const withContent = (pages: readonly PageSummary[]): PageSummary[] => pages.filter((page) => page.reason !== 'blank');

export function extractionMode(pages: readonly PageSummary[]): Result['extractionMode'] {
  const read = withContent(pages).filter((page) => page.source !== 'unread');
  const byOcr = read.filter((page) => page.source !== 'text-layer').length;
  const patched = read.some(({ reason }) => reason === 'doubtful-words' || reason === 'text-in-pictures');
  if (byOcr === 0) return patched ? 'hybrid' : 'text-layer';
  return byOcr === read.length ? 'ocr' : 'hybrid';
}

/** An `excellent` document has no greater share of pages that are only `good`. */
const MAX_LESSER_SHARE = 0.1;

/**
 * Follows the mean confidence of the pages. It is at best `marginal` when content is known to be missing, and `good` when
 * the clauses failed their checks or good pages would hide bad ones.
 */
export function qualityRating({ pages, warnings }: Pick<Document, 'pages' | 'warnings'>): QualityRating {
  const rated = withContent(pages);
  const confidence = rated.length === 0 ? 100 : rated.reduce((sum, page) => sum + page.confidence, 0) / rated.length;
  const incomplete =
    rated.some((page) => page.source === 'unread') ||
    warnings.some(({ code }) => code === 'GARBLED_TEXT' || code === 'PAGES_MISSING' || code === 'VISIBILITY_UNCHECKED');
  if (confidence <= 70) return 'poor';
  if (confidence <= 80 || incomplete) return 'marginal';
  const isUncertain =
    warnings.some(({ code }) => code === 'STRUCTURE_UNCERTAIN' || code === 'LOW_CONFIDENCE') ||
    rated.some((page) => page.confidence <= 80) ||
    rated.filter((page) => page.confidence <= 90).length > MAX_LESSER_SHARE * rated.length;
  return confidence <= 90 || isUncertain ? 'good' : 'excellent';
}

const WORST_FIRST: readonly QualityRating[] = ['poor', 'marginal', 'good', 'excellent'];

export const worstRating = (ratings: readonly QualityRating[]): QualityRating =>
  WORST_FIRST.find((rating) => ratings.includes(rating)) ?? 'excellent';
