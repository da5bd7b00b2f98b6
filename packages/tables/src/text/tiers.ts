import { type Box, boundsOf, centerX, type Line } from '@pdfx/core/internal';
import { lineOf } from '@pdfx/layout/internal';
import { between, runsOf } from '../lists.ts';

/** The things on one baseline, from left to right. A row of a table has one tier for each of its lines of text. */
export interface Tier<T extends Line = Line> extends Box {
  items: T[];
  baseline: number;
  size: number;
}

/** Ems. Baselines this close are one, although fonts or OCR set them slightly apart. */
const BASELINE_TOLERANCE = 0.35;
/** Ems above the baseline: the middle of small letters, which no rule between rows passes. */
const MIDDLE = 0.3;

export const middleOf = ({ baseline, size }: Pick<Line, 'baseline' | 'size'>): number => baseline - MIDDLE * size;

export const byBaseline = (a: Line, b: Line): number => a.baseline - b.baseline;

const byLeft = (a: Line, b: Line): number => a.x0 - b.x0;

function toTier(items: Line[]): Tier {
  const { baseline, size } = items[items.length >> 1]!;
  const { x0, y0, x1, y1 } = boundsOf(items);
  return { x0, y0, x1, y1, items: items.length > 1 ? items.sort(byLeft) : items, baseline, size };
}

export const sharesTier = (line: Line, first: Line): boolean =>
  line.baseline - first.baseline <= BASELINE_TOLERANCE * line.size;

/** `lines` are sorted by baseline. */
export const tiersOf = (lines: readonly Line[]): Tier[] => runsOf(lines, sharesTier).map(toTier);

/** The lines, sorted by baseline, that stand between two heights. */
export const linesBetween = (lines: readonly Line[], y0: number, y1: number): Line[] =>
  between(lines, (line) => line.baseline - 1, y0, y1);

/** The words in a box, as lines. */
export function linesIn(lines: readonly Line[], box: Box): Line[] {
  const inside: Line[] = [];
  for (const line of linesBetween(lines, box.y0, box.y1)) {
    if (line.x0 >= box.x0 && line.x1 <= box.x1) inside.push(line);
    else if (line.x1 > box.x0 && line.x0 < box.x1) {
      const words = line.words.filter((word) => centerX(word) >= box.x0 && centerX(word) <= box.x1);
      if (words.length > 0) inside.push(lineOf(words, line));
    }
  }
  return inside;
}

/** The words from left to right, which is enough to tell what kind of text they are. */
export function textOf({ words }: Pick<Line, 'words'>): string {
  let text = words[0]!.text;
  for (let index = 1; index < words.length; index++) {
    text += words[index - 1]!.spaceAfter ? ` ${words[index]!.text}` : words[index]!.text;
  }
  return text;
}
