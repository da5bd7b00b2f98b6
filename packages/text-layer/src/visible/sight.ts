import { areaOf, type Box, centerX, heightOf, type Span } from '@pdfx/core/internal';
import { allowance } from '../allowance.ts';
import { type Canvas, MIXED_COLOR, placeBox, type Run, SCANNED, type Shape, WITHHELD } from '../content/canvas.ts';
import { holdsBox } from '../content/matrix.ts';
import { reachOf } from '../content/outline.ts';
import { BLACK, blend, looksSame, PAPER } from './color.ts';
import {
  type Concealment,
  HIGH,
  hides,
  isPicture,
  judgePoint,
  LOW,
  MIDDLE,
  mayHide,
  type Print,
  pointOf,
  type Question,
  type Sheet,
  type Verdict,
} from './point.ts';
import { ShapeIndex, TESTS_AN_OPERATOR } from './shape-index.ts';

/** Glyphs of one run, from `first` to below `end`. */
export interface Stretch {
  run: Run;
  first: number;
  end: number;
}

export interface Withheld extends Stretch {
  reason: Concealment;
}

/** Text that the operators do not settle, and the shapes around it. */
export interface Doubt extends Stretch {
  question: Question;
  shapes: readonly Shape[];
}

/** Text of this size or less is a speck, in points on a page of the usual size. */
const TINY = 2;
/** The same on a page that has mostly such text, as when a spreadsheet is shrunk to fit it. */
const TINY_WHEN_SHRUNK = 1.2;
const SHRUNK_SHARE = 0.8;
const USUAL_PAGE_HEIGHT = 792;
/** Images that take this share of a page may be a scan. */
const SCAN_SHARE = 0.5;
const SOLID_SYMBOL = /^[█■▲▶►▼◆●◼⬛⬤★\ue000-\uf8ff]$/;

const isQuestion = (verdict: Verdict): verdict is Question =>
  verdict === 'backdrop' || verdict === 'veiled' || verdict === 'edge';

const mayMatch = ({ color, tones }: Shape, ink: number): boolean =>
  tones ? tones.some((tone) => looksSame(tone, ink)) : color === MIXED_COLOR || looksSame(color, ink);

function isShrunk({ runs }: Canvas, scale: number): boolean {
  let small = 0;
  for (const { first, end, style } of runs) if (style.size <= TINY * scale) small += end - first;
  return small > SHRUNK_SHARE * (runs.at(-1)?.end ?? 0);
}

/** Decides glyph by glyph what a reader of the page sees. */
export class Sight implements Sheet {
  readonly withheld: Withheld[] = [];
  readonly doubts: Doubt[] = [];
  private readonly canvas: Canvas;
  private readonly index: ShapeIndex;
  readonly page: Box;
  readonly isScan: boolean;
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

  /** Flags the glyphs that a reader does not see as `WITHHELD`, or as `SCANNED` where an image may show them. */
  judgeRuns(): void {
    for (const run of this.canvas.runs) if (run.end > run.first) this.judgeRun(run);
  }

  withhold({ run, first, end }: Stretch, reason: Concealment): void {
    for (let i = first; i < end; i++) this.canvas.flags[i]! |= WITHHELD;
    const last = this.withheld.at(-1);
    if (last?.run === run && last.end === first && last.reason === reason) last.end = end;
    else this.withheld.push({ run, first, end, reason });
  }

  /** For a word that is set by us, as an annotation without an appearance asks, at this place in the paint order. */
  concealmentOf(word: Span, order: number): Concealment | undefined {
    const { style, baseline } = word;
    if (style.size <= this.tiny) return 'tiny';
    const print: Print = { style, order, dx: 1, dy: 0, across: baseline, mode: 0, finish: 'plain' };
    const verdict = this.judgeAt(print, this.index.touching(word), centerX(word), MIDDLE);
    return verdict === 'seen' || verdict === 'scanned' || isQuestion(verdict) ? undefined : verdict;
  }

  private judgeRun(run: Run): void {
    const { size } = run.style;
    placeBox(this.body, run, run.from, run.to, HIGH * size, 0);
    const shapes = this.index.touching(this.body);
    const isPlain = this.isPlain(run, shapes);
    if (!isPlain || !holdsBox(run.clip, this.body)) this.judgeGlyphs(run, shapes, isPlain);
  }

