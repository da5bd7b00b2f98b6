import { areaOf, type Box, boundsOf, heightOf, widthOf } from '@pdfx/core/internal';
import { isDark } from '../visible/color.ts';
import { holdsBox, intersect } from './matrix.ts';
import type { Operators, Painter } from './painter.ts';
import type { Path, Subpath } from './path.ts';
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
/** An oval over words fills this share of its bounds, and is this many times as wide as high. A traced letter is not. */
const OVAL = { share: 0.7, aspect: 2 };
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

function cutsHole(path: Path, outer: Subpath, inner: Subpath, evenOdd: boolean): boolean {
  return outer !== inner && holdsBox(outer, inner) && (evenOdd || path.signedArea(outer) * path.signedArea(inner) < 0);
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

const isOval = (path: Path, subpath: Subpath): boolean =>
  widthOf(subpath) >= OVAL.aspect * heightOf(subpath) &&
  Math.abs(path.signedArea(subpath)) >= OVAL.share * areaOf(subpath);

function fillFigure(painter: Painter, subpaths: readonly Subpath[]): void {
  const { xs, ys, curved } = painter.path;
  const { first, end } = subpaths[0]!;
  const isPolygon =
    subpaths.length === 1 &&
    end - first <= MAX_BOX_POINTS &&
    (!curved.slice(first, end).includes(true) || isOval(painter.path, subpaths[0]!));
  const shape = addShape(painter, 'drawing', boundsOf(subpaths), 'fill', isPolygon);
  if (shape && isPolygon) shape.corners = xs.slice(first, end).map((x, index) => ({ x, y: ys[first + index]! }));
}

function fill(painter: Painter, evenOdd: boolean): void {
  const { path } = painter;
  if (path.subpaths.length === 1 && isBox(path, path.subpaths[0]!)) {
    addShape(painter, 'fill', path.subpaths[0]!, 'fill', true);
    return;
  }
  const subpaths = path.subpaths.filter(({ first, end }) => end - first > 2);
  if (subpaths.length === 0) return;
  if (!subpaths.every((subpath) => isBox(path, subpath))) {
    fillFigure(painter, subpaths);
    return;
  }
  const largest = largestOf(subpaths);
  const holes = subpaths.filter(
    (inner, i) =>
      cutsHole(path, largest, inner, evenOdd) || (i > 0 && cutsHole(path, subpaths[i - 1]!, inner, evenOdd)),
  );
  if (holes.length === 1 && subpaths.length === 2) fillFrame(painter, largest, holes[0]!);
  else for (const box of subpaths) addShape(painter, 'fill', box, 'fill', holes.length === 0);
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

/** A marker pen, drawn by hand along a line of text, is solid over a box within each of its strokes. */
function addMarkerStrokes(painter: Painter, { first, end }: Subpath, half: number): void {
  const { xs, ys } = painter.path;
  for (let i = first + 1; i < end; i++) {
    const box = {
      x0: Math.min(xs[i - 1]!, xs[i]!),
      y0: Math.max(ys[i - 1]!, ys[i]!) - half,
      x1: Math.max(xs[i - 1]!, xs[i]!),
      y1: Math.min(ys[i - 1]!, ys[i]!) + half,
    };
    if (heightOf(box) > half) addShape(painter, 'drawing', box, 'stroke', !painter.state.dashed);
  }
}

function strokeFigures(painter: Painter, figures: readonly Subpath[], half: number): void {
  const { x0, y0, x1, y1 } = boundsOf(figures);
  const shape = addShape(
    painter,
    'drawing',
    { x0: x0 - half, y0: y0 - half, x1: x1 + half, y1: y1 + half },
    'stroke',
    false,
  );
  if (!shape) return;
  shape.filled = 2 * half > MAX_RULE_THICKNESS;
  if (shape.filled && isDark(shape.color)) for (const figure of figures) addMarkerStrokes(painter, figure, half);
}

function stroke(painter: Painter): void {
  const { path } = painter;
  const { ctm, lineWidth } = painter.state;
  const half = Math.max(HAIRLINE, lineWidth * Math.sqrt(Math.abs(ctm.a * ctm.d - ctm.b * ctm.c))) / 2;
  const figures: Subpath[] = [];
  for (const subpath of path.subpaths) {
    let axial = true;
    for (let i = subpath.first + 1; i < subpath.end && axial; i++) axial = path.isAxial(i);
    if (!axial && (isThin(subpath) || !isBox(path, subpath))) {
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
    state.clipIsBox &&= subpaths.length === 1 && isBox(path, subpaths[0]!);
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
const fillNonZero = (painter: Painter): void => fill(painter, false);
const fillEvenOdd = (painter: Painter): void => fill(painter, true);

function clip({ path }: Painter): void {
  path.clips = true;
}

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
  re({ path, state: { ctm } }, operands) {
    const x = operands.number(4);
    const y = operands.number(3);
    const right = x + operands.number(2);
    const top = y + operands.number(1);
    path.moveTo(ctm, x, y);
    path.lineTo(ctm, right, y);
    path.lineTo(ctm, right, top);
    path.lineTo(ctm, x, top);
    path.close();
  },
  W: clip,
  'W*': clip,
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
  sh(painter) {
    addShape(painter, painter.state.clipIsBox ? 'fill' : 'drawing', painter.state.clip, 'mixed', false);
  },
};
