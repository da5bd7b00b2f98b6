import { allowance } from '../allowance.ts';
import type { Matrix } from './matrix.ts';
import type { FillRule, Outline, Subpath } from './outline.ts';

/** The ends of a level or upright line differ by less than this across it, in points. */
const AXIS_TOLERANCE = 0.6;
/** A subpath takes the memory of several operators. */
const SUBPATH_COST = 3;

/** Made with fractions, which fixes how V8 lays it out. */
function subpathAt(x: number, y: number, first: number): Subpath {
  const subpath = { x0: 0.5, y0: 0.5, x1: 0.5, y1: 0.5, first, end: first, closed: false };
  subpath.x0 = subpath.x1 = x;
  subpath.y0 = subpath.y1 = y;
  return subpath;
}

/** The path that is being built, on the page. A curve is kept as two chords. */
export class Path {
  readonly xs: number[] = [0.5];
  readonly ys: number[] = [0.5];
  /** Whether each point is reached by a curve. */
  readonly curved: boolean[] = [];
  subpaths: Subpath[] = [];
  /** The rule by which `W` or `W*` has asked for it to become the clip. */
  clips: FillRule | undefined = undefined;
  private size = 0;
  private last: Subpath | undefined = undefined;

  clear(): void {
    this.subpaths = [];
    this.size = 0;
    this.last = undefined;
    this.clips = undefined;
  }

  moveTo({ a, b, c, d, e, f }: Matrix, x: number, y: number): void {
    this.start(a * x + c * y + e, b * x + d * y + f);
  }

  lineTo({ a, b, c, d, e, f }: Matrix, x: number, y: number): void {
    this.add(a * x + c * y + e, b * x + d * y + f, false);
  }

  /** (`cx`, `cy`) is the mean of the two control points. */
  curveTo({ a, b, c, d, e, f }: Matrix, cx: number, cy: number, x: number, y: number): void {
    if (this.size === 0) return;
    const endX = a * x + c * y + e;
    const endY = b * x + d * y + f;
    const middleX = (this.xs[this.size - 1]! + endX) / 8 + 0.75 * (a * cx + c * cy + e);
    const middleY = (this.ys[this.size - 1]! + endY) / 8 + 0.75 * (b * cx + d * cy + f);
    this.add(middleX, middleY, true);
    this.add(endX, endY, true);
  }

  rectangle(ctm: Matrix, x: number, y: number, width: number, height: number): void {
    this.moveTo(ctm, x, y);
    this.lineTo(ctm, x + width, y);
    this.lineTo(ctm, x + width, y + height);
    this.lineTo(ctm, x, y + height);
    this.close();
  }

  close(): void {
    const subpath = this.last;
    if (!subpath || subpath.closed) return;
    this.add(this.xs[subpath.first]!, this.ys[subpath.first]!, false);
    subpath.closed = true;
  }

  /** A copy that outlasts the path. */
  outline(paint: Outline['paint'], within: Outline | undefined, subpaths: readonly Subpath[] = this.subpaths): Outline {
    const { xs, ys, curved, size } = this;
    return { xs: xs.slice(0, size), ys: ys.slice(0, size), curved: curved.slice(0, size), subpaths, paint, within };
  }

  /** Positive when it winds one way, negative when the other. */
  signedArea({ first, end }: Subpath): number {
    const { xs, ys } = this;
    let twice = 0;
    for (let i = first, before = end - 1; i < end; before = i++) twice += xs[before]! * ys[i]! - xs[i]! * ys[before]!;
    return twice / 2;
  }

  /** The segment that ends at point `i` is straight, and level or upright. */
  isAxial(i: number): boolean {
    const { xs, ys } = this;
    return !this.curved[i] && Math.min(Math.abs(xs[i]! - xs[i - 1]!), Math.abs(ys[i]! - ys[i - 1]!)) < AXIS_TOLERANCE;
  }

  private start(x: number, y: number): void {
    allowance.spendOperators(SUBPATH_COST);
    const { last } = this;
    this.last = subpathAt(x, y, this.size);
    if (!last) this.subpaths = [this.last];
    else if (last.end - last.first === 1) this.subpaths[this.subpaths.length - 1] = this.last;
    else this.subpaths.push(this.last);
    this.add(x, y, false);
  }

  private add(x: number, y: number, curved: boolean): void {
    if (this.last?.closed) this.start(this.xs[this.size - 1]!, this.ys[this.size - 1]!);
    const { last: subpath, size } = this;
    if (!subpath) return;
    this.xs[size] = x;
    this.ys[size] = y;
    this.curved[size] = curved;
    subpath.end = this.size = size + 1;
    if (x < subpath.x0) subpath.x0 = x;
    if (x > subpath.x1) subpath.x1 = x;
    if (y < subpath.y0) subpath.y0 = y;
    if (y > subpath.y1) subpath.y1 = y;
  }
}