  private judgeGlyphs(run: Run, shapes: readonly Shape[], isPlain: boolean): void {
    const { starts, ends, flags } = this.canvas;
    const uniform = this.isUniform(run, shapes);
    let shared: Verdict | undefined;
    allowance.spendOperators((((run.end - run.first) * shapes.length * 3) / TESTS_AN_OPERATOR) | 0);
    for (let i = run.first; i < run.end; i++) {
      const shares = uniform && starts[i]! <= ends[i]! && ends[i]! <= run.to;
      const verdict: Verdict =
        (shares && shared) ||
        this.absenceOf(run, starts[i]!, ends[i]!) ||
        (isPlain ? 'seen' : this.judgeGlyph(run, shapes, (starts[i]! + ends[i]!) / 2));
      if (shares) shared = verdict;
      if (verdict === 'same-color' && this.standsOnSymbol(run, (starts[i]! + ends[i]!) / 2)) continue;
      if (verdict === 'scanned') flags[i]! |= SCANNED;
      else if (isQuestion(verdict)) this.doubt(run, i, verdict, shapes);
      else if (verdict !== 'seen') this.withhold({ run, first: i, end: i + 1 }, verdict);
    }
  }

  private doubt(run: Run, glyph: number, question: Question, shapes: readonly Shape[]): void {
    const last = this.doubts.at(-1);
    if (last?.run === run && last.end === glyph && last.question === question) last.end++;
    else this.doubts.push({ run, first: glyph, end: glyph + 1, question, shapes });
  }

  /** All of the run lies on the same shapes, as on a panel or a scan, so one verdict is that of all. */
  private isUniform(run: Run, shapes: readonly Shape[]): boolean {
    const { body } = this;
    const spansRun = (shape: Shape): boolean => !shape.outline && holdsBox(shape, body);
    if (run.clipOutline) return false;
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

  /** It is seen wherever its clip leaves it. True of nearly all text, and spares a look at each glyph. */
  private isPlain(run: Run, shapes: readonly Shape[]): boolean {
    const { color, opacity, size } = run.style;
    if (run.switchedOff || this.isTiny(run) || run.finish !== 'plain' || run.clipOutline) return false;
    if ((color !== BLACK || opacity < 1) && looksSame(blend(PAPER, color, opacity), PAPER)) return false;
    for (let i = 0; i < shapes.length; i++) {
      const shape = shapes[i]!;
      if (shape.kind === 'rule' && heightOf(shape) <= LOW * size * 2) continue;
      if (shape.order >= run.order) {
        if (hides(shape) || mayHide(shape, size)) return false;
      } else if (shape.filled && (opacity < 1 || mayMatch(shape, color))) return false;
    }
    return true;
  }

  /** Why a glyph does not show, whatever else is painted. */
  private absenceOf(run: Run, start: number, end: number): Concealment | undefined {
    if (run.switchedOff) return 'switched-off';
    const { body } = this;
    const { size } = run.style;
    const inset = (end - start) / 4;
    placeBox(body, run, start + inset, end - inset, HIGH * size, -LOW * size);
    if (!touches(this.page, body)) return 'off-page';
    if (!touches(run.clip, body)) return 'clipped';
    return this.isTiny(run) ? 'tiny' : undefined;
  }

  private judgeGlyph(run: Run, shapes: readonly Shape[], along: number): Verdict {
    const isClipped = (height: number): boolean =>
      reachOf(run.clipOutline, ...pointOf(run, along, height)) === 'outside';
    if (run.clipOutline && [MIDDLE, LOW, HIGH].every(isClipped)) return 'clipped';
    const middle = this.judgeAt(run, shapes, along, MIDDLE);
    if (middle === 'seen' || middle === 'scanned') return middle;
    const low = this.judgeAt(run, shapes, along, LOW);
    const high = this.judgeAt(run, shapes, along, HIGH);
    // A letter can be read around a bar that covers only its middle, but not where a line happens to pass behind it.
    const readable = middle === 'same-color' ? low === 'seen' && high === 'seen' : low === 'seen' || high === 'seen';
    return readable ? 'seen' : middle;
  }

  private judgeAt(print: Print, shapes: readonly Shape[], along: number, height: number): Verdict {
    return judgePoint(print, shapes, ...pointOf(print, along, height), this);
  }
}

/** False too for a clip that is empty, whose sides cross. */
const touches = (a: Box, b: Box): boolean =>
  Math.max(a.x0, b.x0) <= Math.min(a.x1, b.x1) && Math.max(a.y0, b.y0) <= Math.min(a.y1, b.y1);
