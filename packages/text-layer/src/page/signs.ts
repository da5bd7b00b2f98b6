import type { Box, Span } from '@pdfx/core';

/** A word for something that is drawn and not written, in the style and on the line of the text beside it. */
export const signAt = (
  text: string,
  { x0, x1 }: Pick<Box, 'x0' | 'x1'>,
  { y0, y1, baseline, style, order }: Pick<Span, 'y0' | 'y1' | 'baseline' | 'style' | 'order'>,
): Span => ({
  x0,
  y0,
  x1,
  y1,
  text,
  baseline,
  style,
  order,
  spaceAfter: true,
  visual: true,
  struck: false,
  underlined: false,
  confidence: 100,
  tag: undefined,
});
