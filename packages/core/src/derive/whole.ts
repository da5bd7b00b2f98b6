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

/** Adds the warnings of the structure, which is found on first use, for an output that shows it. */
export function withStructureWarnings(file: Document): Document {
  const found = documentsOf(file).flatMap(({ name: attachment, document }) =>
    (document.outline.warnings ?? []).map((warning) =>
      attachment === undefined ? warning : { ...warning, attachment },
    ),
  );
  if (found.length === 0) return file;
  const attachments = file.attachments?.map((attachment) =>
    attachment.document ? { ...attachment, document: withStructureWarnings(attachment.document) } : attachment,
  );
  return { ...file, attachments, warnings: [...file.warnings, ...found] };
}
