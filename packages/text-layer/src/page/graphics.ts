import { heightOf, type PageGeometry, widthOf } from '@pdfx/core/internal';
import { MIXED_COLOR, type Shape } from '../content/canvas.ts';

/** Reported for a fill whose colour varies. */
const MID_GREY = 0x808080;

/** Sorts shapes into a page's rules, fills, images and drawings, but for those that were `read` as part of its text. */
export function addGraphics(
  { rules, fills, images, drawings }: PageGeometry,
  shapes: readonly Shape[],
  read: ReadonlySet<Shape>,
): void {
  for (const shape of shapes) {
    const { x0, y0, x1, y1, kind, color, order } = shape;
    if (shape.markup || read.has(shape)) continue;
    if (kind === 'rule') rules.push({ x0, y0, x1, y1, horizontal: widthOf(shape) >= heightOf(shape) });
    else if (kind === 'fill') fills.push({ x0, y0, x1, y1, color: color === MIXED_COLOR ? MID_GREY : color, order });
    else if (kind === 'image') images.push({ x0, y0, x1, y1, dpi: shape.dpi, order });
    else drawings.push({ x0, y0, x1, y1 });
  }
}
