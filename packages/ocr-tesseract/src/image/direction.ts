import { type Box, boundsOf, centerX, centerY, heightOf, overlapX, overlapY, sum, widthOf } from '@pdfx/core/internal';
import { best } from '../statistics.ts';
import type { Blob } from './blobs.ts';

/** The share of letters whose nearest neighbour is above or below them: most of them, when lines run down the page. */
export function verticalShare(blobs: readonly Blob[], letter: number): number {
  const longSide = (box: Box): number => Math.max(widthOf(box), heightOf(box));
  const letters = blobs
    .filter((blob) => longSide(blob) >= 0.7 * letter && longSide(blob) <= 4 * letter)
    .sort((a, b) => a.y0 - b.y0);
  const gaps = new Float32Array(letters.length).fill(letter);
  const votes = new Int8Array(letters.length);
  for (const [index, blob] of letters.entries()) {
    for (let next = index + 1; next < letters.length && letters[next]!.y0 < blob.y1 + letter; next++) {
      const across = -overlapX(blob, letters[next]!);
      if (across >= letter) continue;
      const down = -overlapY(blob, letters[next]!);
      const gap = Math.max(across, down);
      for (const each of [index, next]) {
        if (gap < gaps[each]!) [gaps[each], votes[each]] = [gap, down > across ? 1 : -1];
      }
    }
  }
  return votes.filter((vote) => vote > 0).length / Math.max(1, votes.filter((vote) => vote !== 0).length);
}

/** Ink by row, seen along lines that fall by `slope` and pass through column `x`. Entry 0 is row `top`. */
export function rowProfile(
  blobs: readonly Blob[],
  slope: number,
  x: number,
  top: number,
  bottom: number,
): Float32Array {
  const profile = new Float32Array(Math.ceil(bottom - top) + 1);
  for (const blob of blobs) {
    const { runs } = blob;
    const shift = Math.round(-slope * (centerX(blob) - x) - top);
    for (let at = 0; at < runs.length; at += 3) profile[runs[at]! + shift]! += runs[at + 2]! - runs[at + 1]!;
  }
  return profile;
}

/** Of `steps` slopes to each side of `around`, the one at which each part's ink gathers into the fewest rows. */
export function sharpestSlope(
  parts: readonly (readonly Blob[])[],
  box: Box,
  around: number,
  step: number,
  steps: number,
): number {
  const margin = Math.ceil((Math.abs(around) + step * steps) * widthOf(box)) + 1;
  // From the middle outwards, so that a tie goes to the smaller correction.
  const slopes = Array.from({ length: 2 * steps + 1 }, (_, n) => around + step * Math.ceil(n / 2) * (n % 2 ? 1 : -1));
  const sharpness = (blobs: readonly Blob[], slope: number): number =>
    rowProfile(blobs, slope, centerX(box), box.y0 - margin, box.y1 + margin).reduce((all, ink) => all + ink * ink, 0);
  return best(slopes, (slope) => sum(parts, (blobs) => sharpness(blobs, slope)))!;
}

/** Fewer letters than this line up by chance. */
const MIN_LETTERS = 12;
/** Enough letters to measure the skew of any page. */
const SAMPLE = 700;

/** The angle, in radians, by which the lines fall to the right; up to about 15 degrees either way. */
export function findSkew(letters: readonly Blob[], page: Box): number {
  if (letters.length < MIN_LETTERS) return 0;
  const stride = Math.ceil(letters.length / SAMPLE);
  const sample = letters.toSorted((a, b) => centerY(a) - centerY(b)).filter((_, index) => index % stride === 0);
  // Each half by itself, or a tilt that lines up one column with the next would pass for the skew.
  const middle = centerX(boundsOf(letters));
  const halves = (blobs: readonly Blob[]): Blob[][] =>
    [true, false].map((left) => blobs.filter((blob) => centerX(blob) < middle === left));
  const rough = sharpestSlope(halves(sample), page, 0, 0.008, 33);
  return Math.atan(sharpestSlope(halves(letters), page, rough, 0.001, 6));
}
