import type { Box } from '@pdfx/core';
import { allowance } from '../allowance.ts';
import type { Shape } from '../content/canvas.ts';
import { filledList } from '../lists.ts';

const BANDS = 128;
/** Testing this many boxes takes as long as one operator. */
export const TESTS_AN_OPERATOR = 64;

const NO_BANDS = filledList(BANDS, undefined);

/** Finds the shapes at a place on the page, by horizontal bands. */
export class ShapeIndex {
  private readonly bands: (Shape[] | undefined)[] = NO_BANDS.slice();
  private readonly bandsAPoint: number;
  /** The last strip that was looked at: the runs of one line share it. */
  private readonly strip = { y0: Number.NaN, y1: Number.NaN, shapes: [] as Shape[] };

  constructor(shapes: readonly Shape[], pageHeight: number) {
    this.bandsAPoint = BANDS / pageHeight;
    for (const shape of shapes) {
      const first = this.bandOf(shape.y0);
      const last = this.bandOf(shape.y1);
      allowance.spendOperators((last - first) >> 3);
      for (let band = first; band <= last; band++) {
        this.bands[band] ??= [];
        this.bands[band]!.push(shape);
      }
    }
  }

  /** In paint order. */
  touching({ x0, y0, x1, y1 }: Box): readonly Shape[] {
    const { strip } = this;
    if (y0 !== strip.y0 || y1 !== strip.y1) {
      strip.y0 = y0;
      strip.y1 = y1;
      strip.shapes = this.between(y0, y1);
    }
    const { shapes } = strip;
    if (shapes.length === 0) return shapes;
    allowance.spendOperators((shapes.length / TESTS_AN_OPERATOR) | 0);
    const found: Shape[] = [];
    for (let i = 0; i < shapes.length; i++) if (!(shapes[i]!.x0 > x1 || shapes[i]!.x1 < x0)) found.push(shapes[i]!);
    return found;
  }

  private between(y0: number, y1: number): Shape[] {
    const found: Shape[] = [];
    const first = this.bandOf(y0);
    const last = this.bandOf(y1);
    for (let band = first; band <= last; band++) {
      const shapes = this.bands[band];
      if (!shapes) continue;
      allowance.spendOperators((shapes.length / TESTS_AN_OPERATOR) | 0);
      for (let i = 0; i < shapes.length; i++) {
        const shape = shapes[i]!;
        if (shape.y0 > y1 || shape.y1 < y0) continue;
        if (band === first || this.bandOf(shape.y0) === band) found.push(shape);
      }
    }
    if (first === last || found.length < 2) return found;
    allowance.spendOperators(found.length >> 2);
    return found.sort((a, b) => a.order - b.order);
  }

  private bandOf(y: number): number {
    return Math.min(BANDS - 1, Math.max(0, y * this.bandsAPoint)) | 0;
  }
}
