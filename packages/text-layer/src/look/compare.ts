/** A look at the pixels of a glyph, in a region that is rendered with its text and without. */
import type { Box } from '@pdfx/core';
import type { Views } from '../render/views.ts';
import { colorDistance, greyOf, looksSame } from '../visible/color.ts';

/** Of the darkest pixel of a glyph that is drawn alone: the darkness from which a pixel is its ink, and up to which it is not. */
const INK = { least: 0.7, clear: 0.1 };
/** With no pixel this dark, from 0 to 255, the renderer has drawn nothing for the glyph. */
const FAINTEST_GLYPH = 48;
/** A letter can be read when this share of its ink shows. */
const READABLE_SHARE = 0.3;
/** A drawing or a picture shows the letter itself when its ink differs by this much from what is around it. */
const TRACED_CONTRAST = 100;

const colorAt = (rgba: Uint8Array, at: number): number => (rgba[at]! << 16) | (rgba[at + 1]! << 8) | rgba[at + 2]!;

function meanColor(rgba: Uint8Array, pixels: readonly number[]): number {
  const mean = (channel: number): number =>
    Math.round(pixels.reduce((sum, at) => sum + rgba[at + channel]!, 0) / pixels.length);
  return (mean(0) << 16) | (mean(1) << 8) | mean(2);
}

function pixelsIn(box: Box, { region, scale, width, height }: Views): number[] {
  const pixels: number[] = [];
  const right = Math.min(width, Math.ceil((box.x1 - region.x0) * scale));
  const bottom = Math.min(height, Math.ceil((box.y1 - region.y0) * scale));
  for (let y = Math.max(0, Math.floor((box.y0 - region.y0) * scale)); y < bottom; y++)
    for (let x = Math.max(0, Math.floor((box.x0 - region.x0) * scale)); x < right; x++)
      pixels.push(4 * (y * width + x));
  return pixels;
}

/** The colour that shows in place of a glyph that a reader does not see, or that it is seen, or that it has no ink. */
export function compareGlyph(box: Box, views: Views): number | 'seen' | 'unknown' {
  const { shown, bare, letters } = views;
  const pixels = pixelsIn(box, views);
  const darkness = (at: number): number => 255 - greyOf(colorAt(letters, at));
  const darkest = pixels.reduce((most, at) => Math.max(most, darkness(at)), 0);
  if (darkest < FAINTEST_GLYPH) return 'unknown';
  const ink = pixels.filter((at) => darkness(at) >= INK.least * darkest);
  const showing = ink.filter((at) => !looksSame(colorAt(shown, at), colorAt(bare, at)));
  if (showing.length >= READABLE_SHARE * ink.length) return 'seen';
  const around = pixels.filter((at) => darkness(at) <= INK.clear * darkest);
  const color = meanColor(shown, ink);
  return around.length > 0 && colorDistance(color, meanColor(shown, around)) >= TRACED_CONTRAST ? 'seen' : color;
}
