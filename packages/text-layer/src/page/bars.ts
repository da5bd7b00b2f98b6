/** A black bar is part of what a page says: "may █ disclose" is not "may disclose". */
import {
  type Box,
  containsCenter,
  growBox,
  heightOf,
  overlapX,
  overlapY,
  type Span,
  widthOf,
} from '@pdfx/core/internal';
import { allowance } from '../allowance.ts';
import type { Shape } from '../content/canvas.ts';
import { repainted } from '../content/styles.ts';
import { BLACK, isDark } from '../visible/color.ts';
import type { Bar, Concealed } from '../visible/concealed.ts';
import { hides } from '../visible/point.ts';
import { ShapeIndex, TESTS_AN_OPERATOR } from '../visible/shape-index.ts';
import { signAt } from './signs.ts';
import { nearestTo, WordIndex } from './word-index.ts';

const BAR = '█';

// In ems of the text beside the bar.
/** A bar is as high as a line of text. A thinner one is a rule. */
const HEIGHT = { least: 0.65, most: 2 };
/** A word this near stands in one sentence with the bar. */
const WORD_GAP = 1;
/** With a word on one side only, a narrower box is a bullet or the key of a chart; with none near, an ornament. */
const MIN_WIDTH = { amongWords: 0.6, besideWord: 1.6, apart: 3 };
/** A bar on lines of its own starts within this of the text above or below it, and is this wide at least. */
const OWN_LINES = { indent: 4, leading: 1.5, width: 8 };
/** What a bar leaves to a space at each end. */
const SPACE = 0.25;

const isBlackBox = (shape: Shape): boolean =>
  shape.kind === 'fill' && !shape.side && isDark(shape.color) && hides(shape);

function amongWords(box: Box, line: readonly Span[]): Bar | undefined {
  const nearest = nearestTo(box, line);
  if (!nearest) return undefined;
  const { size } = nearest.style;
  if (heightOf(box) < HEIGHT.least * size || heightOf(box) > HEIGHT.most * size) return undefined;
  const near = line.filter((word) => overlapX(word, box) > -WORD_GAP * size);
  const before = near.filter((word) => word.x0 < box.x0).map(({ x1 }) => x1 + SPACE * size);
  const after = near.filter((word) => word.x1 > box.x1).map(({ x0 }) => x0 - SPACE * size);
  const sides = Math.sign(before.length) + Math.sign(after.length);
  if (widthOf(box) < [MIN_WIDTH.apart, MIN_WIDTH.besideWord, MIN_WIDTH.amongWords][sides]! * size) return undefined;
  const x0 = Math.max(box.x0, ...before);
  return { ...nearest, x0, x1: Math.max(x0, Math.min(box.x1, ...after)) };
}

/** For a bar with text, or with another such bar, just above or below it. */
function onOwnLines(box: Box, neighbours: readonly Bar[]): Bar | undefined {
  const neighbour = neighbours.find((other) => {
    const { size } = other.style;
    const fits = heightOf(box) >= HEIGHT.least * size && widthOf(box) >= OWN_LINES.width * size;
    return (
      fits && Math.abs(other.x0 - box.x0) <= OWN_LINES.indent * size && overlapY(other, box) > -OWN_LINES.leading * size
    );
  });
  if (!neighbour) return undefined;
  const rise = neighbour.baseline - neighbour.y0;
  return {
    ...neighbour,
    x0: box.x0,
    x1: box.x1,
    y0: box.y0,
    y1: box.y0 + heightOf(neighbour),
    baseline: box.y0 + rise,
  };
}

/** The bars that have no text under them, as when a redaction was properly applied. A box that bears anything is a band. */
function emptyBars(
  shapes: readonly Shape[],
  boxes: readonly Shape[],
  words: WordIndex,
  covered: readonly Box[],
  page: Box,
): Bar[] {
  const index = new ShapeIndex(shapes, page.y1);
  const bars: Bar[] = [];
  for (const box of boxes.toSorted((a, b) => a.y0 - b.y0)) {
    allowance.spendOperators(((covered.length + bars.length) / TESTS_AN_OPERATOR) | 0);
    const around = words.between(box.y0 - heightOf(box) - widthOf(box) / 4, box.y1 + heightOf(box) + widthOf(box) / 4);
    const isOnIt = (other: Box): boolean => containsCenter(box, other);
    const isOver = (other: Shape): boolean =>
      other.order > box.order &&
      !isDark(other.color) &&
      other.kind !== 'rule' &&
      (isOnIt(other) || containsCenter(other, box));
    if (around.some(isOnIt) || covered.some(isOnIt) || index.touching(box).some(isOver)) continue;
    const bar = amongWords(box, words.lineOf(box)) ?? onOwnLines(box, [...around, ...bars]);
    if (bar) bars.push(bar);
  }
  return bars;
}

/** Pieces of one line that lie under one bar, or under bars that touch. */
function joined(bars: readonly Bar[], words: WordIndex): Bar[] {
  const whole: Bar[] = [];
  for (const bar of bars.toSorted((a, b) => Math.round(a.baseline) - Math.round(b.baseline) || a.x0 - b.x0)) {
    const last = whole.at(-1);
    const reach = WORD_GAP * bar.style.size;
    const gap = last && { x0: last.x1, x1: bar.x0, y0: bar.y0, y1: bar.y1 };
    const goesOn = last && gap && overlapY(last, bar) > heightOf(bar) / 2 && overlapX(last, bar) > -reach;
    if (goesOn && !words.lineOf(bar).some((word) => containsCenter(gap, word))) growBox(last, bar);
    else whole.push({ ...bar });
  }
  return whole;
}

/** The words, with a mark for each bar. One that bears a label needs no mark. */
export function markBars(
  spans: Span[],
  shapes: readonly Shape[],
  { bars: barred, covered }: Concealed,
  page: Box,
): Span[] {
  const boxes = shapes.filter(isBlackBox);
  if (boxes.length + barred.length === 0) return spans;
  const words = new WordIndex(spans);
  const bars = joined([...barred, ...emptyBars(shapes, boxes, words, covered, page)], words);
  const marks = bars
    .filter((bar) => !words.lineOf(bar).some((word) => containsCenter(bar, word)))
    .map((bar) => {
      const { style } = bar;
      const isPlain = style.color === BLACK && style.opacity === 1;
      return signAt(BAR, bar, isPlain ? bar : { ...bar, style: repainted(style, style.bold, BLACK, 1) });
    });
  return spans.concat(marks);
}
