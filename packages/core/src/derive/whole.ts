import { documentsOf } from '../model/attachments.ts';
import type { Document, PageSummary } from '../model/document.ts';
import type { QualityRating } from '../model/result.ts';
import { qualityRating } from './quality.ts';

/** The pages of a file and of its attachments. */
export const allPages = (file: Document): PageSummary[] => documentsOf(file).flatMap(({ document }) => document.pages);

/** The rating of a file with its attachments. One that was wanted, and could not be read, is missing content. */
export function wholeRating(file: Document): QualityRating {
  const rating = qualityRating({ pages: allPages(file), warnings: file.warnings });
  const lacksOne = file.attachments?.some(({ unread }) => unread && unread !== 'NOT_REQUESTED');
  return lacksOne && rating !== 'poor' ? 'marginal' : rating;
}
