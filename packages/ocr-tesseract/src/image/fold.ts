import { best } from '../statistics.ts';
import { CELL, type Grey, histogram, shadeAt } from './grey.ts';
import { shrink } from './pixels.ts';

/** As shares of the width: how far from the middle a fold lies, and how far from it the paper is out of its shadow. */
const OFF_CENTRE = 0.08;
const SHADOW = 0.08;
/** In grey levels: how much darker it is than the paper, over this share of the height. No text fills so much of a column. */
const FOLD = { contrast: 25, height: 0.8 };

/** The column between the two pages of an open book, if the scan is of one. */
export function findFold(image: Grey): number | undefined {
  if (image.width <= image.height) return undefined;
  const { data, width, height } = shrink(image);
  const shadeOf = (x: number): number =>
    shadeAt(histogram(Uint8Array.from({ length: height }, (_, y) => data[y * width + Math.round(x)]!)), FOLD.height);
  const columns = Array.from({ length: 2 * OFF_CENTRE * width }, (_, index) => (0.5 - OFF_CENTRE) * width + index);
  const darkest = best(columns, (x) => -shadeOf(x));
  if (darkest === undefined) return undefined;
  const paper = Math.min(shadeOf(darkest - SHADOW * width), shadeOf(darkest + SHADOW * width));
  return paper - shadeOf(darkest) >= FOLD.contrast ? CELL * darkest : undefined;
}
