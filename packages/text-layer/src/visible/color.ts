import { MIXED_COLOR } from '../content/canvas.ts';

export const BLACK = 0;
export const PAPER = 0xffffff;

/** The most that two colours differ by in any channel, from 0 to 255. */
export const colorDistance = (a: number, b: number): number =>
  Math.max(
    Math.abs((a >> 16) - (b >> 16)),
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)),
    Math.abs((a & 255) - (b & 255)),
  );

export const greyOf = (color: number): number =>
  ((color >> 16) * 77 + ((color >> 8) & 255) * 150 + (color & 255) * 29) >> 8;

/** Process black comes out as a grey of about 45. Colours further apart than this never look the same. */
export const DARKEST_GREY = 56;

export const isDark = (color: number): boolean => color !== MIXED_COLOR && colorDistance(color, BLACK) <= DARKEST_GREY;

/** A reader cannot tell colours apart that are closer than this. A pale watermark is twice as far from the paper. */
export const LEAST_CONTRAST = 13;

export const looksSame = (a: number, b: number): boolean =>
  colorDistance(a, b) <= LEAST_CONTRAST || (isDark(a) && isDark(b));

/** The opacity from which paint hides what is under it. Dark paint leaves print as dark as its background sooner. */
const OPAQUE = { dark: 0.8, other: 0.95 };

export const isOpaque = (color: number, opacity: number): boolean =>
  opacity >= OPAQUE.other || (opacity >= OPAQUE.dark && isDark(color));

/** `top` painted on `bottom`. */
export function blend(bottom: number, top: number, opacity: number): number {
  if (opacity >= 1) return top;
  const channel = (shift: number): number =>
    Math.round(((top >> shift) & 255) * opacity + ((bottom >> shift) & 255) * (1 - opacity)) << shift;
  return channel(16) | channel(8) | channel(0);
}
