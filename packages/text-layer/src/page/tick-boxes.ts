/** Tick boxes that are drawn with lines, and the marks in boxes of any kind. */
import {
  areaOf,
  type Box,
  boundsOf,
  centerX,
  containsCenter,
  heightOf,
  type Span,
  sharedArea,
  spanWith,
  widened,
  widthOf,
} from '@pdfx/core/internal';
import { MIXED_COLOR, type Shape } from '../content/canvas.ts';
import { holdsBox } from '../content/matrix.ts';
import { colorDistance, isDark, looksSame, PAPER } from '../visible/color.ts';
import { ShapeIndex } from '../visible/shape-index.ts';
import { signAt } from './signs.ts';
import { nearestTo, WordIndex } from './word-index.ts';

export const TICKED = '☒';
export const UNTICKED = '☐';
export const EMPTY_BOXES: ReadonlySet<string> = new Set([UNTICKED, '□', '❑', '❏', '◻', '○']);
const TYPED_TICK = /^[Xx×✓✔✕✖✗✘√●•■]$/;

/** The side of a box, in points, and in ems of its label. */
const SIDE = { least: 5, most: 20 };
const SIDE_IN_EMS = { least: 0.5, most: 2 };
/** The longer side over the shorter. */
const MAX_ASPECT = 1.25;
/** In points: lines that come this near meet. */
const SLACK = 1;
/** A mark spans this much of its box's side. One by hand may reach well beyond it. */
const MARK = { least: 0.25, most: 2.5 };
/** In points: the widest border of a box. */
const MAX_RIM = 2;
/** The boxes of one question may be painted together, up to this many, before their insides are. */
const MAX_GROUP = 16;
/** A form shades its boxes no darker than this grey. */
const DARKEST_SHADING = 0xd0;
/** Paint that takes this share of a box is its background. */
const BACKGROUND_SHARE = 0.6;

interface Frame extends Box {
  /** The shapes that draw it. */
  lines: Shape[];
  round: boolean;
}

const isPale = (color: number): boolean =>
  color !== MIXED_COLOR && colorDistance(color, PAPER) <= 255 - DARKEST_SHADING;
const sideOf = (box: Box): number => Math.max(widthOf(box), heightOf(box));

const isSmallSquare = (box: Box): boolean =>
  sideOf(box) >= SIDE.least &&
  sideOf(box) <= SIDE.most &&
  sideOf(box) <= MAX_ASPECT * Math.min(widthOf(box), heightOf(box));

function hasFourSides(lines: readonly Shape[], box: Box): boolean {
  const isAt = (line: Shape, edge: keyof Box): boolean => {
    const isLevel = edge === 'y0' || edge === 'y1';
    return (
      isLevel === widthOf(line) > heightOf(line) &&
      Math.abs(line[edge] - box[edge]) <= SLACK &&
      sideOf(line) > sideOf(box) / 2
    );
  };
  return (['x0', 'y0', 'x1', 'y1'] as const).every((edge) => lines.some((line) => isAt(line, edge)));
}

/** A dark square, with a paler one soon painted on all of it but its rim. */
function isRimmed(shapes: readonly Shape[], index: number): boolean {
  const outer = shapes[index]!;
  if (outer.kind !== 'fill' || !isSmallSquare(outer) || !isDark(outer.color)) return false;
  const fillsIt = (inner: Shape): boolean => holdsBox(outer, inner) && holdsBox(inner, widened(outer, -MAX_RIM));
  return shapes
    .slice(index + 1, index + 1 + MAX_GROUP)
    .some((inner) => inner.kind === 'fill' && isPale(inner.color) && fillsIt(inner));
}

/** The four sides of a box are painted one after another, or as one ring or rim. */
function framesOf(shapes: readonly Shape[]): Frame[] {
  const frames: Frame[] = [];
  const isSide = (shape: Shape | undefined): boolean =>
    shape?.kind === 'rule' && sideOf(shape) <= SIDE.most && sideOf(shape) > SIDE.least / 2;
  for (let i = 0; i < shapes.length; i++) {
    const shape = shapes[i]!;
    if (isRimmed(shapes, i)) frames.push({ ...boundsOf([shape]), lines: [shape], round: false });
    const round = shape.kind === 'drawing' && shape.side;
    if (!round && !(isSide(shape) && isSide(shapes[i + 1]) && isSide(shapes[i + 2]) && isSide(shapes[i + 3]))) continue;
    const lines = shapes.slice(i, i + (round ? 1 : 4));
    const box = boundsOf(lines);
    if (shape.markup || looksSame(shape.color, PAPER) || !isSmallSquare(box) || !(round || hasFourSides(lines, box)))
      continue;
    frames.push({ ...box, lines, round });
    i += lines.length - 1;
  }
  return frames;
}

