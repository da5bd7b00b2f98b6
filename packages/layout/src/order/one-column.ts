import { widthOf } from '@pdfx/core/internal';
import { isLowerAscii } from '@pdfx/languages';
import { isConjunction } from '../punctuation.ts';
import type { Band } from './corridors.ts';
import type { Piece } from './piece.ts';
import { isLikeNote } from './side-notes.ts';

/** In ems: a hanging number or a bullet is narrower, and so is the gap after it. */
const LABEL_WIDTH = 3;

const isLabelled = (left: Piece, right: Piece): boolean =>
  Math.max(Math.min(widthOf(left), widthOf(right)), right.x0 - left.x1) < LABEL_WIDTH * left.size;

/** Its label stands beside the middle of a sentence: the line above is full, and runs into it. */
function isLabelledMidway(text: Piece, above: readonly Piece[]): boolean {
  const line = above[0]!;
  if (above.length > 1 || Math.abs(line.x0 - text.x0) > 1 || line.x1 < text.x1 - LABEL_WIDTH * text.size) return false;
  const ending = line.words[line.words.length - 1]?.text ?? '';
  return isLowerAscii(ending.charCodeAt(ending.length - 1)) && !isConjunction(ending);
}

/**
 * A quick test that most pages of a contract fail: text stands beside other text, other than its label, more than once,
 * or a note or a label stands where it would break into a sentence.
 */
export function mayHoldColumns(bands: readonly Band[]): boolean {
  let beside = 0;
  for (let index = 0; index < bands.length && beside < 2; index++) {
    const { pieces } = bands[index]!;
    const first = pieces[0]!;
    const last = pieces[pieces.length - 1]!;
    const above = bands[index > 0 ? index - 1 : 0]!.pieces;
    if (first !== last && (isLikeNote(first, last) || isLikeNote(last, first) || isLabelledMidway(last, above)))
      return true;
    if (pieces.length > 2 || (first !== last && !isLabelled(first, last))) beside++;
    else if (above[above.length - 1]!.x1 < first.x0 || last.x1 < above[0]!.x0) beside++;
  }
  return beside > 1;
}
