import { type Abstract, abstract } from '@pdfx/abstract';
import { documentsOf, type QualityRating, type Result, type Warning } from '@pdfx/core';
import type { StructureOptions } from '@pdfx/structure';

/** An abstract, with how well its document was read: a fact can be missing because its page was. */
export interface FileAbstract extends Abstract {
  pages: number;
  qualityRating: QualityRating;
  warnings: Warning[];
  redacted: boolean;
  /** Of each document in a portfolio, and each attachment that was read. */
  attachments?: (FileAbstract & { name: string })[];
}

const abstractOfDocument = (result: Result, options?: StructureOptions): FileAbstract => ({
  ...abstract(result, options),
  pages: result.pages.length,
  qualityRating: result.qualityRating,
  warnings: result.warnings,
  redacted: result.pii.redacted,
});

export function abstractOfFile(result: Result, options?: StructureOptions): FileAbstract {
  const attachments = documentsOf(result)
    .slice(1)
    .map(({ name, document }) => ({ name: name!, ...abstractOfDocument(document, options) }));
  return { ...abstractOfDocument(result, options), ...(attachments.length > 0 && { attachments }) };
}
