import { centerX, growBox, type Line, overlapX, type Span, widthOf } from '@pdfx/core/internal';
import { DROP_CAP_RATIO, isLoneCapital } from './drop-caps.ts';
import { trackingBefore } from './letter-spacing.ts';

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
const MAX_HOLE_TESTS = 2000;
/** In ems: `BASELINE_SHIFT`, measured by a run that is a little smaller than its line. */
const NEIGHBOUR_SHIFT = 0.62;
/** With more runs on one level, the page is painted glyph by glyph and all of it is chained. */
const MAX_LEVEL_RUNS = 24;

const gapLimit = ({ style }: Span): number => style.size * (style.monospace ? MONOSPACE_GAP : WORD_GAP);

/** The spans from `start` that follow each other from left to right. Runs only save work: most lines are painted so. */
function paintedRun(spans: readonly Span[], start: number): Line {
  const first = spans[start]!;
  let { x0, y0, x1, y1, style } = first;
  const { baseline } = first;
  const { size } = style;
  let maxGap = gapLimit(first);
  let centre = x0 + x1;
  let end = start + 1;
  for (; end < spans.length; end++) {
    const span = spans[end]!;
    const { x0: left, x1: right } = span;
    const shift = span.baseline - baseline;
    if (span.style.size !== size || shift > SAME_BASELINE * size || -shift > SAME_BASELINE * size) break;
    if (left + right < centre || x1 - left > MAX_OVERLAP * size) break;
    // A space in letter-spaced text has the tracking on both its sides.
    if (left - x1 > maxGap && (end - start < 2 || left - x1 > maxGap + trackingBefore(spans, end))) break;
    if (span.style !== style) {
      style = span.style;
      maxGap = gapLimit(span);
    }
    centre = left + right;
    if (left < x0) x0 = left;
    if (right > x1) x1 = right;
    if (span.y0 < y0) y0 = span.y0;
    if (span.y1 > y1) y1 = span.y1;
  }
  return { x0, y0, x1, y1, words: spans.slice(start, end), baseline, size };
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

/** Characters that a font lacks are painted later, in another font, into the holes that were left for them. */
function fillsHoles(line: Line, run: Line): boolean {
  if (line.words.length * run.words.length > MAX_HOLE_TESTS) return false;
  return run.words.every(
    (word) => !line.words.some((other) => overlapX(word, other) > Math.min(widthOf(word), widthOf(other)) / 2),
  );
}

/** How badly `run` continues a line; Infinity if it cannot. */
function misfit({ line, baseline, reach }: OpenLine, run: Line): number {
  const larger = Math.max(line.size, run.size);
  const shift = Math.abs(run.baseline - baseline) / larger;
  if (run.x0 > reach || shift > BASELINE_SHIFT) return Infinity;
  if (larger > MAX_SIZE_RATIO * Math.min(line.size, run.size) && shift > SAME_BASELINE) return Infinity;
  if (line.size >= DROP_CAP_RATIO * run.size && isLoneCapital(line)) return Infinity;
  if (Math.min(line.x1, run.x1) - run.x0 > MAX_OVERLAP * larger && !(shift <= SAME_BASELINE && fillsHoles(line, run)))
    return Infinity;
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
function chainRuns(runs: Line[]): Line[] {
  runs.sort((a, b) => a.x0 - b.x0);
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

/** Of runs that are sorted by baseline, those that stand near enough to another to share a line with it. */
function findNeighboured(runs: readonly Line[]): Set<Line> {
  const neighboured = new Set<Line>();
  for (let index = 0; index < runs.length; index++) {
    const { x0, x1, baseline, size } = runs[index]!;
    const top = baseline - NEIGHBOUR_SHIFT * size;
    const bottom = baseline + NEIGHBOUR_SHIFT * size;
    let from = index;
    while (from > 0 && runs[from - 1]!.baseline >= top) from--;
    for (let at = from; at < runs.length && runs[at]!.baseline <= bottom; at++) {
      if (at - from > MAX_LEVEL_RUNS) return new Set(runs);
      if (at === index || runs[at]!.x0 - x1 > MONOSPACE_GAP * size || x0 - runs[at]!.x1 > MONOSPACE_GAP * size)
        continue;
      neighboured.add(runs[at]!).add(runs[index]!);
    }
  }
  return neighboured;
}

const byPlace = (a: Line, b: Line): number => a.baseline - b.baseline || a.x0 - b.x0;

/** Chains spans into lines, from top to bottom. */
export function chainSpans(spans: readonly Span[]): Line[] {
  const runs: Line[] = [];
  for (let start = 0; start < spans.length; ) {
    const run = paintedRun(spans, start);
    runs.push(run);
    start += run.words.length;
  }
  if (runs.length < 2) return runs;
  const sorted = runs.toSorted(byPlace);
  const neighboured = findNeighboured(sorted);
  if (neighboured.size === 0) return sorted;
  const chained = chainRuns(runs.filter((run) => neighboured.has(run)));
  return sorted
    .filter((run) => !neighboured.has(run))
    .concat(chained)
    .sort(byPlace);
}
