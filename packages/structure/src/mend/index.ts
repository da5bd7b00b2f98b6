import type { Vocabulary } from '@pdfx/languages';
import type { Line } from '../lines.ts';
import type { Marker } from '../markers.ts';
import { headsInGaps, headsOfSubclauses } from './lost.ts';
import { fillBetween, restoreLetters, restoreStops } from './misread.ts';

function withHeads(markers: Marker[], heads: readonly Marker[]): Marker[] {
  const taken = new Set(heads.map(({ index }) => index));
  return heads.length === 0
    ? markers
    : [...markers.filter(({ index }) => !taken.has(index)), ...heads].sort((a, b) => a.index - b.index);
}

/** Puts right the numbers that OCR misread or lost, where the run of the others leaves one choice. */
export function mendMarkers(lines: readonly Line[], markers: Marker[], vocabulary: Vocabulary): Marker[] {
  restoreStops(markers);
  restoreLetters(markers);
  fillBetween(markers);
  const headed = withHeads(markers, headsOfSubclauses(lines, markers, vocabulary));
  return withHeads(headed, headsInGaps(lines, headed, vocabulary));
}
