import { type Box, centerY, heightOf, type Line, spanWith, widthOf } from '@pdfx/core/internal';
import { lineOf } from '../line-parts.ts';
import { isRightToLeft } from '../text/direction.ts';

/** In ems: a smaller dot is a stop or a speck, and a larger one a button or an icon. */
const DIAMETER = { min: 0.2, max: 0.5 };
/** In ems: from the bullet to its text. */
const GAP = { min: 0.3, max: 2 };
/** In ems: how far its middle stands above the baseline. */
const RISE = { min: 0.15, max: 0.5 };
/** In points: the bullet of the largest type that lists are set in. */
const MAX_DIAMETER = 12;
/** One dot is no list, and a page with more than the most is a chart. */
const DOTS = { min: 2, max: 150 };

const isWithin = (value: number, { min, max }: typeof GAP): boolean => value >= min && value <= max;

const isDot = (box: Box): boolean =>
  widthOf(box) < MAX_DIAMETER && Math.abs(widthOf(box) - heightOf(box)) < widthOf(box) / 8;

function withBullet(line: Line, dots: readonly Box[]): Line {
  const { size, baseline, words } = line;
  const level = dots.filter(
    (dot) => isWithin((baseline - centerY(dot)) / size, RISE) && isWithin(widthOf(dot) / size, DIAMETER),
  );
  // Before a line in bold, it is the ornament of a heading.
  if (level.length === 0 || words.every(({ style }) => style.bold)) return line;
  const rightToLeft = isRightToLeft([line]);
  const dot = level.find(({ x0, x1 }) => isWithin((rightToLeft ? x0 - line.x1 : line.x0 - x1) / size, GAP));
  if (!dot) return line;
  const bullet = spanWith(words.at(rightToLeft ? -1 : 0)!, {
    text: '•',
    x0: dot.x0,
    x1: dot.x1,
    spaceAfter: true,
    underlined: false,
  });
  return lineOf(rightToLeft ? [...words, bullet] : [bullet, ...words], line);
}

/** Browsers draw the bullets of a list as shapes. This gives them to their lines as characters. */
export function withDrawnBullets(lines: Line[], drawings: readonly Box[]): Line[] {
  const dots = drawings.filter(isDot);
  return isWithin(dots.length, DOTS) ? lines.map((line) => withBullet(line, dots)) : lines;
}
