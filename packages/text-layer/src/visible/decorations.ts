import { type Box, heightOf, widthOf } from '@pdfx/core/internal';
import { allowance } from '../allowance.ts';
import {
  type Canvas,
  MIXED_COLOR,
  placeBox,
  type Run,
  type Shape,
  STRUCK,
  UNDERLINED,
  WITHHELD,
} from '../content/canvas.ts';
import { looksSame, PAPER } from './color.ts';
import type { RunIndex } from './run-index.ts';
import { ShapeIndex, TESTS_AN_OPERATOR } from './shape-index.ts';

// In ems of the text.
/** Where the middle of a line lies above the baseline. Arabic fonts strike lowest. */
const STRIKE = { least: 0.1, most: 0.52 };
const UNDERLINE = { least: -0.27, most: 0.02 };
const MAX_THICKNESS = 0.3;
/** A wave takes more room than a straight line. */
const MAX_WAVE_HEIGHT = 0.5;
/** The width of the narrowest letter. */
const MIN_LENGTH = 0.22;
/** How far a line may pass the ends of its text. A border passes them by the padding of its cell. */
const MAX_OVERHANG = 0.35;
/** A line through a phrase at least this long may also cross the tab before or after it. */
const PHRASE = 4;
const MAX_PHRASE_OVERHANG = 4;
/** A denominator's baseline is nearer than this to the bar; the next line of a paragraph is further. */
const DENOMINATOR_DROP = 0.8;
/** The share of a line's length that has text along it. */
const MIN_TEXT_SHARE = 0.55;
/** A line by hand is this many times as long as high. The bar of a drawn Ł or Ø is steeper. */
const MIN_PEN_ASPECT = 8;

/** A rule as a run sees it. */
interface Stroke {
  from: number;
  to: number;
  across: number;
  thickness: number;
}

/** Chromium draws a wavy line as a band that it fills with a pattern. */
const isPatternBand = ({ kind, color, side }: Shape): boolean => kind === 'fill' && color === MIXED_COLOR && !side;

/** A rule on its own, or a thin line that is wavy or drawn by hand. */
function isPenLine(shape: Shape): boolean {
  if (shape.markup) return false;
  if (shape.kind === 'rule') return !shape.side;
  if (isPatternBand(shape)) return widthOf(shape) > heightOf(shape);
  return shape.kind === 'drawing' && !shape.filled && widthOf(shape) >= MIN_PEN_ASPECT * heightOf(shape);
}

function strokeOf({ x0, y0, x1, y1 }: Box, { dx, dy }: Run): Stroke {
  const start = x0 * dx + y0 * dy;
  const end = x1 * dx + y1 * dy;
  const top = y0 * dx - x0 * dy;
  const bottom = y1 * dx - x1 * dy;
  return {
    from: Math.min(start, end),
    to: Math.max(start, end),
    across: (top + bottom) / 2,
    thickness: Math.abs(bottom - top),
  };
}

function decorationOf(shape: Shape, stroke: Stroke, { across, style, order }: Run): number {
  const { thickness, from, to } = stroke;
  const isBand = isPatternBand(shape);
  // A band that lies behind the text is a highlight.
  if (isBand && shape.order < order) return 0;
  if (thickness > (isBand ? MAX_WAVE_HEIGHT : MAX_THICKNESS) * style.size || to - from < MIN_LENGTH * style.size)
    return 0;
  if (shape.color !== MIXED_COLOR && looksSame(shape.color, PAPER) && !looksSame(style.color, PAPER)) return 0;
  const height = (across - stroke.across) / style.size;
  if (height >= STRIKE.least && height <= STRIKE.most) return STRUCK;
  return height >= UNDERLINE.least && height <= UNDERLINE.most ? UNDERLINED : 0;
}

/** A rule, and the text that it runs through or under. */
interface Candidate {
  stroke: Stroke;
  size: number;
  glyphs: number[];
}

