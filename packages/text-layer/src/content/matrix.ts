import type { Box } from '@pdfx/core';

/** Takes (x, y) to (ax + cy + e, bx + dy + f). */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

export const matrix = (a: number, b: number, c: number, d: number, e: number, f: number): Matrix => ({
  a,
  b,
  c,
  d,
  e,
  f,
});

export const IDENTITY: Matrix = matrix(1, 0, 0, 1, 0, 0);

export const matrixFrom = (numbers: readonly number[] | undefined): Matrix =>
  numbers ? matrix(...(numbers as [number, number, number, number, number, number])) : IDENTITY;

/** `first`, then `second`. */
export const multiply = (first: Matrix, { a, b, c, d, e, f }: Matrix): Matrix =>
  matrix(
    first.a * a + first.b * c,
    first.a * b + first.b * d,
    first.c * a + first.d * c,
    first.c * b + first.d * d,
    first.e * a + first.f * c + e,
    first.e * b + first.f * d + f,
  );

export function invert({ a, b, c, d, e, f }: Matrix): Matrix {
  const area = a * d - b * c;
  return matrix(d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area);
}

/** The bounds of a rectangle, given as `[x0, y0, x1, y1]`, once it is transformed. */
export function transformRect(rect: readonly number[], { a, b, c, d, e, f }: Matrix): Box {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = rect;
  return {
    x0: Math.min(a * x0, a * x1) + Math.min(c * y0, c * y1) + e,
    y0: Math.min(b * x0, b * x1) + Math.min(d * y0, d * y1) + f,
    x1: Math.max(a * x0, a * x1) + Math.max(c * y0, c * y1) + e,
    y1: Math.max(b * x0, b * x1) + Math.max(d * y0, d * y1) + f,
  };
}

/** A slope under this leaves a line on its axis. */
const AXIS_SLOPE = 0.01;

/** It keeps a rectangle's sides along the axes. */
export function keepsAxes({ a, b, c, d }: Matrix): boolean {
  const straight = Math.abs(a) + Math.abs(d);
  const across = Math.abs(b) + Math.abs(c);
  return Math.min(straight, across) <= AXIS_SLOPE * Math.max(straight, across);
}

/** Its sides cross when the two share nothing. */
export const intersect = (a: Box, b: Box): Box => ({
  x0: Math.max(a.x0, b.x0),
  y0: Math.max(a.y0, b.y0),
  x1: Math.min(a.x1, b.x1),
  y1: Math.min(a.y1, b.y1),
});

export const holdsPoint = (box: Box, x: number, y: number): boolean =>
  x >= box.x0 && x <= box.x1 && y >= box.y0 && y <= box.y1;

export const holdsBox = (outer: Box, inner: Box): boolean =>
  inner.x0 >= outer.x0 && inner.x1 <= outer.x1 && inner.y0 >= outer.y0 && inner.y1 <= outer.y1;
