import { areaOf, type Box, heightOf, widthOf } from '@pdfx/core/internal';
import { allowance } from '../allowance.ts';
import { type Canvas, MIXED_COLOR, placeBox, type Run, SCANNED, type Shape, WITHHELD } from '../content/canvas.ts';
import { holdsBox, holdsPoint } from '../content/matrix.ts';
import { BLACK, blend, isDark, isOpaque, looksSame, PAPER } from './color.ts';
import { ShapeIndex, TESTS_AN_OPERATOR } from './shape-index.ts';

/** Why a reader does not see a glyph. */
export type Concealment = 'invisible' | 'same-color' | 'tiny' | 'off-page' | 'clipped' | 'switched-off' | 'covered';

/** `scanned`: it is unseen itself, but may be the transcript of an image in the same place. */
type Verdict = Concealment | 'scanned' | 'seen';

/** Glyphs of one run that are withheld for one reason. */
export interface Withheld {
  run: Run;
  first: number;
  end: number;
  reason: Concealment;
}

/** A glyph is judged at three heights on its middle, in ems above the baseline: they span a lower-case letter. */
const LOW = 0.08;
const MIDDLE = 0.3;
const HIGH = 0.52;
/** Text of this size or less is a speck, in points on a page of the usual size. */
const TINY = 2;
/** The same on a page that has mostly such text, as when a spreadsheet is shrunk to fit it. */
const TINY_WHEN_SHRUNK = 1.2;
const SHRUNK_SHARE = 0.8;
const USUAL_PAGE_HEIGHT = 792;
const INVISIBLE_OPACITY = 0.02;
/** Images that take this share of a page may be a scan, with a transcript that is invisible or lies under them. */
const SCAN_SHARE = 0.5;
/** The mode in which text only clips, and shows whatever is painted through it. */
const CLIP_MODE = 7;
const SOLID_SYMBOL = /^[█■▲▶►▼◆●◼⬛⬤★\ue000-\uf8ff]$/;

/** An upright line that crosses a letter does not hide it. */
const hides = (shape: Shape): boolean =>
  shape.solid && isOpaque(shape.color, shape.opacity) && (shape.kind !== 'rule' || widthOf(shape) > heightOf(shape));

const isPicture = (shape: Shape): boolean => shape.kind === 'image' && shape.color === MIXED_COLOR;

/** Titles are often traced over with outlines, and the stem of a letter is a small box. It takes less than this, in square ems. */
const STEM_AREA = 0.25;

const isLetterSized = (shape: Shape, size: number): boolean =>
  (shape.kind === 'fill' || shape.corners !== undefined) && areaOf(shape) < STEM_AREA * size * size;

