import type { Rule } from '@pdfx/core';
import { type Blob, connect, findRuns, isLetterSized, letterHeight } from './blobs.ts';
import { findSkew, verticalShare } from './direction.ts';
import { flatten, inkThresholds } from './flatten.ts';
import { type Grey, level, turnLeft, upsideDown } from './grey.ts';
import { invertDarkPanels } from './panels.ts';
import { liftRules } from './rules.ts';

/** A page as dark ink on white, with its lines level. It may still be upside down. */
export interface Sheet {
  image: Grey;
  blobs: Blob[];
  /** The height of a typical letter, in pixels. */
  letter: number;
  rules: Rule[];
  /** Degrees clockwise by which the text stood turned on the page. */
  angle: number;
  /** Radians by which its lines fell besides. */
  skew: number;
}

type Ink = Pick<Sheet, 'image' | 'blobs' | 'letter'>;

function inkOf(image: Grey): Ink {
  const blobs = connect(findRuns(image, inkThresholds(image)));
  return { image, blobs, letter: letterHeight(blobs) };
}

/** In radians: less skew than this moves the end of a line by under a third of its height. */
const MIN_SKEW = 0.004;
const MIN_SIDEWAYS_SHARE = 0.6;

/** Takes over the pixels of `page`. */
export function prepareSheet(page: Grey): Sheet {
  invertDarkPanels(page);
  flatten(page);
  let ink = inkOf(page);
  const isSideways = verticalShare(ink.blobs, ink.letter) > MIN_SIDEWAYS_SHARE;
  if (isSideways) ink = inkOf(turnLeft(page));
  const letters = ink.blobs.filter((blob) => isLetterSized(blob, ink.letter));
  const slant = findSkew(letters, { x0: 0, y0: 0, x1: ink.image.width, y1: ink.image.height });
  const skew = Math.abs(slant) < MIN_SKEW ? 0 : slant;
  if (skew !== 0) ink = inkOf(level(ink.image, skew));
  const rules = liftRules(ink.image, ink.blobs, ink.letter);
  if (rules.length > 0) ink = inkOf(ink.image);
  return { ...ink, rules, angle: isSideways ? 90 : 0, skew };
}

/** The sheet after a half turn. */
export function turnOver({ image, rules, angle, skew }: Sheet): Sheet {
  const { width, height } = image;
  const turned = rules.map(({ x0, y0, x1, y1, horizontal }) => ({
    x0: width - x1,
    y0: height - y1,
    x1: width - x0,
    y1: height - y0,
    horizontal,
  }));
  return { ...inkOf(upsideDown(image)), rules: turned, angle: angle + 180, skew };
}