function findCandidates(canvas: Canvas, lines: ShapeIndex): Map<number, Map<Shape, Candidate>> {
  const found = new Map([STRUCK, UNDERLINED].map((flag) => [flag, new Map<Shape, Candidate>()]));
  const reach = { x0: 0.5, y0: 0.5, x1: 0.5, y1: 0.5 };
  for (const run of canvas.runs) {
    const { size } = run.style;
    if (run.dx !== 0 && run.dy !== 0) continue;
    placeBox(reach, run, run.from, run.to, STRIKE.most * size, -UNDERLINE.least * size);
    const touching = lines.touching(reach);
    for (let i = 0; i < touching.length; i++) {
      const shape = touching[i]!;
      const stroke = strokeOf(shape, run);
      const candidates = found.get(decorationOf(shape, stroke, run));
      if (!candidates) continue;
      const candidate = candidates.get(shape) ?? { stroke, size, glyphs: [] };
      candidates.set(shape, candidate);
      addGlyphsAlong(candidate, canvas, run);
    }
  }
  return found;
}

function addGlyphsAlong({ stroke, glyphs }: Candidate, { starts, ends, flags }: Canvas, { first, end }: Run): void {
  const before = glyphs.length;
  for (let i = first; i < end; i++) {
    const middle = (starts[i]! + ends[i]!) / 2;
    if (middle >= stroke.from && middle <= stroke.to && (flags[i]! & WITHHELD) === 0) glyphs.push(i);
  }
  allowance.spendOperators(((end - first) / TESTS_AN_OPERATOR + (glyphs.length - before) / 4) | 0);
}

/** A decoration starts and ends with its text. Borders, grid lines and blanks to fill in do not. */
function fitsText({ starts, ends }: Canvas, { stroke, size, glyphs }: Candidate, flag: number): boolean {
  let from = Infinity;
  let to = -Infinity;
  let length = 0;
  for (const i of glyphs) {
    from = Math.min(from, starts[i]!);
    to = Math.max(to, ends[i]!);
    length += ends[i]! - starts[i]!;
  }
  const overhangs = [from - stroke.from, stroke.to - to];
  const most = flag === STRUCK && length >= PHRASE * size ? MAX_PHRASE_OVERHANG : MAX_OVERHANG;
  if (Math.min(...overhangs) > MAX_OVERHANG * size || Math.max(...overhangs) > most * size) return false;
  return length >= MIN_TEXT_SHARE * (stroke.to - stroke.from);
}

function hasDenominator(baselines: RunIndex, { stroke, size }: Candidate): boolean {
  const slack = MAX_OVERHANG * size;
  return baselines.between(stroke.across, stroke.across + size).some(({ across, from, to, style }) => {
    const drop = (across - stroke.across) / style.size;
    return (
      drop > STRIKE.most && drop < DENOMINATOR_DROP && from > stroke.from - slack && to < stroke.to + slack && from < to
    );
  });
}

/** Flags glyphs as `STRUCK` or `UNDERLINED`. Gives the rules that strike, which are then no rules of a table. */
export function markDecorations(canvas: Canvas, page: Box, baselines: RunIndex): Set<Shape> {
  const strikes = new Set<Shape>();
  const lines = canvas.shapes.filter(isPenLine);
  if (lines.length === 0) return strikes;
  for (const [flag, candidates] of findCandidates(canvas, new ShapeIndex(lines, page.y1))) {
    for (const [shape, candidate] of candidates) {
      if (!fitsText(canvas, candidate, flag) || (flag === UNDERLINED && hasDenominator(baselines, candidate))) continue;
      for (const i of candidate.glyphs) canvas.flags[i]! |= flag;
      if (flag === STRUCK) strikes.add(shape);
    }
  }
  return strikes;
}

/** Flags the glyphs whose middles lie in a box that an annotation marks. */
export function markWithin({ runs, starts, ends, flags }: Canvas, box: Box, flag: number): void {
  allowance.spendOperators((runs.length / TESTS_AN_OPERATOR) | 0);
  for (const run of runs) {
    const { from, to, across, thickness } = strokeOf(box, run);
    if (Math.abs(run.across - ((STRIKE.least + STRIKE.most) / 2) * run.style.size - across) > thickness / 2) continue;
    allowance.spendOperators(((run.end - run.first) / TESTS_AN_OPERATOR) | 0);
    for (let i = run.first; i < run.end; i++) {
      const middle = (starts[i]! + ends[i]!) / 2;
      if (middle >= from && middle <= to) flags[i]! |= flag;
    }
  }
}