const isMarkIn = (box: Box, shape: Shape): boolean =>
  (shape.kind !== 'rule' || containsCenter(widened(box, -MAX_RIM), shape)) &&
  !shape.markup &&
  sideOf(shape) >= MARK.least * sideOf(box) &&
  sideOf(shape) <= MARK.most * sideOf(box) &&
  (containsCenter(box, shape) || containsCenter(shape, box));

const isBackgroundOf = (box: Box, shape: Shape): boolean =>
  shape.filled && shape.solid && sharedArea(box, shape) >= BACKGROUND_SHARE * areaOf(box);

/** Whether a box is ticked, and by which shapes. A box that is filled with a colour is the key of a chart. */
function marksIn(box: Box, others: readonly Shape[]): { ticked: boolean; filled: boolean; marks: Shape[] } | undefined {
  const marks = others.filter((shape) => isMarkIn(box, shape));
  const background = marks.findLast((shape) => isBackgroundOf(box, shape));
  const color = background?.color ?? PAPER;
  const standsOut = (shape: Shape): boolean =>
    shape.order > (background?.order ?? -1) && (shape.color === MIXED_COLOR || !looksSame(shape.color, color));
  if (marks.some(standsOut)) return { ticked: true, filled: false, marks };
  if (!isDark(color) && !isPale(color)) return undefined;
  return { ticked: isDark(color), filled: !looksSame(color, PAPER), marks };
}

export interface Ticks {
  spans: Span[];
  /** The shapes that are now read as text. */
  read: Shape[];
}

class TickReader {
  readonly signs: { sign: Span; doubtful: boolean; read: Shape[]; typed: Span[] }[] = [];
  private readonly words: WordIndex;
  private readonly shapes: ShapeIndex;

  constructor(spans: readonly Span[], shapes: readonly Shape[], page: Box) {
    this.words = new WordIndex(spans);
    this.shapes = new ShapeIndex(shapes, page.y1);
  }

  readFrame(frame: Frame): void {
    const outer = widened(frame, SLACK);
    const others = this.shapes.touching(outer).filter((shape) => !frame.lines.includes(shape));
    // The cells of a table or a comb share their lines.
    if (others.some((shape) => shape.kind === 'rule' && !holdsBox(outer, shape))) return;
    const line = this.words.lineOf(frame);
    const typed = line.filter((word) => containsCenter(frame, word) || containsCenter(word, frame));
    const label = nearestTo(
      frame,
      line.filter((word) => !typed.includes(word)),
    );
    const ems = label ? sideOf(frame) / label.style.size : 0;
    if (
      !label ||
      ems < SIDE_IN_EMS.least ||
      ems > SIDE_IN_EMS.most ||
      !typed.every(({ text }) => TYPED_TICK.test(text))
    )
      return;
    const found = marksIn(
      frame,
      others.filter((shape) => !shape.side || !isSmallSquare(shape) || sideOf(shape) < sideOf(frame) - SLACK),
    );
    if (!found) return;
    const sign = signAt(found.ticked || typed.length > 0 ? TICKED : UNTICKED, frame, label);
    this.signs.push({ sign, doubtful: frame.round || found.filled, read: [...frame.lines, ...found.marks], typed });
  }

  /** An empty box of a font, with a cross that is drawn or typed over it. */
  readGlyph(box: Span): void {
    const typed = this.words
      .lineOf(box)
      .filter((word) => TYPED_TICK.test(word.text) && centerX(word) > box.x0 && centerX(word) < box.x1);
    const marks = this.shapes
      .touching(box)
      .filter((shape) => shape.kind === 'drawing' && shape.order > box.order && isMarkIn(box, shape));
    if (typed.length + marks.length > 0)
      this.signs.push({ sign: spanWith(box, { text: TICKED }), doubtful: false, read: marks, typed: [box, ...typed] });
  }
}

/** Puts `☒` or `☐` in the place of each box. */
export function readTickBoxes(spans: Span[], shapes: readonly Shape[], page: Box): Ticks {
  const frames = framesOf(shapes);
  const glyphs = spans.filter(({ text }) => text.length === 1 && EMPTY_BOXES.has(text));
  if (frames.length + glyphs.length === 0) return { spans, read: [] };
  const reader = new TickReader(spans, shapes, page);
  for (const frame of frames) reader.readFrame(frame);
  for (const glyph of glyphs) reader.readGlyph(glyph);
  // Rings and filled squares are bullets and the keys of charts, unless some boxes are chosen and some are not.
  const isChoice = new Set(reader.signs.map(({ sign }) => sign.text)).size > 1;
  const signs = reader.signs.filter(({ doubtful }) => isChoice || !doubtful);
  const replaced = new Set(signs.flatMap(({ typed }) => typed));
  return {
    spans: spans.filter((span) => !replaced.has(span)).concat(signs.map(({ sign }) => sign)),
    read: signs.flatMap(({ read }) => read),
  };
}
