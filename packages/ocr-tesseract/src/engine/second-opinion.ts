import { sum } from '@pdfx/core/internal';
import { type Grey, WHITE } from '../image/grey.ts';
import { best, clamp } from '../statistics.ts';
import type { EngineWord } from './recogniser.ts';

type ReadStrip = (strip: Grey) => EngineWord[];

/** A word that the first network reads less surely than this goes to the second. */
const SURE = 80;
/** In pixels: a network writes a space up to this far after and before it sees it. */
const LAG = { after: 16, before: 6 };
/** In pixels, and less than a letter with its space: two networks write one space this close together. */
const SAME_SPACE = 13;

const isSure = ({ confidence }: EngineWord): boolean => confidence >= SURE;
const meanOf = (words: readonly EngineWord[]): number => sum(words, (word) => word.confidence) / words.length;

/** In pixels: more than any letter takes, and than the margins and a space do. */
const WIDEST = { letter: 22, white: 36 };

/** Our network is silent on what it does not know, such as handwriting or Arabic, and stays sure of the rest. */
function passesOverInk(words: readonly EngineWord[], width: number): boolean {
  const starts = [0, ...words.map(({ x1 }) => x1)];
  return (
    width - starts.at(-1)! > WIDEST.white ||
    words.some(({ text, x1 }, index) => x1 - starts[index]! > WIDEST.letter * text.length + WIDEST.white)
  );
}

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

/** The surer of two readings, chosen anew after each space that both have. */
function surerOf(first: readonly EngineWord[], second: readonly EngineWord[]): EngineWord[] {
  if (second.length === 0) return [...first];
  const sharedSpace = ({ x1 }: EngineWord): number =>
    second.slice(0, -1).findIndex((word) => Math.abs(word.x1 - x1) < SAME_SPACE) + 1;
  const count = first.slice(0, -1).findIndex(sharedSpace) + 1;
  if (count === 0) return [...(meanOf(second) > meanOf(first) ? second : first)];
  const others = sharedSpace(first[count - 1]!);
  return [
    ...surerOf(first.slice(0, count), second.slice(0, others)),
    ...surerOf(first.slice(count), second.slice(others)),
  ];
}

/** Reads a line with one network, and what that is not sure of with another. */
export function readInTwoSteps(strip: Grey, readFirst: ReadStrip, readSecond: ReadStrip): EngineWord[] {
  const first = readFirst(strip);
  if (first.length === 0 || passesOverInk(first, strip.width)) return readSecond(strip);
  const words: EngineWord[] = [];
  for (let start = 0, end = 0; start < first.length; start = end) {
    if (isSure(first[end]!)) {
      words.push(first[end++]!);
      continue;
    }
    // One sure word between two that are not would be read twice, as the context of each.
    while (end < first.length && !first.slice(end, end + 2).every(isSure)) end++;
    words.push(...surerOf(first.slice(start, end), readBetween(strip, first[start - 1], first[end], readSecond)));
  }
  return words;
}
