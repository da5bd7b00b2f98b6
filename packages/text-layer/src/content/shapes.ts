import { type Box, heightOf, widthOf } from '@pdfx/core/internal';
import { allowance } from '../allowance.ts';
import { isDark } from '../visible/color.ts';
import { MIXED_COLOR, NO_COLOR, type Shape, type ShapeKind } from './canvas.ts';
import type { Outline } from './outline.ts';
import type { Ink, Painter } from './painter.ts';
import { blendingOf, type State } from './state.ts';

/** A shape is kept until the page is done, which takes the memory of several operators. */
const SHAPE_COST = 3;
/** The thickest line, in points; anything thicker is a band. */
export const MAX_RULE_THICKNESS = 3.1;
/** Stands for paint that may hide any part of what lies under it. */
export const SEE_THROUGH = 0.5;
/** In blend modes other than these and `Normal`, paint can come out in any colour. */
const DARKENING = ['Multiply', 'Darken'];

export const isThin = (box: Box): boolean => Math.min(widthOf(box), heightOf(box)) <= MAX_RULE_THICKNESS;

function opacityOf(state: State, alpha: number, color: number): number {
  // Multiplying by black leaves black, whatever lies under it.
  return alpha * state.groupAlpha * (blendingOf(state) === 'Normal' || isDark(color) ? 1 : SEE_THROUGH);
}

function colorOfInk(state: State, ink: Ink): number {
  const blending = blendingOf(state);
  const own = ink === 'fill' ? state.fillColor : ink === 'stroke' ? state.strokeColor : ink;
  if (own === NO_COLOR) return own;
  return own === 'mixed' || (blending !== 'Normal' && !DARKENING.includes(blending)) ? MIXED_COLOR : own;
}

/** Records what the clip leaves of a shape, if anything. */
export function addShape(
  { state, canvas, switchedOff }: Painter,
  kind: ShapeKind,
  box: Box,
  ink: Ink,
  solid: boolean,
  outline: Outline | undefined = state.clipOutline,
): Shape | undefined {
  const { clip } = state;
  const color = colorOfInk(state, ink);
  // Made with fractions, which fixes how V8 lays it out.
  const shape: Shape = {
    x0: 0.5,
    y0: 0.5,
    x1: 0.5,
    y1: 0.5,
    kind,
    color,
    tones: undefined,
    opacity: 0.5,
    blended: blendingOf(state) !== 'Normal',
    // A pattern can have gaps.
    solid: solid && (ink === 'mixed' || color !== MIXED_COLOR),
    outline,
    filled: true,
    side: false,
    markup: false,
    order: canvas.order,
    dpi: 0.5,
    placement: undefined,
  };
  shape.x0 = Math.max(box.x0, clip.x0);
  shape.y0 = Math.max(box.y0, clip.y0);
  shape.x1 = Math.min(box.x1, clip.x1);
  shape.y1 = Math.min(box.y1, clip.y1);
  shape.opacity = opacityOf(state, ink === 'stroke' ? state.strokeAlpha : state.fillAlpha, color);
  shape.dpi = 0;
  if (switchedOff || color === NO_COLOR) return undefined;
  if (!(shape.x0 <= shape.x1 && shape.y0 <= shape.y1 && shape.opacity > 0)) return undefined;
  if (kind === 'fill' && isThin(shape)) shape.kind = 'rule';
  allowance.spendOperators(SHAPE_COST);
  canvas.addShape(shape);
  return shape;
}
