/** What a reader sees of text at one point of the page, as far as the operators tell. */
import { areaOf, type Box, heightOf, widthOf } from '@pdfx/core/internal';
import { MIXED_COLOR, type Run, type Shape } from '../content/canvas.ts';
import { holdsPoint } from '../content/matrix.ts';
import { GLYPH_CLIP, type Reach, reachOf } from '../content/outline.ts';
import { SEE_THROUGH } from '../content/shapes.ts';
import { BLACK, blend, colorDistance, DARKEST_GREY, isDark, isOpaque, looksSame, PAPER } from './color.ts';

/** Why a reader does not see a glyph. `barred` is covered in a way that shows: by a bar, and not by paper or a picture. */
export type Concealment =
  'invisible' | 'same-color' | 'tiny' | 'off-page' | 'clipped' | 'switched-off' | 'covered' | 'barred';

/** Only pixels can tell: the text may match its `backdrop`, or be `veiled` by a cover or a mask, or lie at a cover's `edge`. */
export type Question = 'backdrop' | 'veiled' | 'edge';

/** `scanned`: it is unseen itself, but may be the transcript of an image in the same place. */
export type Verdict = Concealment | Question | 'scanned' | 'seen';

/** How text is painted. */
export type Print = Pick<Run, 'style' | 'order' | 'dx' | 'dy' | 'across' | 'mode' | 'finish'>;

export interface Sheet {
  page: Box;
  /** Images take so much of it that it may be a scan, with a transcript that is invisible or lies under them. */
  isScan: boolean;
}

/** A glyph is judged at three heights on its middle, in ems above the baseline: they span a lower-case letter. */
export const LOW = 0.08;
export const MIDDLE = 0.3;
export const HIGH = 0.52;

const INVISIBLE_OPACITY = 0.02;
/** The mode in which text only clips, and shows whatever is painted through it. */
const CLIP_MODE = 7;
/** Titles are often traced over with outlines. The stem of a letter is less than this wide on each side of its middle, in ems. */
const HALF_STEM = 0.2;
/** As a box, such a stem takes less than this, in square ems. */
const STEM_AREA = 0.25;
/** A bar in a colour other than black is at most this many ems high; more is a panel. A black one leaves this share of the page. */
const BAR = { height: 3, pageShare: 0.5 };
/** When more colours than this may show at a point, they are not followed. */
const MAX_BACKDROPS = 64;
const ALL_LEVELS = 255;

export const isPicture = (shape: Shape): boolean => shape.kind === 'image' && shape.color === MIXED_COLOR;

export const pointOf = ({ across, dx, dy, style }: Print, along: number, height: number): [number, number] => {
  const raised = across - height * style.size;
  return [along * dx - raised * dy, along * dy + raised * dx];
};

/** An upright line that crosses a letter does not hide it. */
export const hides = (shape: Shape): boolean =>
  shape.solid && isOpaque(shape.color, shape.opacity) && (shape.kind !== 'rule' || widthOf(shape) > heightOf(shape));

/** In any blend mode and through any mask, paint of mixed colour changes what is under it by at most this share. */
const alphaOf = ({ blended, opacity }: Shape): number => (blended ? opacity / SEE_THROUGH : opacity);

/** It has gaps or colours that the operators do not tell, and is opaque enough to hide text where it paints. */
export function mayHide(shape: Shape, size: number): boolean {
  if (!shape.filled || shape.kind === 'rule' || (shape.solid && !shape.blended)) return false;
  if (!isPicture(shape) && heightOf(shape) < (HIGH - LOW) * size) return false;
  if (shape.color !== MIXED_COLOR) return isOpaque(shape.color, shape.opacity);
  return isOpaque(BLACK, alphaOf(shape));
}

export const reachAt = (shape: Shape, x: number, y: number, margin = 0): Reach =>
  holdsPoint(shape, x, y) ? reachOf(shape.outline, x, y, margin) : 'outside';

function coverVerdict(cover: Shape, size: number, { page }: Sheet): Concealment {
  const { color } = cover;
  if (color === MIXED_COLOR || looksSame(color, PAPER)) return 'covered';
  const isLow = Math.min(widthOf(cover), heightOf(cover)) <= BAR.height * size;
  return isLow || (isDark(color) && areaOf(cover) < BAR.pageShare * areaOf(page)) ? 'barred' : 'covered';
}

