import { centerX, centerY, heightOf, type Rule } from '@pdfx/core/internal';
import { type Blob, cutBlob } from '../image/blobs.ts';
import { rowProfile } from '../image/direction.ts';
import { best } from '../statistics.ts';
import { baselineAt, type InkLine, measureLine } from './measure.ts';

/** In ascents: the narrowest gutter, and how far the baselines on its two sides may differ within one line. */
const MIN_GUTTER = 1;
const MAX_STEP = 0.15;
/** Fewer blobs than this do not show where their baseline is. */
const MIN_BLOBS = 5;

/** Splits a line that has run over a rule, or over a gutter into a column whose lines stand at other heights. */
export function splitAtColumns(line: InkLine, verticalRules: readonly Rule[]): InkLine[] {
  const { blobs, ascent } = line;
  const crossed = verticalRules.filter(
    ({ x0, y0, y1 }) => x0 > line.x0 && x0 < line.x1 && y0 < centerY(line) && y1 > centerY(line),
  );
  let right = blobs[0]!.x1;
  for (let index = 1; index < blobs.length; right = Math.max(right, blobs[index++]!.x1)) {
    const left = blobs[index]!.x0;
    const isRuled = crossed.some((rule) => rule.x0 >= right && rule.x1 <= left);
    const isWide = left - right > MIN_GUTTER * ascent && Math.min(index, blobs.length - index) >= MIN_BLOBS;
    if (!isRuled && !isWide) continue;
    const [before, after] = [measureLine(blobs.slice(0, index)), measureLine(blobs.slice(index))];
    if (isRuled || Math.abs(baselineAt(before, right) - baselineAt(after, left)) > MAX_STEP * ascent) {
      return [before, ...splitAtColumns(after, crossed)];
    }
  }
  return [line];
}

/** Each of two lines has at least this share of their ink, and the row between them at most this share of a peak. */
const MIN_INK_SHARE = 0.2;
const MAX_VALLEY = 0.2;
/** In letter heights: anything lower is one line, with its dots and accents. */
const MIN_STACK_HEIGHT = 2.2;

/** Parts two closely set lines that touching letters have tied into one. */
export function splitStacked(line: InkLine, letter: number): InkLine[] {
  if (heightOf(line) < MIN_STACK_HEIGHT * letter || line.blobs.length < MIN_BLOBS) return [line];
  const profile = rowProfile(line.blobs, 0, centerX(line), line.y0, line.y1);
  const total = profile.reduce((sum, ink) => sum + ink);
  let above = 0;
  const valley = best(profile.keys(), (y) => {
    above += profile[y]!;
    return Math.min(above, total - above) < MIN_INK_SHARE * total ? -Infinity : -profile[y]!;
  });
  if (valley === undefined) return [line];
  const peak = Math.min(Math.max(...profile.subarray(0, valley)), Math.max(...profile.subarray(valley)));
  const cut = line.y0 + valley;
  const crossing = line.blobs.filter((blob) => blob.y0 < cut - letter / 2 && blob.y1 > cut + letter / 2);
  // In one line of large type, most letters cross the middle.
  if (profile[valley]! > MAX_VALLEY * peak || crossing.length > line.blobs.length / 4) return [line];
  const parts = line.blobs.flatMap((blob): Blob[] => (crossing.includes(blob) ? cutBlob(blob, { y: cut }) : [blob]));
  const halves = [parts.filter((blob) => centerY(blob) < cut), parts.filter((blob) => centerY(blob) >= cut)];
  return halves.filter((half) => half.length > 0).map((half) => measureLine(half.sort((a, b) => a.x0 - b.x0)));
}
