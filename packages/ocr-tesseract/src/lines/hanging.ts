import { widthOf } from '@pdfx/core/internal';
import { best } from '../statistics.ts';
import { baselineAt, type InkLine } from './measure.ts';

/** In the ascents of the line beside it: a label's greatest width, and its greatest distance from that line. */
const LABEL = { width: 3.5, gap: 8 };
/** The same for how far its top may be over the baseline, and its foot under it. */
const TOP = { least: 0.55, most: 1.2 };
const FOOT = { level: 0.12, most: 0.45 };
/** A line of so many blobs shows its own baseline and size. */
const MIN_BLOBS = 8;

function hangsBefore(piece: InkLine, line: InkLine): boolean {
  const { ascent, x0, blobs } = line;
  if (blobs.length < MIN_BLOBS || piece.x1 > x0 || x0 - piece.x1 > LABEL.gap * ascent) return false;
  const [top, foot] = [(baselineAt(line, x0) - piece.y0) / ascent, (piece.y1 - baselineAt(line, x0)) / ascent];
  return (
    widthOf(piece) < LABEL.width * ascent && top > TOP.least && top < TOP.most && foot > -FOOT.level && foot < FOOT.most
  );
}

/** A label alone shows neither its size nor its baseline, so "c." is read as "C." and "g." as "8.". Its text shows both. */
export function alignHanging(piece: InkLine, _: number, lines: readonly InkLine[]): InkLine {
  if (piece.blobs.length >= MIN_BLOBS) return piece;
  const text = best(lines, (line) => (hangsBefore(piece, line) ? -line.x0 : -Infinity));
  if (!text) return piece;
  const hasTail = piece.y1 - baselineAt(text, text.x0) > FOOT.level * text.ascent;
  const baseline = hasTail ? baselineAt(text, text.x0) : piece.y1;
  return { ...piece, baseline, slope: 0, ascent: text.ascent, descent: piece.y1 - baseline, hangs: true };
}
