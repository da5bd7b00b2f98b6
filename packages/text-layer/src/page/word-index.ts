import { type Box, firstIndex, heightOf, overlapX, type Span } from '@pdfx/core/internal';
import { allowance } from '../allowance.ts';
import { TESTS_AN_OPERATOR } from '../visible/shape-index.ts';

/** A mark that stands on a line may end above the baseline by this share of its height. */
const MAX_RAISE = 0.4;

/** Finds a page's upright words by their baselines. */
export class WordIndex {
  private readonly sorted: Span[];

  constructor(spans: readonly Span[]) {
    this.sorted = spans.filter(({ style }) => style.angle === 0).sort((a, b) => a.baseline - b.baseline);
  }

  between(least: number, most: number): Span[] {
    const from = (y: number): number => firstIndex(this.sorted, ({ baseline }) => baseline >= y);
    const found = this.sorted.slice(from(least), from(most));
    allowance.spendOperators((found.length / TESTS_AN_OPERATOR) | 0);
    return found;
  }

  /** The words of the line that a box as high as a line stands on. */
  lineOf(box: Box): Span[] {
    return this.between(box.y0 + heightOf(box) / 2, box.y1 + MAX_RAISE * heightOf(box));
  }
}

export const nearestTo = (box: Box, words: readonly Span[]): Span | undefined =>
  words.reduce<Span | undefined>((a, b) => (a && overlapX(a, box) >= overlapX(b, box) ? a : b), undefined);
