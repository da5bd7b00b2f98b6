import type { Box } from '@pdfx/core';
import type { Canvas } from '../../content/canvas.ts';
import { type Glyph, RIGHT_TO_LEFT } from '../glyph.ts';

/** Letters that differ only in their dots or their hamza. */
const FAMILIES = ['اأإآ', 'بتثنيىئ', 'جحخ', 'دذ', 'رز', 'سش', 'صض', 'طظ', 'عغ', 'فق', 'هة', 'وؤ'];
/** In glyphs: dots are painted next to their letter, but for its other dots and vowel marks. */
const REACH = 4;
/** In ems: how far dots can stand from the middle of their letter. */
const MAX_DISTANCE = 0.5;

/** The letters with one, two and three dots. */
const DOTTED = { above: ['نخذزضظغف', 'تقة', 'ثش'], below: ['بج', 'ي', ''] };
/** In ems: dots that are drawn lower than this over the baseline are moved into place, and may be on either side. */
const MIN_HEIGHT = 0.3;

/** The letters that a glyph may be the dots of, by a name such as `twodotsbelow` and the side on which its ink is. */
export function lettersWithDots(name: string, { y0, y1 }: Box): string | undefined {
  if (!/dot/i.test(name) || (y1 >= 0 && y0 < MIN_HEIGHT)) return undefined;
  const count = /(three|3).?dot/i.test(name) ? 3 : /(two|2).?dot/i.test(name) ? 2 : 1;
  return DOTTED[y1 < 0 ? 'below' : 'above'][count - 1];
}

interface Fit {
  shape: number;
  text: string;
  distance: number;
}

/** The ways in which dots at `x` can complete a shape. The letters of a ligature share its width, from the right. */
function fitsOf({ glyphs, starts, ends }: Canvas, shape: number, letters: string, x: number): Fit[] {
  const { text, kind, width } = glyphs[shape]!;
  if (kind !== RIGHT_TO_LEFT || width === 0) return [];
  return [...text].flatMap((letter, index) => {
    const dotted = [...(FAMILIES.find((family) => family.includes(letter)) ?? '')].find((each) =>
      letters.includes(each),
    );
    const middle = ends[shape]! - ((index + 0.5) / text.length) * (ends[shape]! - starts[shape]!);
    return dotted
      ? { shape, text: text.slice(0, index) + dotted + text.slice(index + 1), distance: Math.abs(x - middle) }
      : [];
  });
}

/** Calibri and other fonts draw a dotless shape and its dots as two glyphs. Dots that fit no shape stay as they are. */
export function placeDots(canvas: Canvas, at: number, dots: NonNullable<Glyph['dots']>, em: number): void {
  const x = canvas.starts[at]! + dots.offset * em;
  let best: Fit | undefined;
  for (let shape = Math.max(0, at - REACH); shape <= at + REACH && shape < canvas.glyphCount; shape++) {
    for (const fit of fitsOf(canvas, shape, dots.of, x))
      if (fit.distance < (best?.distance ?? MAX_DISTANCE * em)) best = fit;
  }
  if (!best) return;
  canvas.glyphs[best.shape] = { ...canvas.glyphs[best.shape]!, text: best.text };
  canvas.silence(at);
}
