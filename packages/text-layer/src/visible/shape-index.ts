import type { Box } from '@pdfx/core';
import { allowance } from '../allowance.ts';
import type { Shape } from '../content/canvas.ts';

const BANDS = 128;
/** Testing this many boxes takes as long as one operator. */
export const TESTS_AN_OPERATOR = 64;

const NONE: readonly Shape[] = [];

/** Finds the shapes at a place on the page, by horizontal bands. */
export class ShapeIndex {
  private readonly bands: (Shape[] | undefined)[] = new Array(BANDS).fill(undefined);
  private readonly bandsAPoint: number;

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
  touching(box: Box): readonly Shape[] {
    let found: Shape[] | undefined;
    const first = this.bandOf(box.y0);
    const last = this.bandOf(box.y1);
    for (let band = first; band <= last; band++) {
      const shapes = this.bands[band] ?? NONE;
      allowance.spendOperators((shapes.length / TESTS_AN_OPERATOR) | 0);
      for (let i = 0; i < shapes.length; i++) {
        const shape = shapes[i]!;
        if (shape.x0 > box.x1 || shape.x1 < box.x0 || shape.y0 > box.y1 || shape.y1 < box.y0) continue;
        if (band > first && this.bandOf(shape.y0) < band) continue;
        found ??= [];
        found.push(shape);
      }
    }
    if (!found) return NONE;
    return first < last && found.length > 1 ? found.sort((a, b) => a.order - b.order) : found;
  }

  private bandOf(y: number): number {
    return Math.min(BANDS - 1, Math.max(0, y * this.bandsAPoint)) | 0;
  }
}