/** For invisible text among the shapes at a point. A box on the scan hides its print, whenever the text is painted. */
function judgeOnScan(shapes: readonly Shape[], size: number, sheet: Sheet): Verdict {
  if (!shapes.some(isPicture)) return 'invisible';
  const top = shapes.findLast((shape) => shape.kind !== 'rule' && hides(shape));
  if (!top || isPicture(top)) return 'scanned';
  const printedOver = !isDark(top.color) && shapes.some((shape) => isPicture(shape) && shape.order > top.order);
  return printedOver ? 'scanned' : coverVerdict(top, size, sheet);
}

/** What some shapes may show at a point: one of `colors`, from which paint of unknown colour may take each channel `slack` levels away. */
interface Backdrop {
  colors: number[];
  slack: number;
}

function backdropAt(shapes: readonly Shape[], x: number, y: number): Backdrop {
  let colors = [PAPER];
  let slack = 0;
  for (const shape of shapes) {
    const reach = shape.filled ? reachAt(shape, x, y) : 'outside';
    if (reach === 'outside') continue;
    if (shape.color === MIXED_COLOR && !shape.tones) {
      slack += ALL_LEVELS * alphaOf(shape);
      continue;
    }
    const isWhole = shape.solid && reach === 'inside';
    if (isWhole) slack = Math.min(slack, ALL_LEVELS) * (1 - shape.opacity);
    const shown = new Set(isWhole ? undefined : colors);
    for (const under of colors)
      for (const color of shape.tones ?? [shape.color]) shown.add(blend(under, color, shape.opacity));
    if (shown.size > MAX_BACKDROPS) slack = ALL_LEVELS;
    else colors = [...shown];
  }
  return { colors, slack };
}

function judgeContrast(print: Print, earlier: readonly Shape[], x: number, y: number, sheet: Sheet): Verdict {
  const { color, opacity, size } = print.style;
  if (print.finish === 'masked') return 'veiled';
  if (print.finish === 'mixed') return 'backdrop';
  const { colors: backdrops, slack } = backdropAt(earlier, x, y);
  if (slack > 0)
    return backdrops.every((under) => opacity * (colorDistance(under, color) - slack) > DARKEST_GREY)
      ? 'seen'
      : 'backdrop';
  const alike = backdrops.filter((backdrop) => looksSame(blend(backdrop, color, opacity), backdrop));
  if (alike.length === 0) return 'seen';
  if (alike.length < backdrops.length || print.finish === 'outlined') return 'backdrop';
  const under = earlier.findLast((shape) => shape.filled && reachAt(shape, x, y) !== 'outside');
  return under && isDark(alike[0]!) ? coverVerdict(under, size, sheet) : 'same-color';
}

export function judgePoint(print: Print, shapes: readonly Shape[], x: number, y: number, sheet: Sheet): Verdict {
  const { opacity, size } = print.style;
  const here = shapes.filter((shape) => holdsPoint(shape, x, y));
  const reachOfCover = (shape: Shape): Reach => reachAt(shape, x, y, isPicture(shape) ? 0 : HALF_STEM * size);
  const later = here.filter(
    (shape) => shape.order >= print.order && (shape.kind === 'rule' || areaOf(shape) >= STEM_AREA * size * size),
  );
  const covers = later.filter((shape) => hides(shape) && reachOfCover(shape) === 'inside');
  if (covers.length > 0)
    return sheet.isScan && covers.every(isPicture) ? 'scanned' : coverVerdict(covers.at(-1)!, size, sheet);
  if (
    print.mode === CLIP_MODE &&
    later.some((shape) => shape.outline === GLYPH_CLIP || shape.outline?.within === GLYPH_CLIP)
  )
    return 'seen';
  if (opacity <= INVISIBLE_OPACITY) {
    const painting = here.filter((shape) => reachAt(shape, x, y) === 'inside');
    return sheet.isScan ? judgeOnScan(painting, size, sheet) : 'invisible';
  }
  const earlier = here.filter((shape) => shape.order < print.order);
  const contrast = judgeContrast(print, earlier, x, y, sheet);
  if (contrast !== 'seen' && contrast !== 'backdrop') return contrast;
  const veils = later.filter((shape) => hides(shape) || mayHide(shape, size)).map(reachOfCover);
  if (veils.includes('inside')) return 'veiled';
  return contrast === 'seen' && veils.includes('edge') ? 'edge' : contrast;
}
