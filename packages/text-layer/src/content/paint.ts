import { areaOf, type Box, boundsOf, heightOf, widthOf } from '@pdfx/core/internal';
import { attempt } from '../allowance.ts';
import { dictAt } from '../pdfjs/objects.ts';
import { holdsBox, intersect } from './matrix.ts';
import type { FillRule, Subpath } from './outline.ts';
import type { Operators, Painter } from './painter.ts';
import type { Path } from './path.ts';
import { paintTiles, tilingOf } from './patterns.ts';
import { applyGradient } from './shadings.ts';
import { addShape, isThin, MAX_RULE_THICKNESS } from './shapes.ts';

/** A shape that fills this share of its bounds is a box, perhaps with round corners. A circle fills 0.79. */
const BOX_SHARE = 0.9;
/** A border with mitred ends fills less of its bounds; a thin shape is a line when it is this many times as long as thick. */
const LINE_ASPECT = 4;
/** A line of no width is drawn one device pixel wide; this is that, in points. */
const HAIRLINE = 0.25;
/** Shorter straight pieces of a curved outline are no rules, in points. */
const MIN_SIDE = 12;
/** The points of a rectangle with round corners, each of which a browser draws as four curves. */
const MAX_BOX_POINTS = 48;
/** A circle fills 0.79 of its bounds, and 0.71 as chords. */
const RING_SHARE = 0.68;
/** Those of a border with two pointed ends. */
const MAX_LINE_POINTS = 7;

const isLine = (box: Box): boolean =>
  isThin(box) && Math.max(widthOf(box), heightOf(box)) >= LINE_ASPECT * Math.min(widthOf(box), heightOf(box));

function isBox(path: Path, subpath: Subpath): boolean {
  const points = subpath.end - subpath.first;
  if (points < 3 || points > MAX_BOX_POINTS) return false;
  if (points <= MAX_LINE_POINTS && isLine(subpath)) return true;
  return points > 3 && Math.abs(path.signedArea(subpath)) >= BOX_SHARE * areaOf(subpath);
}

const largestOf = (subpaths: readonly Subpath[]): Subpath => subpaths.reduce((a, b) => (areaOf(b) > areaOf(a) ? b : a));

function cutsHole(path: Path, outer: Subpath, inner: Subpath, rule: FillRule): boolean {
  return (
    outer !== inner &&
    holdsBox(outer, inner) &&
    (rule === 'evenodd' || path.signedArea(outer) * path.signedArea(inner) < 0)
  );
}

/** Browsers paint a border as a box with a hole. */
function fillFrame(painter: Painter, outer: Box, { x0, y0, x1, y1 }: Box): void {
  const sides = [
    { x0: outer.x0, y0: outer.y0, x1: outer.x1, y1: y0 },
    { x0: outer.x0, y0: y1, x1: outer.x1, y1: outer.y1 },
    { x0: outer.x0, y0: outer.y0, x1: x0, y1: outer.y1 },
    { x0: x1, y0: outer.y0, x1: outer.x1, y1: outer.y1 },
  ];
  for (const side of sides) {
    const shape = areaOf(side) > 0 && addShape(painter, 'fill', side, 'fill', true);
    if (shape) shape.side = true;
  }
}

function fillShapes(painter: Painter, rule: FillRule): void {
  const { path, state } = painter;
  if (path.subpaths.length === 1 && isBox(path, path.subpaths[0]!)) {
    addShape(painter, 'fill', path.subpaths[0]!, 'fill', true);
    return;
  }
  const subpaths = path.subpaths.filter(({ first, end }) => end - first > 2);
  if (subpaths.length === 0) return;
  if (!subpaths.every((subpath) => isBox(path, subpath))) {
    addShape(painter, 'drawing', boundsOf(subpaths), 'fill', true, path.outline(rule, state.clipOutline));
    return;
  }
  const largest = largestOf(subpaths);
  const holes = subpaths.filter(
    (inner, i) => cutsHole(path, largest, inner, rule) || (i > 0 && cutsHole(path, subpaths[i - 1]!, inner, rule)),
  );
  if (holes.length === 1 && subpaths.length === 2) {
    fillFrame(painter, largest, holes[0]!);
    return;
  }
  const outline = holes.length === 0 ? state.clipOutline : path.outline(rule, state.clipOutline);
  for (const box of subpaths) addShape(painter, 'fill', box, 'fill', true, outline);
}

function fill(painter: Painter, rule: FillRule): void {
  const { fillPattern } = painter.state;
  if (!fillPattern) {
    fillShapes(painter, rule);
    return;
  }
  const { shapes } = painter.canvas;
  const before = shapes.length;
  const tiling = tilingOf(painter, boundsOf(painter.path.subpaths));
  if (!tiling || tiling.isWallpaper) fillShapes(painter, rule);
  if (tiling) paintTiles(painter, tiling);
  else applyGradient(painter, fillPattern.entry, shapes.slice(before));
}

function strokeSegment(painter: Painter, i: number, half: number, side: boolean): void {
  const { xs, ys } = painter.path;
  const x0 = Math.min(xs[i - 1]!, xs[i]!);
  const x1 = Math.max(xs[i - 1]!, xs[i]!);
  const y0 = Math.min(ys[i - 1]!, ys[i]!);
  const y1 = Math.max(ys[i - 1]!, ys[i]!);
  if (x0 === x1 && y0 === y1) return;
  const cap = painter.state.capped && 2 * half > MAX_RULE_THICKNESS ? half : 0;
  const [across, down] = x1 - x0 >= y1 - y0 ? [cap, half] : [half, cap];
  const box = { x0: x0 - across, y0: y0 - down, x1: x1 + across, y1: y1 + down };
  const shape = addShape(painter, 'fill', box, 'stroke', !painter.state.dashed);
  if (shape) shape.side = side;
}

