/** Terms, labels and notes that stand in a narrow column of their own, each beside the text that it belongs to. */
import { firstIndex, median, widthOf } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { isCaption } from '../labels.ts';
import { leadOf } from '../line-parts.ts';
import { endsSentence } from '../punctuation.ts';
import type { Reading } from './gutter.ts';
import { type Passage, passagesOf } from './passages.ts';
import { byTop, type Piece, type Region } from './piece.ts';
import type { Side, Sides } from './sides.ts';

/** In ems: a hanging entry's second line is no further below its first. */
const ENTRY_PITCH = 1.5;
/** As a share of the size of the text beside it. OCR's estimates of one size differ by less. */
const TITLE_SIZE = 1.3;
/** A note is at most this share of the text's size, and of its width and its lines. */
const NOTE = { size: 0.92, width: 0.35, lines: 0.6 };
/** Running text has so many lines, and this share of them, that fill this share of its width. */
const FULL_LINES = { count: 3, share: 0.25, width: 0.75 };
/** In ems: the lines of an address are shorter, and may be as even. */
const MIN_MEASURE = 18;
/** A longer note is a side bar, to be read after the text. */
const MAX_NOTE_LINES = 6;
/** In ems: an entry that is centred beside its paragraph is no further off its middle. */
const OFF_MIDDLE = 0.4;

type Entry = Piece[];

const goesOnAt = (pieces: readonly Piece[], index: number): boolean =>
  startsInLowerCase(pieces[index]!.words[0]?.text ?? '') && !endsSentence(pieces[index - 1]?.words.at(-1)?.text ?? '');

/** An entry goes on in the next line if it was painted so, or if the text beside it goes on. */
function entriesOf(pieces: readonly Piece[], beside: readonly Piece[], areNotes: boolean): Entry[] {
  const entries: Entry[] = [];
  let index = 0;
  for (const piece of pieces) {
    while (index < beside.length - 1 && beside[index]!.y1 <= piece.y0) index++;
    const last = entries.at(-1)?.at(-1);
    const besideAbove = beside[index - 1]?.order ?? -1;
    const goesOn =
      last &&
      piece.y1 - last.y1 < ENTRY_PITCH * piece.size &&
      (areNotes ||
        piece.y0 < last.y1 ||
        !(besideAbove > last.order && besideAbove < piece.order) ||
        goesOnAt(beside, index));
    if (goesOn) entries.at(-1)!.push(piece);
    else entries.push([piece]);
  }
  return entries;
}

/** Each entry, before the text from its `start` on. */
function interleave(
  entries: readonly Entry[],
  starts: readonly number[],
  text: Piece[],
  hangs: (entry: Entry, start: number) => boolean,
): Region[] {
  const regions: Region[] = [];
  let taken = 0;
  for (const [index, entry] of entries.entries()) {
    const start = Math.max(taken, starts[index]!);
    regions.push(
      { pieces: text.slice(taken, start), hangs: false },
      { pieces: entry, hangs: hangs(entry, start), leads: true },
    );
    taken = start;
  }
  return [...regions, { pieces: text.slice(taken), hangs: false }];
}

const passageBeside = ([top]: Entry, passages: readonly Passage[]): Passage | undefined =>
  passages[firstIndex(passages, ({ y1 }) => y1 > top!.y0)];

/** Where a side holds columns of its own, only a title or two run across it. */
function isOneColumn({ pieces, edge, x0, x1 }: Side): boolean {
  const full = pieces.filter((piece) => widthOf(piece) > FULL_LINES.width * (x1 - x0)).length;
  return x1 - x0 >= MIN_MEASURE * edge[0]!.size && full >= Math.max(FULL_LINES.count, FULL_LINES.share * edge.length);
}

const wraps = (entry: Entry): boolean => entry.at(-1)!.y0 >= entry[0]!.y1;

/** The index of the first piece of the text that is level with the entry, or below it. */
const levelWith = ([top]: Entry, text: readonly Piece[]): number => firstIndex(text, ({ y1 }) => y1 > top!.y0);

/** A table is painted cell by cell. Gives the start of the cell that was painted after an entry, if the entry is centred on it. */
function paintedStart(
  entries: readonly Entry[],
  index: number,
  text: readonly Piece[],
  level: number,
): number | undefined {
  const [top, bottom] = [entries[index]![0]!, entries[index]!.at(-1)!];
  const nextOrder = entries[index + 1]?.[0]?.order;
  let [start, end] = [level, level];
  while (start > 0 && text[start - 1]!.order > bottom.order) start--;
  if (start === level || text[start]!.y0 < (entries[index - 1]?.[0]?.y1 ?? -Infinity)) return undefined;
  // Other text follows the last cell, so its end is not known.
  if (nextOrder === undefined) return index > 0 ? start : undefined;
  while (end < text.length && text[end]!.order < nextOrder) end++;
  return Math.abs(top.y0 + bottom.y1 - text[start]!.y0 - text[end - 1]!.y1) / 2 < top.size ? start : undefined;
}

/**
 * The cells of a table in HTML are centred from top to bottom, unless they are told otherwise. Gives where the text of
 * each entry starts, if more entries stand beside the middle of a sentence than at the top of a longer paragraph.
 */
function centredStarts(entries: readonly Entry[], text: readonly Piece[], rightToLeft: boolean): number[] | undefined {
  const passages = passagesOf(text, rightToLeft);
  let balance = 0;
  const starts = entries.map((entry, index) => {
    const [top, bottom] = [entry[0]!, entry.at(-1)!];
    const level = levelWith(entry, text);
    const painted = paintedStart(entries, index, text, level);
    if (painted !== undefined) {
      balance++;
      return painted;
    }
    const passage = passageBeside(entry, passages);
    if (!passage) return level;
    const [above, below] = [(top.y0 - passage.y0) / top.size, (passage.y1 - bottom.y1) / top.size];
    if (above < OFF_MIDDLE && below > 1) balance--;
    if (above < OFF_MIDDLE || Math.abs(above - below) > 2 * OFF_MIDDLE) return level;
    if (!endsSentence(text[level - 1]?.words.at(rightToLeft ? 0 : -1)?.text ?? '.')) balance++;
    return passage.start;
  });
  return balance > 0 ? starts : undefined;
}

/** Each entry of the first side, then the text that it belongs to. Undefined when reading by rows does the same. */
export function pairsOf({ first, second, rightToLeft }: Sides, reading: Reading): Region[] | undefined {
  if (reading === 'rows' || reading === 'columns') return undefined;
  const text = second.pieces.toSorted(byTop);
  const entries = entriesOf(first.pieces.toSorted(byTop), text, false);
  if (reading === 'labels' && entries.some(wraps)) return undefined;
  const centred = isOneColumn(second) ? centredStarts(entries, text, rightToLeft) : undefined;
  if (!centred && !(reading === 'pairs' && entries.some(wraps))) return undefined;
  // An entry starts the paragraph that is level with it, unless it is a title: larger, or bold and centred on its text.
  return interleave(entries, centred ?? entries.map((entry) => levelWith(entry, text)), text, ([top], start) => {
    const line = text[start];
    if (!line || line.y0 >= top!.y1 || top!.size >= TITLE_SIZE * line.size) return false;
    const isBoldTitle = top!.words[0]?.style.bold && !startsInLowerCase(line.words[0]?.text ?? '');
    return !(centred && reading !== 'labels' && isBoldTitle);
  });
}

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
