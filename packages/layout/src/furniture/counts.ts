import type { Line, Span } from '@pdfx/core';
import { lineOf } from '../line-parts.ts';
import { isDigit } from '../text/direction.ts';

/** A bare number at the start of a line. */
export interface Counter {
  line: Line;
  word: Span;
  value: number;
}

/** A column of numbers that count up, from top to bottom. */
export type Count = Counter[];

const NUMBER = /^\d{1,4}$/;
/** Bounds the work on a table of figures. No page has more columns of line numbers. */
const MAX_AWAITING = 8;

/** The columns of numbers that count up, the longest first. `lines` run from top to bottom. */
export function countsOf(lines: readonly Line[]): Count[] {
  const counts: Count[] = [];
  const awaiting = new Map<number, Count[]>();
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const word = line.words[0]!;
    if (!isDigit(word.text.charCodeAt(0)) || !word.spaceAfter || !NUMBER.test(word.text)) continue;
    const value = Number(word.text);
    const open = awaiting.get(value) ?? [];
    const at = open.findLastIndex((count) => Math.abs(count.at(-1)!.word.x1 - word.x1) < line.size);
    const count = at < 0 ? [] : open.splice(at, 1)[0]!;
    if (count.push({ line, word, value }) === 1) counts.push(count);
    awaiting.set(value + 1, [...(awaiting.get(value + 1) ?? []).slice(1 - MAX_AWAITING), count]);
  }
  return counts.sort((a, b) => b.length - a.length);
}

/** The numbers, each as a line. */
export const numbersOf = (count: Count): Line[] => count.map(({ line, word }) => lineOf([word], line));

export function withoutCounts(lines: readonly Line[], counts: readonly Count[]): Line[] {
  const numbered = new Set(counts.flat().map(({ line }) => line));
  return lines.flatMap((line) => {
    if (!numbered.has(line)) return line;
    return line.words.length > 1 ? lineOf(line.words.slice(1), line) : [];
  });
}
