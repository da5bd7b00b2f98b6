import type { Bookmark } from '@pdfx/core';
import { LABEL_LENGTH, type Label, readLabel } from '@pdfx/languages';
import { type Listing, numbersOf, titleAfter, titleKey } from './clauses/witnesses.ts';
import type { Flow } from './flows.ts';
import { pageOf } from './lines.ts';
import type { Marker } from './markers.ts';

/** The clauses that the table of contents and the bookmarks list. `markers` are the body's, with their roles settled. */
export function findListings(
  { lines, vocabulary }: Flow,
  contents: Iterable<Marker>,
  bookmarks: readonly Bookmark[],
  markers: readonly Marker[],
): Listing[] {
  const clauseWords = new Set(['', ...markers.filter(({ role }) => role === 'clause').map(({ word }) => word)]);
  const listingOf = (label: Label, title: string, page: number, isBookmark = false): Listing => ({
    numbers: numbersOf(label),
    title,
    page,
    isBookmark,
    isClause: clauseWords.has(label.word) && label.marks !== '()' && label.readings[0]?.series === '1',
  });
  const marked = bookmarks.flatMap(({ title, page }) => {
    const label = readLabel(title.trimStart().slice(0, LABEL_LENGTH), vocabulary);
    return label && page !== null ? listingOf(label, titleKey(title.trimStart().slice(label.next)), page, true) : [];
  });
  return [
    ...[...contents].map((marker) => listingOf(marker, titleAfter(lines, marker), pageOf(marker.line))),
    ...marked,
  ];
}
