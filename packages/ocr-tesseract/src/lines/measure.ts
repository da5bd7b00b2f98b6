import { type Box, boundsOf, centerX, heightOf, overlapX, widthOf } from '@pdfx/core/internal';
import type { Blob } from '../image/blobs.ts';
import { rowProfile, sharpestSlope } from '../image/direction.ts';
import { best, clamp, quantile } from '../statistics.ts';

/** A piece of a line of ink. Everything is in pixels. */
export interface InkLine extends Box {
  /** From left to right. */
  blobs: Blob[];
  /** The row of the baseline at the middle of the line. */
  baseline: number;
  /** How many rows it falls for each column. */
  slope: number;
  /** How far its tall letters rise above the baseline. */
  ascent: number;
  /** How far its tails hang below the baseline. */
  descent: number;
  /** Whether it is short, and stands before a line of text as a label does. */
  hangs?: boolean;
}

export const baselineAt = (line: InkLine, x: number): number => line.baseline + line.slope * (x - centerX(line));

/** In its own heights: a shorter line does not show a slope. */
const MIN_SLOPED_LENGTH = 6;

function slopeOf(blobs: readonly Blob[], box: Box): number {
  if (widthOf(box) < MIN_SLOPED_LENGTH * heightOf(box)) return 0;
  const step = Math.max(2 / widthOf(box), (0.05 * heightOf(box)) / widthOf(box));
  return sharpestSlope([blobs], box, 0, step, 8);
}

/** Both Latin and Arabic letters stand on the row, in the lower part of the line, below which the ink drops most. */
function baselineOf(blobs: readonly Blob[], box: Box, slope: number): number {
  const margin = Math.ceil(Math.abs(slope) * widthOf(box)) + 1;
  const profile = rowProfile(blobs, slope, centerX(box), box.y0 - margin, box.y1 + margin);
  const reach = Math.max(1, Math.round(heightOf(box) / 14));
  const total = profile.reduce((sum, ink) => sum + ink, 0);
  let above = 0;
  const row = best(profile.keys(), (y) => {
    above += profile[y - 1] ?? 0;
    let drop = 0;
    for (let step = 0; step < reach; step++) drop += (profile[y - 1 - step] ?? 0) - (profile[y + step] ?? 0);
    return above < 0.55 * total ? -Infinity : drop;
  })!;
  return box.y0 - margin + row;
}

/** As shares of a line's height: a baseline that is too high for digits, and their zero, greatest width and gap to the foot. */
const DIGITS = { baseline: 0.62, zero: 0.5, width: 1.15, foot: 0.15 };

/** The ink of ٢, ٣ and ٩ is mostly at their top, which passes for a baseline where no letters stand beside them. */
function areTopHeavyDigits(blobs: readonly Blob[], box: Box, baseline: number): boolean {
  const height = heightOf(box);
  if (baseline - box.y0 > DIGITS.baseline * height) return false;
  const tall = blobs.filter((blob) => heightOf(blob) > DIGITS.zero * height);
  const isDigit = (blob: Blob): boolean =>
    box.y1 - blob.y1 < DIGITS.foot * height && widthOf(blob) < DIGITS.width * height;
  return tall.length > 0 && tall.every(isDigit);
}

/** In ascents: the side of a square with less ink than any full stop. */
const SPECK = 0.1;

/** Specks between words are read as punctuation. Those over or under a letter may be its dots. */
export function withoutSpecks(line: InkLine): InkLine {
  const isDirt = (blob: Blob): boolean =>
    blob.area < (SPECK * line.ascent) ** 2 &&
    !line.blobs.some((other) => other !== blob && overlapX(blob, other) >= -1);
  const blobs = line.blobs.filter((blob) => !isDirt(blob));
  return blobs.length > 0 ? { ...line, blobs } : line;
}

export function measureLine(blobs: Blob[]): InkLine {
  const box = boundsOf(blobs);
  const slope = slopeOf(blobs, box);
  const row = baselineOf(blobs, box, slope);
  const line = {
    ...box,
    blobs,
    slope,
    baseline: areTopHeavyDigits(blobs, box, row) ? box.y1 : row,
    ascent: 0,
    descent: 0,
  };
  const rise = (blob: Blob): number => baselineAt(line, centerX(blob)) - blob.y0;
  line.ascent = Math.max(2, quantile(blobs, 0.9, rise, heightOf));
  const deepest = quantile(blobs, 1, (blob) => heightOf(blob) - rise(blob));
  line.descent = clamp(deepest, 0, line.ascent);
  return line;
}