/** A polygon paints a point when a ray from the point crosses an odd number of its sides. */
function paintsAt(shape: Shape, x: number, y: number): boolean {
  const { corners } = shape;
  if (!holdsPoint(shape, x, y)) return false;
  if (!corners) return true;
  const crossed = corners.filter((a, index) => {
    const b = corners.at(index - 1)!;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

/** For invisible text among the shapes at a point. A box on the scan hides its print, whenever the text is painted. */
function judgeOnScan(shapes: readonly Shape[]): Verdict {
  if (!shapes.some(isPicture)) return 'invisible';
  const top = shapes.findLast((shape) => shape.kind !== 'rule' && hides(shape));
  if (!top || isPicture(top)) return 'scanned';
  const printedOver = !isDark(top.color) && shapes.some((shape) => isPicture(shape) && shape.order > top.order);
  return printedOver ? 'scanned' : 'covered';
}

/** The colour that the shapes at a point show, once those before `order` are painted. */
function backdropOf(shapes: readonly Shape[], order: number): number {
  let color = PAPER;
  for (const shape of shapes) {
    if (shape.order > order) break;
    if (!shape.filled || shape.color === color) continue;
    const known = shape.solid && shape.color !== MIXED_COLOR && (color !== MIXED_COLOR || shape.opacity >= 1);
    color = known ? blend(color, shape.color, shape.opacity) : MIXED_COLOR;
  }
  return color;
}

function isShrunk({ runs }: Canvas, scale: number): boolean {
  let small = 0;
  for (const { first, end, style } of runs) if (style.size <= TINY * scale) small += end - first;
  return small > SHRUNK_SHARE * (runs.at(-1)?.end ?? 0);
}

/** Decides glyph by glyph what a reader of the page sees. */
class Sight {
  readonly withheld: Withheld[] = [];
  private readonly canvas: Canvas;
  private readonly index: ShapeIndex;
  private readonly page: Box;
  private readonly isScan: boolean;
  private readonly tiny: number;
  private symbols: { under: Run; i: number }[] | undefined;
  private readonly body: Box = { x0: 0.5, y0: 0.5, x1: 0.5, y1: 0.5 };

  constructor(canvas: Canvas, page: Box) {
    this.canvas = canvas;
    this.index = new ShapeIndex(canvas.shapes, page.y1);
    this.page = page;
    this.isScan =
      canvas.shapes.reduce((area, shape) => area + (isPicture(shape) ? areaOf(shape) : 0), 0) >=
      SCAN_SHARE * areaOf(page);
    const scale = Math.min(1, Math.max(page.x1, page.y1) / USUAL_PAGE_HEIGHT);
    this.tiny = scale * (isShrunk(canvas, scale) ? TINY_WHEN_SHRUNK : TINY);
  }

  judgeRun(run: Run): void {
    const { size } = run.style;
    placeBox(this.body, run, run.from, run.to, HIGH * size, 0);
    const shapes = this.index.touching(this.body);
    if (!this.isPlainlySeen(run, shapes)) this.judgeGlyphs(run, shapes);
  }

  private judgeGlyphs(run: Run, shapes: readonly Shape[]): void {
    const { starts, ends, flags } = this.canvas;
    const uniform = this.isUniform(run, shapes);
    let shared: Verdict | undefined;
    allowance.spendOperators((((run.end - run.first) * shapes.length * 3) / TESTS_AN_OPERATOR) | 0);
    for (let i = run.first; i < run.end; i++) {
      const shares = uniform && starts[i]! <= ends[i]! && ends[i]! <= run.to;
      const verdict: Verdict = (shares && shared) || this.judgeGlyph(run, shapes, starts[i]!, ends[i]!);
      if (shares) shared = verdict;
      if (verdict === 'seen') continue;
      flags[i]! |= verdict === 'scanned' ? SCANNED : WITHHELD;
      const last = this.withheld.at(-1);
      if (last?.run === run && last.end === i && last.reason === verdict) last.end++;
      else if (verdict !== 'scanned') this.withheld.push({ run, first: i, end: i + 1, reason: verdict });
    }
  }

  /** All of the run lies on the same pictures and nothing else, as a scan's transcript does, so one verdict is that of all. */
  private isUniform(run: Run, shapes: readonly Shape[]): boolean {
    const { body } = this;
    const spansRun = (shape: Shape): boolean => isPicture(shape) && holdsBox(shape, body);
    return shapes.length > 0 && holdsBox(this.page, body) && holdsBox(run.clip, body) && shapes.every(spansRun);
  }

  /** A white numeral is often set on a black disc or square that is a glyph itself. */
  private standsOnSymbol(run: Run, along: number): boolean {
    const { glyphs, starts, ends, runs } = this.canvas;
    this.symbols ??= runs.flatMap((under) =>
      glyphs
        .slice(under.first, under.end)
        .flatMap(({ text }, offset) => (SOLID_SYMBOL.test(text) ? { under, i: under.first + offset } : [])),
    );
    allowance.spendOperators((this.symbols.length / TESTS_AN_OPERATOR) | 0);
    return this.symbols.some(
      ({ under, i }) =>
        i < run.first &&
        starts[i]! < along &&
        ends[i]! > along &&
        Math.abs(under.across - run.across) < HIGH * under.style.size &&
        !looksSame(under.style.color, run.style.color),
    );
  }

  private isTiny({ style, stretch }: Run): boolean {
    return !(style.size > this.tiny && style.size * stretch > this.tiny / 2);
  }

  /** True of nearly all text, and spares a look at each glyph. */
  private isPlainlySeen(run: Run, shapes: readonly Shape[]): boolean {
    const { color, opacity, size } = run.style;
    if (run.switchedOff || opacity < 1 || this.isTiny(run) || !holdsBox(run.clip, this.body)) return false;
    if (color !== BLACK && looksSame(color, PAPER)) return false;
    for (let i = 0; i < shapes.length; i++) {
      const shape = shapes[i]!;
      if (shape.kind === 'rule' && heightOf(shape) <= LOW * size * 2) continue;
      if (shape.order > run.order ? hides(shape) : shape.color !== MIXED_COLOR && looksSame(color, shape.color))
        return false;
    }
    return true;
  }

  private judgeGlyph(run: Run, shapes: readonly Shape[], start: number, end: number): Verdict {
    if (run.switchedOff) return 'switched-off';
    const { body } = this;
    const { size } = run.style;
    const inset = (end - start) / 4;
    placeBox(body, run, start + inset, end - inset, HIGH * size, -LOW * size);
    if (!touches(this.page, body)) return 'off-page';
    if (!touches(run.clip, body)) return 'clipped';
    if (this.isTiny(run)) return 'tiny';
    const along = (start + end) / 2;
    const middle = this.judgePoint(run, shapes, along, MIDDLE);
    if (middle === 'seen' || middle === 'scanned') return middle;
    const low = this.judgePoint(run, shapes, along, LOW);
    const high = this.judgePoint(run, shapes, along, HIGH);
    // A letter can be read around a bar that covers only its middle, but not where a line happens to pass behind it.
    const readable = middle === 'covered' ? low === 'seen' || high === 'seen' : low === 'seen' && high === 'seen';
    return readable || (middle === 'same-color' && this.standsOnSymbol(run, along)) ? 'seen' : middle;
  }

  private judgePoint(run: Run, shapes: readonly Shape[], along: number, height: number): Verdict {
    const { color, opacity, size } = run.style;
    const across = run.across - height * size;
    const x = along * run.dx - across * run.dy;
    const y = along * run.dy + across * run.dx;
    const here = shapes.filter((shape) => paintsAt(shape, x, y));
    const later = here.filter((shape) => shape.order >= run.order);
    const covers = later.filter((shape) => hides(shape) && !isLetterSized(shape, size));
    if (covers.length > 0) return this.isScan && covers.every(isPicture) ? 'scanned' : 'covered';
    if (run.mode === CLIP_MODE && later.some((shape) => !shape.solid)) return 'seen';
    if (opacity <= INVISIBLE_OPACITY) return this.isScan ? judgeOnScan(here) : 'invisible';
    const backdrop = run.plain ? backdropOf(here, run.order) : MIXED_COLOR;
    if (backdrop === MIXED_COLOR || !looksSame(blend(backdrop, color, opacity), backdrop)) return 'seen';
    return isDark(backdrop) ? 'covered' : 'same-color';
  }
}

/** False too for a clip that is empty, whose sides cross. */
const touches = (a: Box, b: Box): boolean =>
  Math.max(a.x0, b.x0) <= Math.min(a.x1, b.x1) && Math.max(a.y0, b.y0) <= Math.min(a.y1, b.y1);

/** Flags the glyphs that a reader does not see as `WITHHELD`, or as `SCANNED` where an image may show them. */
export function withholdUnseen(canvas: Canvas, page: Box): Withheld[] {
  const sight = new Sight(canvas, page);
  for (const run of canvas.runs) if (run.end > run.first) sight.judgeRun(run);
  return sight.withheld;
}
