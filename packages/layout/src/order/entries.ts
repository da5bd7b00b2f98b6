/** What stands in a narrow column of its own, each entry beside the text that it belongs to. */
import { firstIndex, widthOf } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { endsSentence } from '../punctuation.ts';
import type { Passage } from './passages.ts';
import type { Piece, Region } from './piece.ts';
import type { Side } from './sides.ts';

/** In ems: a hanging entry's second line is no further below its first. */
const ENTRY_PITCH = 1.5;
/** Running text has so many lines, and this share of them, that fill this share of its width. */
const FULL_LINES = { count: 3, share: 0.25, width: 0.75 };
/** In ems: the lines of an address are shorter, and may be as even. */
const MIN_MEASURE = 18;

export type Entry = Piece[];

const goesOnAt = (pieces: readonly Piece[], index: number): boolean =>
  startsInLowerCase(pieces[index]!.words[0]?.text ?? '') && !endsSentence(pieces[index - 1]?.words.at(-1)?.text ?? '');

/** An entry goes on in the next line if it was painted so, or if the text beside it goes on. */
export function entriesOf(pieces: readonly Piece[], beside: readonly Piece[], areNotes: boolean): Entry[] {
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
export function interleave(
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

export const passageBeside = ([top]: Entry, passages: readonly Passage[]): Passage | undefined =>
  passages[firstIndex(passages, ({ y1 }) => y1 > top!.y0)];

/** Where a side holds columns of its own, only a title or two run across it. */
export function isOneColumn({ pieces, edge, x0, x1 }: Side): boolean {
  const full = pieces.filter((piece) => widthOf(piece) > FULL_LINES.width * (x1 - x0)).length;
  return x1 - x0 >= MIN_MEASURE * edge[0]!.size && full >= Math.max(FULL_LINES.count, FULL_LINES.share * edge.length);
}
