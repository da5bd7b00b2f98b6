import { PdfxError } from '@pdfx/core';
import type { Language } from '@pdfx/languages';

/** Checks a user's languages against the built-in ones, which only then load on the caller's thread. */
export async function parseLanguages(given: unknown): Promise<readonly Language[]> {
  const { faultOfLanguages } = await import('@pdfx/languages');
  const fault = faultOfLanguages(given);
  if (fault) throw new PdfxError('INVALID_OPTIONS', fault);
  return given as Language[];
}
