import { centerX, growBox, type Line, type Span } from '@pdfx/core';
import { DROP_CAP_RATIO, isLoneCapital } from './drop-caps.ts';

/** In ems: wider than a word space, narrower than a gutter. */
const WORD_GAP = 0.85;
/** In ems: two spaces of a typewriter. */
const MONOSPACE_GAP = 1.3;
/** In ems: how far the baselines of one run of type differ through rounding. */
const SAME_BASELINE = 0.05;
/** In ems of the larger text: how far a superscript rises, or a skewed scan drifts from word to word. */
const BASELINE_SHIFT = 0.55;
/** In ems: text that overlaps by more is printed over the line, and is not part of it. */
const MAX_OVERLAP = 1;
/** A stamp or a title is this many times as large as the text beside it; a superscript's line is not. */
const MAX_SIZE_RATIO = 2.3;
/** In points: the height of the bands in which unfinished lines are looked up. */
const BAND = 8;
/** Bounds the work on a page of text printed over itself, or of giant type. */
const MAX_OPEN_PER_BAND = 16;
const MAX_BANDS = 16;

const gapLimit = ({ style }: Span): number => style.size * (style.monospace ? MONOSPACE_GAP : WORD_GAP);

/** Stretches of spans that follow each other from left to right. They only save work: most lines are painted so. */
function paintedRuns(spans: readonly Span[]): Line[] {
  const runs: Line[] = [];
  let run: Line | undefined;
  let last: Span | undefined;
  for (let index = 0; index < spans.length; index++) {
    const span = spans[index]!;
    const { size } = span.style;
    if (
      run &&
      size === run.size &&
      Math.abs(span.baseline - run.baseline) <= SAME_BASELINE * size &&
      centerX(span) >= centerX(last!) &&
      span.x0 - run.x1 <= gapLimit(last!) &&
      run.x1 - span.x0 <= MAX_OVERLAP * size
    ) {
      run.words.push(span);
      growBox(run, span);
    } else {
      run = { x0: span.x0, y0: span.y0, x1: span.x1, y1: span.y1, words: [span], baseline: span.baseline, size };
      runs.push(run);
    }
    last = span;
  }
  return runs;
}

/** A line that may still grow to the right. */
interface OpenLine {
  line: Line;
  /** The baseline near its right end. */
  baseline: number;
  /** How far right its next run may start. */
  reach: number;
  /** The width of the run that gave the line its size, with the later runs of that size. */
  weight: number;
}

/** How badly `run` continues a line; Infinity if it cannot. */
function misfit({ line, baseline, reach }: OpenLine, run: Line): number {
  const larger = Math.max(line.size, run.size);
  const shift = Math.abs(run.baseline - baseline) / larger;
  if (run.x0 > reach || shift > BASELINE_SHIFT) return Infinity;
  if (larger > MAX_SIZE_RATIO * Math.min(line.size, run.size) && shift > SAME_BASELINE) return Infinity;
  if (line.size >= DROP_CAP_RATIO * run.size && isLoneCapital(line)) return Infinity;
  if (Math.min(line.x1, run.x1) - run.x0 > MAX_OVERLAP * larger) return Infinity;
  return shift;
}

/** A run that fills a hole in the line puts the line among the `jumbled`, to be sorted once at the end. */
function extend(open: OpenLine, run: Line, jumbled: Set<Line>): void {
  const { line } = open;
  const width = run.x1 - run.x0;
  if (centerX(run.words[0]!) < centerX(line.words[line.words.length - 1]!)) jumbled.add(line);
  for (const word of run.words) line.words.push(word);
  growBox(line, run);
  if (run.size === line.size) open.weight += width;
  else if (width > open.weight) {
    line.size = run.size;
    line.baseline = run.baseline;
    open.weight = width;
  }
  if (run.size >= line.size * 0.9) open.baseline = run.baseline;
  open.reach = line.x1 + Math.max(gapLimit(run.words[run.words.length - 1]!), WORD_GAP * line.size);
}

/** Sweeps the page from left to right, and adds each run to the line that it continues best. */
export function chainSpans(spans: readonly Span[]): Line[] {
  const runs = paintedRuns(spans).sort((a, b) => a.x0 - b.x0);
  if (runs.length < 2) return runs;
  const bands = new Map<number, OpenLine[]>();
  const lines: Line[] = [];
  const jumbled = new Set<Line>();
  for (const run of runs) {
    const band = Math.floor(run.baseline / BAND);
    const spread = Math.min(Math.ceil(run.size / BAND), MAX_BANDS);
    let best: OpenLine | undefined;
    let least = Infinity;
    for (let offset = -spread; offset <= spread; offset++) {
      const candidates = bands.get(band + offset);
      if (!candidates) continue;
      for (const open of candidates) {
        const cost = misfit(open, run);
        if (cost < least) {
          least = cost;
          best = open;
        }
      }
    }
    const known = best && Math.floor(best.baseline / BAND) === band;
    if (best) extend(best, run, jumbled);
    else {
      const reach = run.x1 + gapLimit(run.words[run.words.length - 1]!);
      best = { line: run, baseline: run.baseline, reach, weight: run.x1 - run.x0 };
      lines.push(run);
    }
    if (known) continue;
    const neighbours = bands.get(band);
    if (!neighbours) bands.set(band, [best]);
    else if (neighbours.push(best) > MAX_OPEN_PER_BAND) {
      bands.set(band, neighbours.filter((open) => open.reach >= run.x0).slice(-MAX_OPEN_PER_BAND));
    }
  }
  for (const { words } of jumbled) words.sort((a, b) => centerX(a) - centerX(b));
  return lines;
}
