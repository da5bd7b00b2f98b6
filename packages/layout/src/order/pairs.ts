import { startsInLowerCase } from '@pdfx/languages';
import { endsSentence } from '../punctuation.ts';
import { byTop, type Piece, type Region } from './piece.ts';
import type { Sides } from './sides.ts';

/** In ems: a hanging entry's second line is no further below its first. */
const ENTRY_PITCH = 1.5;
/** As a share of the size of the text beside it. OCR's estimates of one size differ by less. */
const TITLE_SIZE = 1.3;

const goesOnAt = (pieces: readonly Piece[], index: number): boolean =>
  startsInLowerCase(pieces[index]!.words[0]?.text ?? '') && !endsSentence(pieces[index - 1]?.words.at(-1)?.text ?? '');

/** The first side's entries. One goes on in the next line if it was painted so, or if the text beside it goes on. */
function entriesOf(pieces: readonly Piece[], beside: readonly Piece[]): Piece[][] {
  const entries: Piece[][] = [];
  let index = 0;
  for (const piece of pieces) {
    while (index < beside.length - 1 && beside[index]!.y1 <= piece.y0) index++;
    const last = entries.at(-1)?.at(-1);
    const besideAbove = beside[index - 1]?.order ?? -1;
    const goesOn =
      last &&
      piece.y1 - last.y1 < ENTRY_PITCH * piece.size &&
      (piece.y0 < last.y1 || !(besideAbove > last.order && besideAbove < piece.order) || goesOnAt(beside, index));
    if (goesOn) entries.at(-1)!.push(piece);
    else entries.push([piece]);
  }
  return entries;
}

/** An entry starts the paragraph that is level with it, unless it is a title in larger type. */
const runsInto = (entry: Piece, text: Piece | undefined): boolean =>
  text !== undefined && text.y0 < entry.y1 && entry.size < TITLE_SIZE * text.size;

/** Each entry of the first side, then what stands beside and below it. Undefined when reading by rows does the same. */
export function pairsOf({ first, second }: Sides): Region[] | undefined {
  const beside = second.pieces.toSorted(byTop);
  const entries = entriesOf(first.pieces.toSorted(byTop), beside);
  if (entries.every((entry) => entry.at(-1)!.y0 < entry[0]!.y1)) return undefined;
  let taken = 0;
  const takeAbove = (y: number): Region => {
    const start = taken;
    while (taken < beside.length && beside[taken]!.y1 <= y) taken++;
    return { pieces: beside.slice(start, taken), hangs: false };
  };
  const regions = entries.flatMap((entry) => [
    takeAbove(entry[0]!.y0),
    { pieces: entry, hangs: runsInto(entry[0]!, beside[taken]) },
  ]);
  return [...regions, takeAbove(Infinity)];
}
