/** A look at a few points of a glyph, which needs the page's images but no renderer. */
import { MIXED_COLOR, type Shape } from '../content/canvas.ts';
import { type Layer, paintLayer } from '../scan/picture.ts';
import { greyOf, LEAST_CONTRAST, PAPER } from '../visible/color.ts';
import { HIGH, LOW, MIDDLE, pointOf, reachAt } from '../visible/point.ts';
import type { Doubt } from '../visible/sight.ts';

/** Grey levels. Less contrast than this is left to the renderer, which also sees hues. */
const CLEAR_CONTRAST = 2 * LEAST_CONTRAST;

export type Layers = ReadonlyMap<Shape, Layer>;

/** NaN stands for a grey that is not known. */
function paintGrey(under: number, shape: Shape, layers: Layers, x: number, y: number): number {
  const reach = shape.filled ? reachAt(shape, x, y) : 'outside';
  if (reach === 'outside') return under;
  if (reach === 'edge' || shape.blended) return Number.NaN;
  const below = shape.solid && shape.opacity >= 1 ? 0 : under;
  const layer = layers.get(shape);
  if (layer) return paintLayer(below, layer, x, y);
  return shape.solid && shape.color !== MIXED_COLOR
    ? below + (greyOf(shape.color) - below) * shape.opacity
    : Number.NaN;
}

/** The grey at a point with the text, and without it. */
function greysAt({ run, shapes }: Doubt, layers: Layers, x: number, y: number): [number, number] {
  let bare = greyOf(PAPER);
  let next = 0;
  for (; next < shapes.length && shapes[next]!.order < run.order; next++)
    bare = paintGrey(bare, shapes[next]!, layers, x, y);
  let shown = bare + (greyOf(run.style.color) - bare) * run.style.opacity;
  for (; next < shapes.length; next++) {
    bare = paintGrey(bare, shapes[next]!, layers, x, y);
    shown = paintGrey(shown, shapes[next]!, layers, x, y);
  }
  return [shown, bare];
}

/** The grey that shows in place of a glyph that does not stand out, or that it does, or that points cannot tell. */
export function sampleGlyph(doubt: Doubt, along: number, layers: Layers): number | 'seen' | 'unknown' {
  if (doubt.run.finish !== 'plain') return 'unknown';
  let grey = 0;
  for (const height of [LOW, HIGH, MIDDLE]) {
    const [shown, bare] = greysAt(doubt, layers, ...pointOf(doubt.run, along, height));
    if (Math.abs(shown - bare) > CLEAR_CONTRAST) return 'seen';
    grey = Number.isNaN(grey + shown) ? Number.NaN : shown;
  }
  return Number.isNaN(grey) ? 'unknown' : grey;
}