/** A circle, or a box with round corners, whose straight sides are too short to be rules. */
const isSmallRing = (path: Path, subpath: Subpath): boolean =>
  Math.max(widthOf(subpath), heightOf(subpath)) <= 2 * MIN_SIDE &&
  !isThin(subpath) &&
  Math.abs(path.signedArea(subpath)) >= RING_SHARE * areaOf(subpath);

function strokeFigures(painter: Painter, figures: readonly Subpath[], half: number): void {
  const { path, state } = painter;
  const { x0, y0, x1, y1 } = boundsOf(figures);
  const box = { x0: x0 - half, y0: y0 - half, x1: x1 + half, y1: y1 + half };
  const isBroad = 2 * half > MAX_RULE_THICKNESS;
  const outline = isBroad ? path.outline(half, state.clipOutline, figures) : undefined;
  const shape = addShape(painter, 'drawing', box, 'stroke', isBroad && !state.dashed, outline);
  if (!shape) return;
  shape.filled = isBroad;
  shape.side = figures.length === 1 && isSmallRing(path, figures[0]!);
}

function stroke(painter: Painter): void {
  const { path } = painter;
  const { ctm, lineWidth } = painter.state;
  const half = Math.max(HAIRLINE, lineWidth * Math.sqrt(Math.abs(ctm.a * ctm.d - ctm.b * ctm.c))) / 2;
  const figures: Subpath[] = [];
  for (const subpath of path.subpaths) {
    let axial = true;
    for (let i = subpath.first + 1; i < subpath.end && axial; i++) axial = path.isAxial(i);
    if (!axial && (isThin(subpath) || !isBox(path, subpath) || isSmallRing(path, subpath))) {
      figures.push(subpath);
      continue;
    }
    for (let i = subpath.first + 1; i < subpath.end; i++) {
      const long = Math.abs(path.xs[i]! - path.xs[i - 1]!) + Math.abs(path.ys[i]! - path.ys[i - 1]!) >= MIN_SIDE;
      if (axial || (long && path.isAxial(i))) strokeSegment(painter, i, half, !isLine(subpath));
    }
  }
  if (figures.length > 0) strokeFigures(painter, figures, half);
}

function endPath({ path, state }: Painter): void {
  const { subpaths } = path;
  if (path.clips && subpaths.length > 0) {
    const bounds = subpaths.length === 1 ? subpaths[0]! : boundsOf(subpaths);
    if (!holdsBox(bounds, state.clip)) state.clip = intersect(state.clip, bounds);
    if (subpaths.length > 1 || !isBox(path, subpaths[0]!))
      state.clipOutline = path.outline(path.clips, state.clipOutline);
  }
  path.clear();
}

function painting(...steps: ((painter: Painter) => void)[]): Operators[string] {
  return (painter) => {
    for (let i = 0; i < steps.length; i++) steps[i]!(painter);
    endPath(painter);
  };
}

const close = ({ path }: Painter): void => path.close();
const fillNonZero = (painter: Painter): void => fill(painter, 'nonzero');
const fillEvenOdd = (painter: Painter): void => fill(painter, 'evenodd');

const clipping =
  (rule: FillRule): Operators[string] =>
  ({ path }) => {
    path.clips = rule;
  };

/** One control point of `v` and `y` lies on an end, so the other stands for both. */
const shortCurve: Operators[string] = ({ path, state }, operands) =>
  path.curveTo(state.ctm, operands.number(4), operands.number(3), operands.number(2), operands.number(1));

export const PATH_OPERATORS: Operators = {
  m: ({ path, state }, operands) => path.moveTo(state.ctm, operands.number(2), operands.number(1)),
  l: ({ path, state }, operands) => path.lineTo(state.ctm, operands.number(2), operands.number(1)),
  c({ path, state }, operands) {
    const cx = (operands.number(6) + operands.number(4)) / 2;
    const cy = (operands.number(5) + operands.number(3)) / 2;
    path.curveTo(state.ctm, cx, cy, operands.number(2), operands.number(1));
  },
  v: shortCurve,
  y: shortCurve,
  h: close,
  re: ({ path, state }, operands) =>
    path.rectangle(state.ctm, operands.number(4), operands.number(3), operands.number(2), operands.number(1)),
  W: clipping('nonzero'),
  'W*': clipping('evenodd'),
  n: endPath,
  f: painting(fillNonZero),
  F: painting(fillNonZero),
  'f*': painting(fillEvenOdd),
  S: painting(stroke),
  s: painting(close, stroke),
  B: painting(fillNonZero, stroke),
  'B*': painting(fillEvenOdd, stroke),
  b: painting(close, fillNonZero, stroke),
  'b*': painting(close, fillEvenOdd, stroke),
  sh(painter, operands) {
    const { state, resources } = painter;
    const shape = addShape(painter, state.clipOutline ? 'drawing' : 'fill', state.clip, 'mixed', false);
    const entry = attempt(() => dictAt(resources, 'Shading')?.getRaw(operands.text(operands.count - 1)));
    if (shape) applyGradient(painter, entry, [shape]);
  },
};
