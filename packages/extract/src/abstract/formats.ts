import { PdfxError } from '@pdfx/core';

export const ABSTRACT_FORMATS = ['markdown', 'json', 'csv', 'xlsx'] as const;
export type AbstractFormat = (typeof ABSTRACT_FORMATS)[number];

export function parseAbstractFormat(format: unknown = 'markdown'): AbstractFormat {
  const known = ABSTRACT_FORMATS.find((name) => name === format);
  if (known) return known;
  throw new PdfxError('INVALID_OPTIONS', `format must be one of ${ABSTRACT_FORMATS.join(', ')}.`);
}
