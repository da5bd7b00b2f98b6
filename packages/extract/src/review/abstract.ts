import { abstract, abstractRows, type Row } from '@pdfx/abstract';
import type { Result } from '@pdfx/core';
import type { AbstractRow, ShownAbstract } from '@pdfx/formats/review';
import { locate, type StructureOptions } from '@pdfx/structure';

/** The abstract, with the boxes of each quote. */
export function shownAbstract(result: Result, options: StructureOptions): ShownAbstract {
  const withBoxes = ({ label, entries }: Row): AbstractRow => ({
    label,
    entries: entries.map((entry) => {
      // A short quote can stand on an earlier page too. Its own page is then shown without a mark.
      const found = locate(result, entry.quote);
      return { ...entry, boxes: found?.page === entry.page ? found.boxes : [] };
    }),
  });
  const { facts, provisions } = abstractRows(abstract(result, options));
  return { facts: facts.map(withBoxes), provisions: provisions.map(withBoxes) };
}
