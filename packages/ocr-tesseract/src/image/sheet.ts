import type { Box, PageImage, Rule } from '@pdfx/core';
import { liftBars } from './bars.ts';
import { type Blob, connect, isLetterSized, letterHeight } from './blobs.ts';
import { liftDashes } from './dashes.ts';
import { findSkew, verticalShare } from './direction.ts';
import { flatten, inkThresholds } from './flatten.ts';
import { findFold } from './fold.ts';
import { type Grey, turnLeft, upsideDown } from './grey.ts';
import { withoutHalftone } from './halftone.ts';
import { invertDarkPanels } from './panels.ts';
import { findRuns, level, type Runs } from './pixels.ts';
import { liftRules } from './rules.ts';

/** A page as dark ink on white, with its lines level. It may still be upside down. */
export interface Sheet {
  image: Grey;
  blobs: Blob[];
  /** The height of a typical letter, in pixels. */
  letter: number;
  rules: Rule[];
  /** Black boxes, in pixels of the page as it was given. */
  bars: Box[];
  /** The column between two facing pages. */
  fold: number | undefined;
  /** Degrees clockwise by which the text stood turned on the page. */
  angle: number;
  /** Radians by which its lines fell besides. */
  skew: number;
}

type Ink = Pick<Sheet, 'image' | 'blobs' | 'letter'> & { thresholds: Grey };

function inkOf(image: Grey, dpi: number, thresholds: Grey = inkThresholds(image)): Ink {
  const blobs = withoutHalftone(connect(findRuns(image, thresholds)), dpi);
  return { image, thresholds, blobs, letter: letterHeight(blobs) };
}

/** In radians: less skew than this moves the end of a line by under a third of its height. */
const MIN_SKEW = 0.004;
const MIN_SIDEWAYS_SHARE = 0.6;

/** Takes over the pixels of `page`. */
export function prepareSheet(page: PageImage): Sheet {
  const { dpi } = page;
  const fold = findFold(page);
  const bars = liftBars(page, dpi);
  invertDarkPanels(page);
  flatten(page);
  let ink = inkOf(page, dpi);
  const isSideways = verticalShare(ink.blobs, ink.letter) > MIN_SIDEWAYS_SHARE;
  if (isSideways) ink = inkOf(turnLeft(page), dpi);
  const letters = ink.blobs.filter((blob) => isLetterSized(blob, ink.letter));
  const slant = findSkew(letters, { x0: 0, y0: 0, x1: ink.image.width, y1: ink.image.height });
  const skew = Math.abs(slant) < MIN_SKEW ? 0 : slant;
  if (skew !== 0) ink = inkOf(level(ink.image, skew), dpi);
  const rules = liftRules(ink.image, ink.blobs, ink.letter);
  if (rules.length > 0) ink = inkOf(ink.image, dpi, ink.thresholds);
  const dashed = liftDashes(ink.blobs, ink.letter);
  return {
    ...ink,
    bars,
    fold: isSideways ? undefined : fold,
    blobs: dashed.blobs,
    rules: [...rules, ...dashed.rules],
    angle: isSideways ? 90 : 0,
    skew,
  };
}

/** The sheet after a half turn. */
export function turnOver(sheet: Sheet): Sheet {
  const { width, height } = sheet.image;
  const turn = <Shape extends Box>(shape: Shape): Shape => ({
    ...shape,
    x0: width - shape.x1,
    y0: height - shape.y1,
    x1: width - shape.x0,
    y1: height - shape.y0,
  });
  const turnRuns = (runs: Runs): Runs => {
    const turned: Runs = [];
    for (let at = runs.length - 3; at >= 0; at -= 3) {
      turned.push(height - 1 - runs[at]!, width - runs[at + 2]!, width - runs[at + 1]!);
    }
    return turned;
  };
  return {
    ...sheet,
    image: upsideDown(sheet.image),
    blobs: sheet.blobs.map((blob) => ({ ...turn(blob), runs: turnRuns(blob.runs) })),
    rules: sheet.rules.map(turn),
    fold: sheet.fold && width - sheet.fold,
    angle: sheet.angle + 180,
  };
}
