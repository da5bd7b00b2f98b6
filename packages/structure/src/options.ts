import { PdfxError } from '@pdfx/core';
import { type Language, type Vocabulary, vocabularyOf } from '@pdfx/languages';

export interface StructureOptions {
  /** Languages to add. A table with the code of a built-in language adds to its words. */
  languages?: readonly Language[];
}

export function vocabularyFor(options: StructureOptions | undefined): Vocabulary {
  try {
    return vocabularyOf(options?.languages ?? undefined);
  } catch (error) {
    throw new PdfxError('INVALID_OPTIONS', (error as Error).message);
  }
}
