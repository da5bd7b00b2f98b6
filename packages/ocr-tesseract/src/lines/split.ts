import { centerY, type Rule } from '@pdfx/core';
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
