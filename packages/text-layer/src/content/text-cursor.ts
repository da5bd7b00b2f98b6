import type { TextStyle } from '@pdfx/core';
import { IDENTITY, type Matrix } from './matrix.ts';

/** The text matrix, kept so that moving along a line makes no object. */
export class TextCursor {
  /** As `Tm` last set it. */
  matrix: Matrix = IDENTITY;
  /** The start of the line, in the space of `matrix`. */
  lineX = 0;
  lineY = 0;
  /** Where the next glyph goes, in the same space. */
  x = 0;
  y = 0;
  /** Glyphs have been added to the clip since `BT`. */
  clips = false;
  /** The page's styles, by what they look like. */
  readonly styles: Map<string, TextStyle> = new Map();
  lastStyle: TextStyle | undefined = undefined;

  reset(matrix: Matrix): void {
    this.matrix = matrix;
    this.lineX = this.lineY = this.x = this.y = 0;
  }

  newLine(dx: number, dy: number): void {
    this.x = this.lineX += dx;
    this.y = this.lineY += dy;
  }
}
