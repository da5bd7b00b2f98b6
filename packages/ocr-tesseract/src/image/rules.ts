import { heightOf, type Rule, widthOf } from '@pdfx/core/internal';
import { type Blob, connect } from './blobs.ts';
import { type Grey, WHITE } from './grey.ts';
import type { Runs } from './pixels.ts';

/** In letter heights: the shortest straight piece of a rule, and the shortest whole rule. */
const ACROSS = { piece: 1.6, whole: 5 };
const DOWN = { piece: 1.6, whole: 2.6 };
/** The stems of large letters are stouter than this length for a thickness of one. */
const MIN_SLENDERNESS = 18;
/** A value below which a flattened pixel is surely ink. */
const INK = 150;

function inRowOrder(runs: [number, number, number][]): Runs {
  return runs.sort((a, b) => a[0] - b[0] || a[1] - b[1]).flat();
}

function longRunsAcross({ runs }: Blob, length: number): Runs {
  const long: Runs = [];
  for (let at = 0; at < runs.length; at += 3) {
    if (runs[at + 2]! - runs[at + 1]! >= length) long.push(runs[at]!, runs[at + 1]!, runs[at + 2]!);
  }
  return long;
}

/** With rows and columns swapped. */
function longRunsDown({ runs, x0, x1 }: Blob, length: number): Runs {
  const long: [number, number, number][] = [];
  const starts = new Int32Array(x1 - x0);
  const ends = new Int32Array(x1 - x0);
  const close = (column: number): void => {
    if (ends[column]! - starts[column]! >= length) long.push([x0 + column, starts[column]!, ends[column]!]);
  };
  for (let at = 0; at < runs.length; at += 3) {
    const y = runs[at]!;
    for (let column = runs[at + 1]! - x0; column < runs[at + 2]! - x0; column++) {
      if (ends[column] !== y) {
        close(column);
        starts[column] = y;
      }
      ends[column] = y + 1;
    }
  }
  for (let column = 0; column < x1 - x0; column++) close(column);
  return inRowOrder(long);
}

const thicknessOf = (stroke: Blob): number => stroke.area / widthOf(stroke);

/** The first and last row of a stroke in each of its columns. */
function edgesOf(stroke: Blob): { tops: Int32Array; bottoms: Int32Array } {
  const { runs, x0 } = stroke;
  const tops = new Int32Array(widthOf(stroke));
  const bottoms = new Int32Array(widthOf(stroke));
  for (let at = 0; at < runs.length; at += 3) bottoms.fill(runs[at]!, runs[at + 1]! - x0, runs[at + 2]! - x0);
  for (let at = runs.length - 3; at >= 0; at -= 3) tops.fill(runs[at]!, runs[at + 1]! - x0, runs[at + 2]! - x0);
  return { tops, bottoms };
}

/** In pixels: how far the ragged edge of a rule reaches. */
const EDGE = 2;

/** Whitens a rule and its ragged edge, except where the stroke of a letter crosses an underline or comes down to it. */
function erase({ data, width, height }: Grey, stroke: Blob, horizontal: boolean): void {
  const { tops, bottoms } = edgesOf(stroke);
  const [along, across, rows] = horizontal ? [1, width, height] : [width, 1, width];
  for (let column = 0; column < tops.length; column++) {
    const at = (stroke.x0 + column) * along;
    const [top, bottom] = [tops[column]!, bottoms[column]!];
    const isInk = (y: number): boolean => horizontal && data[at + y * across]! < INK;
    if (isInk(top - EDGE - 1) && isInk(bottom + EDGE + 1)) continue;
    const first = isInk(top - EDGE - 1) && isInk(top - EDGE) && isInk(top - 1) ? top : Math.max(0, top - EDGE);
    for (let y = first; y <= Math.min(rows - 1, bottom + EDGE); y++) data[at + y * across] = WHITE;
  }
}

/** An Arabic word drawn out along its baseline: letters rise from both ends of the stroke, and none stands on it. */
function isKashida(stroke: Blob, blob: Blob, letter: number): boolean {
  if (heightOf(blob) > 3.5 * letter || thicknessOf(stroke) < 0.1 * letter) return false;
  const { runs } = blob;
  let [left, right] = [false, false];
  for (let at = 0; at < runs.length; at += 3) {
    if (runs[at]! > stroke.y0 - 0.15 * letter && runs[at]! < stroke.y1 + 0.15 * letter) continue;
    left ||= runs[at + 1]! < stroke.x0 + 0.4 * letter;
    right ||= runs[at + 2]! > stroke.x1 - 0.4 * letter;
  }
  return left && right;
}

function toRule(stroke: Blob, horizontal: boolean): Rule {
  const middle = (stroke.y0 + stroke.y1) / 2;
  const [near, far] = [middle - thicknessOf(stroke) / 2, middle + thicknessOf(stroke) / 2];
  return horizontal
    ? { x0: stroke.x0, y0: near, x1: stroke.x1, y1: far, horizontal }
    : { x0: near, y0: stroke.x0, x1: far, y1: stroke.x1, horizontal };
}

/** In letter heights: the tallest letter of a title. */
const MAX_LETTER = 7;
/** A frame or a grid inks less of its box than this. */
const MAX_GRID_FILL = 0.3;

/** Pictures and the hairlines of large letters have straight strokes too. */
function isPictureOrLetter(blob: Blob, letter: number): boolean {
  const [width, height] = [widthOf(blob), heightOf(blob)];
  if (Math.min(width, height) > MAX_LETTER * letter) return blob.area > MAX_GRID_FILL * width * height;
  return height < MAX_LETTER * letter && width > 0.4 * height && width < 1.5 * height;
}

/** Finds ruled lines and underlines, in pixels, and erases them so that they do not tie letters together. */
export function liftRules(image: Grey, blobs: readonly Blob[], letter: number): Rule[] {
  const rules: Rule[] = [];
  for (const blob of blobs) {
    if (isPictureOrLetter(blob, letter)) continue;
    for (const horizontal of [true, false]) {
      const { piece, whole } = horizontal ? ACROSS : DOWN;
      if ((horizontal ? widthOf(blob) : heightOf(blob)) < whole * letter) continue;
      for (const stroke of connect((horizontal ? longRunsAcross : longRunsDown)(blob, piece * letter))) {
        if (widthOf(stroke) < Math.max(whole * letter, MIN_SLENDERNESS * thicknessOf(stroke))) continue;
        if (horizontal && isKashida(stroke, blob, letter)) continue;
        erase(image, stroke, horizontal);
        rules.push(toRule(stroke, horizontal));
      }
    }
  }
  return rules;
}
