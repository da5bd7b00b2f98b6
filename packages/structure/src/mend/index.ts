import type { Vocabulary } from '@pdfx/languages';
import { isScanned, type Line } from '../lines.ts';
import type { Marker } from '../markers.ts';
import { nameInsertions } from './inserted.ts';
import { headsInGaps, headsOfSubclauses, lostItems } from './lost.ts';
import { misnamedHeads } from './misnamed.ts';
import { fillBetween, restoreLetters, restoreStops } from './misread.ts';
import { withoutRestatedNumbers } from './restated.ts';

function withFound(markers: Marker[], found: readonly Marker[]): Marker[] {
  const taken = new Set(found.map(({ index }) => index));
  return found.length === 0
    ? markers
    : [...markers.filter(({ index }) => !taken.has(index)), ...found].sort((a, b) => a.index - b.index);
}

/** Puts right the numbers that OCR misread or lost, or that lack their word, where the run of the others leaves one choice. */
export function mendMarkers(lines: readonly Line[], printed: Marker[], vocabulary: Vocabulary): Marker[] {
  restoreStops(printed);
  const markers = withoutRestatedNumbers(printed, vocabulary);
  nameInsertions(markers);
  if (!markers.some(({ line }) => isScanned(line))) return markers;
  restoreLetters(markers);
  fillBetween(markers);
  return [misnamedHeads, lostItems, headsOfSubclauses, headsInGaps].reduce(
    (all, find) => withFound(all, find(lines, all, vocabulary)),
    markers,
  );
}
