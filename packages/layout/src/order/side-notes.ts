import { median, widthOf } from '@pdfx/core/internal';
import { isCaption } from '../labels.ts';
import { leadOf } from '../line-parts.ts';
import { entriesOf, interleave, isOneColumn, passageBeside } from './entries.ts';
import type { Reading } from './gutter.ts';
import { type Passage, passagesOf } from './passages.ts';
import { byTop, type Piece, type Region } from './piece.ts';
import type { Side, Sides } from './sides.ts';

/** A note is at most this share of the text's size, and of its width and its lines. */
const NOTE = { size: 0.92, width: 0.35, lines: 0.6 };
/** A longer note is a side bar, to be read after the text. */
const MAX_NOTE_LINES = 6;

/** A piece has the size of its line, which may be that of the text that it nearly touches. */
const typeSizeOf = ({ words, size }: Piece): number => words[words.length >> 1]?.style.size ?? size;

function inItsOwnSize(piece: Piece): Piece {
  const size = typeSizeOf(piece);
  return piece.line && size !== piece.size ? { ...piece, size, line: { ...piece.line, size } } : piece;
}

const sizeOf = ({ edge }: Side): number => median(edge.map(typeSizeOf));

/** Whether a piece is set as a note beside `text` would be. */
export const isLikeNote = (piece: Piece, text: Piece): boolean =>
  typeSizeOf(piece) <= NOTE.size * typeSizeOf(text) &&
  widthOf(piece) < NOTE.width * widthOf(text) &&
  /\p{L}{2}|\d{4}/u.test(piece.words.map((word) => word.text).join(''));

/** Short notes in small type in either margin, as statutes have. Each is read before the paragraph that it stands beside. */
export function sideNotesOf({ first, second, rightToLeft }: Sides, reading: Reading): Region[] | undefined {
  const [margin, main] = first.x1 - first.x0 < second.x1 - second.x0 ? [first, second] : [second, first];
  if (margin.x1 - margin.x0 > NOTE.width * (main.x1 - main.x0) || margin.edge.length > NOTE.lines * main.edge.length)
    return undefined;
  if (
    sizeOf(margin) > NOTE.size * sizeOf(main) ||
    [main, margin].some(({ pieces }) => pieces.some(({ table }) => table))
  )
    return undefined;
  const text = main.pieces.toSorted(byTop);
  const widest = text.reduce((a, b) => (widthOf(b) > widthOf(a) ? b : a));
  if (!isOneColumn(main)) return undefined;
  const notes = entriesOf(margin.pieces.toSorted(byTop), text, true);
  if (!notes.every((note) => note.length <= MAX_NOTE_LINES && note.some((piece) => isLikeNote(piece, widest))))
    return undefined;
  if (notes.some(([top]) => isCaption(leadOf(top!.line!, rightToLeft)))) return undefined;
  const passages = passagesOf(text, rightToLeft);
  const beside = notes.map((note) => passageBeside(note, passages));
  const isBesideText = (passage: Passage | undefined, index: number): boolean =>
    passage !== undefined && passage.y0 < notes[index]!.at(-1)!.y1 && passage.y1 - passage.y0 > widest.size;
  if (2 * beside.filter(isBesideText).length <= notes.length) return undefined;
  // A margin that can be read as a column loses nothing by it, unless its notes are the titles of paragraphs.
  const titles = beside.filter(
    (passage, index) => passage && Math.abs(passage.y0 - notes[index]![0]!.y0) < widest.size,
  );
  if (reading === 'columns' && (titles.length < 2 || titles.length < notes.length)) return undefined;
  const resized = notes.map((note) => note.map(inItsOwnSize));
  return interleave(
    resized,
    beside.map((passage) => passage?.start ?? text.length),
    text,
    () => false,
  );
}
