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
      const place = locate(result, entry.quote);
      return { ...entry, boxes: place?.page === entry.page ? place.boxes : [] };
    }),
  });
  const found = abstract(result, options);
  const { facts, provisions } = abstractRows(found);
  return { title: found.title?.value, facts: facts.map(withBoxes), provisions: provisions.map(withBoxes) };
}
