import { boundsOf, nthSmallest } from '@pdfx/core/internal';
import { endsSentence } from '../punctuation.ts';
import { type Band, bandsOf } from './corridors.ts';
import type { Piece } from './piece.ts';

/** Roughly a paragraph: enough to tell what a note or a label beside it belongs to. */
export interface Passage {
  /** The index of its first piece. */
  start: number;
  y0: number;
  y1: number;
}

/** Lines that are this much further apart than most are in two paragraphs. */
const SPACED = 1.15;
/** In ems: a line that stops this far from the margin ends its paragraph: after a sentence, and anywhere. */
const SHORT = { finished: 3, unfinished: 8 };

/** `pieces` come from top to bottom. */
export function passagesOf(pieces: readonly Piece[], rightToLeft: boolean): Passage[] {
  const bands = bandsOf(pieces);
  const pitches = bands.slice(1).map((band, above) => band.y1 - bands[above]!.y1);
  const usual = nthSmallest(pitches, pitches.length >> 2) ?? 0;
  const { x0, x1 } = boundsOf(pieces);
  const endsShort = ({ pieces: row, size }: Band): boolean => {
    const last = row.at(rightToLeft ? 0 : -1)!;
    const room = rightToLeft ? last.x0 - x0 : x1 - last.x1;
    const isFinished = endsSentence(last.words.at(rightToLeft ? 0 : -1)?.text ?? '.');
    return room > size * (isFinished ? SHORT.finished : SHORT.unfinished);
  };
  const passages: Passage[] = [];
  let start = 0;
  for (const [index, { y0, y1, pieces: row }] of bands.entries()) {
    if (index === 0 || pitches[index - 1]! > SPACED * usual || endsShort(bands[index - 1]!))
      passages.push({ start, y0, y1 });
    else passages.at(-1)!.y1 = y1;
    start += row.length;
  }
  return passages;
}
