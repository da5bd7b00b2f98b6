import { PdfxError } from '@pdfx/core';

export const COMPARISON_FORMATS = ['markdown', 'json', 'html'] as const;
export type ComparisonFormat = (typeof COMPARISON_FORMATS)[number];

export function parseComparisonFormat(format: unknown = 'markdown'): ComparisonFormat {
  const known = COMPARISON_FORMATS.find((name) => name === format);
  if (known) return known;
  throw new PdfxError('INVALID_OPTIONS', `format must be one of ${COMPARISON_FORMATS.join(', ')} for a comparison.`);
}
