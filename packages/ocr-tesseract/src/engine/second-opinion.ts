import { type Grey, WHITE } from '../image/grey.ts';
import { best, clamp } from '../statistics.ts';
import type { EngineWord } from './recogniser.ts';

type ReadStrip = (strip: Grey) => EngineWord[];

/** A word that the small network reads less surely than this goes to the large one, and so does every number. */
const SURE = 92;
/** In pixels: a network writes a space up to this far after and before it sees it. */
const LAG = { after: 16, before: 6 };

const isSure = ({ text, confidence }: EngineWord): boolean => confidence >= SURE && !/\d/.test(text);

/** The whitest place near a space that was written at `x`. */
function gapNear({ data, width, height }: Grey, x: number): number {
  const inkAt = (column: number): number => {
    let ink = 0;
    for (let at = column; at < width * height; at += width) ink += WHITE - data[at]!;
    return ink;
  };
  const columns = Array.from({ length: LAG.after + LAG.before }, (_, index) =>
    clamp(x - LAG.after + index, 2, width - 3),
  );
  return best(columns, (column) => -inkAt(column - 2) - inkAt(column) - inkAt(column + 2))!;
}

function columnsOf({ data, width, height }: Grey, from: number, to: number): Grey {
  const part = new Uint8Array((to - from) * height);
  for (let y = 0; y < height; y++) part.set(data.subarray(y * width + from, y * width + to), y * (to - from));
  return { data: part, width: to - from, height };
}

/** The words between two sure ones, or an end of the line, read again with those as their context. */
function readBetween(
  strip: Grey,
  before: EngineWord | undefined,
  after: EngineWord | undefined,
  read: ReadStrip,
): EngineWord[] {
  const from = before && before.x0 > 0 ? gapNear(strip, before.x0) : 0;
  const to = after && after.x1 < strip.width - LAG.after ? gapNear(strip, after.x1) : strip.width;
  return read(columnsOf(strip, from, Math.max(to, from + 1)))
    .map((word) => ({ ...word, x0: word.x0 + from, x1: word.x1 + from }))
    .filter(({ x0, x1 }) => (x0 + x1) / 2 > (before?.x1 ?? -1) && (x0 + x1) / 2 < (after?.x0 ?? Infinity));
}

/** Reads a line with a small network, and what that is not sure of with a large one. */
export function readInTwoSteps(strip: Grey, small: ReadStrip, large: ReadStrip): EngineWord[] {
  const first = small(strip);
  if (first.length === 0) return large(strip);
  const words: EngineWord[] = [];
  for (let start = 0, end = 0; start < first.length; start = end) {
    if (isSure(first[end]!)) {
      words.push(first[end++]!);
      continue;
    }
    // One sure word between two that are not would be read twice, as the context of each.
    while (end < first.length && !first.slice(end, end + 2).every(isSure)) end++;
    const again = readBetween(strip, first[start - 1], first[end], large);
    words.push(...(again.length > 0 ? again : first.slice(start, end)));
  }
  return words;
}
