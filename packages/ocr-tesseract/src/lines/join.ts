import { heightOf, overlapX, overlapY } from '@pdfx/core/internal';
import { baselineAt, type InkLine, measureLine } from './measure.ts';

/** In ascents: the gap of a word space, and how far the measured baselines of two pieces of one line differ. */
const MAX_GAP = 0.8;
const MAX_STEP = 0.35;
/** Pieces whose letters differ more in height are a line and something beside it. */
const MAX_RATIO = 1.7;

function areOneLine(left: InkLine, right: InkLine): boolean {
  const [low, high] = [Math.min(left.ascent, right.ascent), Math.max(left.ascent, right.ascent)];
  if (high > MAX_RATIO * low || -overlapX(left, right) > MAX_GAP * high) return false;
  if (overlapY(left, right) < 0.5 * Math.min(heightOf(left), heightOf(right))) return false;
  const x = Math.min(left.x1, right.x0);
  return Math.abs(baselineAt(left, x) - baselineAt(right, x)) < MAX_STEP * high;
}

/**
 * Arabic letters rise and hang so unevenly that their chain can break, even inside a word. Pieces that touch and stand
 * on one baseline are put together again.
 */
export function joinPieces(pieces: readonly InkLine[]): InkLine[] {
  const lines: InkLine[] = [];
  for (const piece of pieces.toSorted((a, b) => a.x0 - b.x0)) {
    const index = lines.findIndex((line) => areOneLine(line, piece));
    if (index < 0) lines.push(piece);
    else lines[index] = measureLine([...lines[index]!.blobs, ...piece.blobs].sort((a, b) => a.x0 - b.x0));
  }
  return lines.sort((a, b) => a.y0 - b.y0);
}
