import type { Span, TextStyle } from '@pdfx/core';
import {
  baselineOf,
  type Canvas,
  DOUBLED,
  placeBox,
  type Run,
  SCANNED,
  STRUCK,
  UNDERLINED,
  WITHHELD,
} from '../content/canvas.ts';
import { repainted } from '../content/styles.ts';
import { doubtMisspelt, type Letter } from '../fonts/arabic/spelling.ts';
import { DOUBTFUL, LETTER, RIGHT_TO_LEFT, SILENT, SPACE } from '../fonts/glyph.ts';
import { cellStarts } from './cell-walls.ts';

// Distances between glyphs, in ems.
/** Kerning stays under this, and the tightest word space over it. */
const WORD_GAP = 0.12;
/** A glyph that starts further back than this does not go on from the last. */
const MAX_OVERLAP = 0.45;
/** A space that leaves less than this has been cancelled by kerning, and is no space. */
const CANCELLED_SPACE = 0.04;
/** Wider character spacing than this sets cells or columns apart, not letters. */
const MAX_TRACKING = 1;
/** Digits that stand further apart than this are separate numbers. */
const MAX_DIGIT_TRACKING = 0.3;

const INVISIBLE_MODE = 3;

/** The part of a run's character spacing that tracks the letters of words apart, in points. */
function letterTracking(
  { glyphs, starts, ends }: Canvas,
  { first, tracking, mode }: Run,
  end: number,
  em: number,
): number {
  if (tracking < CANCELLED_SPACE * em || tracking > MAX_TRACKING * em) return 0;
  // Some producers make a word gap with it, between two letters, or take it back with kerning within words.
  if (end - first < 3 && mode !== INVISIBLE_MODE) return 0;
  let tracked = 0;
  let letters = 0;
  for (let i = first + 1; i < end; i++) {
    if (starts[i]! - ends[i - 1]! > tracking / 2) tracked++;
    if (glyphs[i]!.text >= 'A') letters++;
  }
  const most = (end - first - 1) * 0.7;
  return tracked >= most && (letters >= most / 2 || tracking <= MAX_DIGIT_TRACKING * em) ? tracking : 0;
}

/** Gathers glyphs into words. A word goes on into the next run when only the way of painting it changes. */
class SpanBuilder {
  readonly spans: Span[] = [];
  readonly transcript: Span[] = [];
  readonly rightToLeft: Letter[] = [];
  private readonly canvas: Canvas;
  private readonly seenStyles = new Map<TextStyle, TextStyle[]>();

  constructor(canvas: Canvas) {
    this.canvas = canvas;
  }

  addRun(run: Run, from: number, last: number): void {
    const { glyphs, starts, ends, flags } = this.canvas;
    const em = run.style.size * run.stretch;
    const maxGap = WORD_GAP * em + letterTracking(this.canvas, run, last, em);
    const minGap = -MAX_OVERLAP * em;
    const cancelled = CANCELLED_SPACE * em;
    const { spans } = this;
    for (let i = from; i < last; ) {
      const first = i;
      const glyph = glyphs[i++]!;
      const flag = flags[first]!;
      const { kind } = glyph;
      if (kind === SPACE && spans.length > 0) spans[spans.length - 1]!.spaceAfter = true;
      if (kind === SPACE || kind === SILENT || (flag & WITHHELD) !== 0) continue;
      const standsAlone = kind === RIGHT_TO_LEFT;
      let { text } = glyph;
      let end = ends[first]!;
      for (; i < last; i++) {
        const next = glyphs[i]!;
        const gap = starts[i]! - end;
        const nextEnd = ends[i]!;
        if (next.kind !== LETTER || standsAlone) {
          if (next.kind === SILENT) {
            if (gap <= maxGap && gap >= minGap && nextEnd > end) end = nextEnd;
            continue;
          }
          if (standsAlone || next.kind === RIGHT_TO_LEFT) break;
          if (next.kind === SPACE) {
            const left = i + 1 < last ? starts[i + 1]! - end : Infinity;
            if (left < cancelled && left > -cancelled && nextEnd > starts[i]!) continue;
            break;
          }
        }
        if (gap > maxGap || gap < minGap || flags[i] !== flag) break;
        text += next.text;
        if (nextEnd > end) end = nextEnd;
      }
      this.addSpan(run, first, text, end);
    }
  }

  private addSpan(run: Run, first: number, text: string, end: number): void {
    const { style, face } = run;
    const start = this.canvas.starts[first]!;
    const flag = this.canvas.flags[first]!;
    const glyph = this.canvas.glyphs[first]!;
    const span: Span = {
      x0: 0.5,
      y0: 0.5,
      x1: 0.5,
      y1: 0.5,
      text,
      baseline: baselineOf(run, start),
      style: (flag & (DOUBLED | SCANNED)) === 0 && style.opacity > 0 ? style : this.asSeen(style, flag),
      order: run.order + first - run.first,
      spaceAfter: false,
      visual: true,
      struck: (flag & STRUCK) !== 0,
      underlined: (flag & UNDERLINED) !== 0,
      confidence: glyph.doubtful ? DOUBTFUL : 100,
      tag: run.tag,
    };
    placeBox(
      span,
      run,
      Math.min(start, end),
      Math.max(start, end),
      face.ascent * style.size,
      face.descent * style.size,
    );
    if (!Number.isFinite(span.x0 + span.x1 + span.y0 + span.y1)) return;
    this.spans.push(span);
    if ((flag & SCANNED) !== 0) this.transcript.push(span);
    else if (glyph.kind === RIGHT_TO_LEFT) this.rightToLeft.push({ glyph, span });
  }

  /** Overprinted text looks bold, and a transcript looks like the print that it stands for. */
  private asSeen(style: TextStyle, flag: number): TextStyle {
    const variants = this.seenStyles.get(style) ?? [];
    this.seenStyles.set(style, variants);
    const variant = flag & (DOUBLED | SCANNED);
    variants[variant] ??=
      (flag & SCANNED) === 0
        ? repainted(style, style.bold || variant === DOUBLED, style.color, style.opacity || 1)
        : repainted(style, style.bold, 0, 1);
    return variants[variant];
  }
}

/** `next` differs from `run` only in what a reader cannot see, such as its clip or a slight spacing. */
function continues(run: Run, next: Run): boolean {
  if (next.style !== run.style || next.tag !== run.tag || next.order - run.order !== next.first - run.first)
    return false;
  const slight = CANCELLED_SPACE * run.style.size;
  if (Math.abs(next.across - run.across) >= slight || next.tracking >= slight) return false;
  // OCR programs track a word out to the width of its print, and set its last letter with no spacing after it.
  return (
    run.tracking < slight || (run.mode === INVISIBLE_MODE && next.first === run.end && next.end - next.first === 1)
  );
}

export function buildSpans(canvas: Canvas): { spans: Span[]; transcript: Span[] } {
  const builder = new SpanBuilder(canvas);
  const { runs } = canvas;
  const cells = cellStarts(canvas);
  let cell = 0;
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index]!;
    while (index + 1 < runs.length && continues(run, runs[index + 1]!)) index++;
    const { end } = runs[index]!;
    let from = run.first;
    for (; cell < cells.length && cells[cell]! < end; from = cells[cell++]!) {
      builder.addRun(run, from, cells[cell]!);
      const last = builder.spans.at(-1);
      if (last) last.spaceAfter = true;
    }
    builder.addRun(run, from, end);
  }
  if (builder.rightToLeft.length > 0) doubtMisspelt(builder.rightToLeft, builder.spans);
  return builder;
}
