import { boundsOf, centerX } from '@pdfx/core/internal';
import type { Blob } from '../image/blobs.ts';
import { blank, type Grey, histogram, WHITE } from '../image/grey.ts';
import { resize } from '../image/pixels.ts';
import { clamp } from '../statistics.ts';
import { baselineAt, type InkLine } from './measure.ts';

/** How a model likes its lines. `above` and `below` are measured from the baseline, in ascents. */
export interface Framing {
  /** In pixels. */
  height: number;
  above: number;
  below: number;
  /** The ink in a column of ordinary print, in ascents. */
  ink: number;
}

/** A line cut out of its page, level and alone on white. */
export interface Strip extends Grey {
  /** The column of the page that a column of the strip shows. */
  pageColumn(x: number): number;
}

/** In ascents: the white at each end of a strip. */
const END_MARGIN = 0.3;
/** In ascents: the white under the deepest tails. */
const MIN_MARGIN = 0.06;
/** In ascents: a longer stretch of the same column, a space or a kashida, is cut to this. */
const MAX_SPACE = 0.75;
const MAX_KASHIDA = 0.6;

/** How much darker a pale blob may be made, so that grey words beside black ones are not passed over. */
const MAX_GAIN = 2.5;

function darkestOf({ data, width }: Grey, { runs }: Blob): number {
  let darkest = WHITE;
  for (let at = 0; at < runs.length; at += 3) {
    darkest = Math.min(darkest, data[runs[at]! * width + ((runs[at + 1]! + runs[at + 2]!) >> 1)]!);
  }
  return darkest;
}

/** Copies the blobs with the pale pixels around them, each made black and moved up or down to level the line. */
function copyInk(page: Grey, line: InkLine, blobs: readonly Blob[], strip: Grey, left: number, above: number): void {
  const halo = Math.max(1, Math.round(line.ascent / 9));
  // Faint strokes fall short of the threshold. They are taken along when no other ink of the line can come with them.
  const reach = blobs === line.blobs ? Math.round(line.ascent * 0.3) : halo;
  for (const blob of blobs) {
    const top = Math.round(baselineAt(line, centerX(blob))) - above;
    const gain = Math.round(256 * Math.min(MAX_GAIN, WHITE / (WHITE - darkestOf(page, blob))));
    const { runs } = blob;
    // Rows are copied once, from the first to the last ink that is near them.
    const first = Math.max(0, top, blob.y0 - halo);
    const last = Math.min(blob.y1 - 1 + halo, page.height - 1, top + strip.height - 1);
    for (let y = first, near = 0; y <= last; y++) {
      while (runs[near]! < y - halo) near += 3;
      let [from, to] = [page.width, 0];
      for (let at = near; runs[at]! <= y + halo; at += 3) {
        from = Math.min(from, runs[at + 1]!);
        to = Math.max(to, runs[at + 2]!);
      }
      const shift = (y - top) * strip.width - left;
      const end = Math.min(page.width, left + strip.width, to + reach);
      for (let x = Math.max(0, left, from - reach); x < end; x++) {
        const shade = WHITE - (((WHITE - page.data[y * page.width + x]!) * gain) >> 8);
        if (shade < strip.data[shift + x]!) strip.data[shift + x] = Math.max(0, shade);
      }
    }
  }
}

/** The columns worth reading: wide spaces cost time, and drawn-out Arabic letters are misread. */
function columnsToKeep({ data, width, height }: Grey, ascent: number, baseline: number): number[] {
  const kept: number[] = [];
  let [blanks, strokes, strokeTop] = [0, 0, 0];
  for (let x = 0; x < width; x++) {
    let [first, last] = [-1, -1];
    for (let y = 0; y < height; y++) {
      if (data[y * width + x]! > 160) continue;
      if (first < 0) first = y;
      last = y;
    }
    const isStroke = first >= 0 && last - first < 0.3 * ascent && Math.abs(last - baseline) < 0.15 * ascent;
    blanks = first < 0 ? blanks + 1 : 0;
    // The teeth of a seen are low too, but they are not level.
    if (isStroke && Math.abs(first - strokeTop) <= Math.max(1, 0.04 * ascent)) strokes++;
    else [strokes, strokeTop] = [0, first];
    if (blanks <= MAX_SPACE * ascent && strokes <= MAX_KASHIDA * ascent) kept.push(x);
  }
  return kept;
}

function pickColumns({ data, width, height }: Grey, columns: readonly number[]): Grey {
  const picked = blank(columns.length, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < columns.length; x++) picked.data[y * columns.length + x] = data[y * width + columns[x]!]!;
  }
  return picked;
}

/** Shades lighter than this share of white are the grain of the paper. */
const PAPER_LEVEL = 0.95;
/** How far the grey edges of strokes may be lightened or darkened. */
const GAMMA = { min: 0.45, max: 1.4 };

/** Makes the paper white, and brings blurred or faint strokes towards the weight of print. */
function normalizeInk({ data, width }: Grey, wantedInk: number): void {
  const counts = histogram(data);
  const lightness = (shade: number): number => Math.min(1, shade / (PAPER_LEVEL * WHITE));
  const ink = counts.reduce((sum, count, shade) => sum + count * (1 - lightness(shade)), 0) / width;
  const gamma = clamp((wantedInk / ink) ** 2, GAMMA.min, GAMMA.max);
  const shades = Uint8Array.from(counts, (_, shade) => WHITE * lightness(shade) ** gamma);
  for (let at = 0; at < data.length; at++) data[at] = shades[data[at]!]!;
}

/** Cuts out `blobs`, which are some or all of the line's. */
export function cutStrip(page: Grey, line: InkLine, blobs: readonly Blob[], framing: Framing): Strip {
  const { x0, x1 } = boundsOf(blobs);
  const margin = Math.ceil(END_MARGIN * line.ascent);
  const above = Math.ceil(line.ascent * framing.above);
  const below = Math.ceil(Math.max(line.descent + MIN_MARGIN * line.ascent, line.ascent * framing.below));
  const whole = blank(x1 - x0 + 2 * margin, above + below);
  copyInk(page, line, blobs, whole, x0 - margin, above);
  normalizeInk(whole, framing.ink * line.ascent);
  const columns = columnsToKeep(whole, line.ascent, above);
  const width = Math.max(framing.height >> 2, Math.round((columns.length * framing.height) / whole.height));
  const pageColumn = (x: number): number =>
    x0 - margin + columns[Math.min(columns.length - 1, Math.floor((x * columns.length) / width))]!;
  return { ...resize(pickColumns(whole, columns), width, framing.height), pageColumn };
}
