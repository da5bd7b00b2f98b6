import { type Blob, connect, findRuns } from './blobs.ts';
import { blank, CELL, type Grey, shrink, spread, WHITE } from './grey.ts';

/** A ground darker than this can carry white text. */
const DARK = 165;
/** In cells, each way from the centre: a window of a few letters. */
const WINDOW = { x: 12, y: 4 };
/** Not even bold type darkens this share of a window. */
const MIN_DARK_SHARE = 0.68;
/** In cells: closes the holes that large white letters leave in a panel. */
const HOLE_RADIUS = 8;
/** In grey levels: how far text stands out from its ground. */
const TEXT_CONTRAST = 55;

/** Black where most of the window around a cell is dark. */
function darkAreas({ data, width, height }: Grey): Grey | undefined {
  const stride = width + 1;
  const sums = new Int32Array(stride * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0, inRow = 0; x < width; x++) {
      if (data[y * width + x]! < DARK) inRow++;
      sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1]! + inRow;
    }
  }
  let areas: Grey | undefined;
  for (let y = 0; y < height; y++) {
    const top = Math.max(0, y - WINDOW.y);
    const bottom = Math.min(height, y + WINDOW.y + 1);
    for (let x = 0; x < width; x++) {
      const left = Math.max(0, x - WINDOW.x);
      const right = Math.min(width, x + WINDOW.x + 1);
      const upper = sums[top * stride + right]! - sums[top * stride + left]!;
      const dark = sums[bottom * stride + right]! - sums[bottom * stride + left]! - upper;
      if (dark < MIN_DARK_SHARE * (bottom - top) * (right - left)) continue;
      areas ??= blank(width, height);
      areas.data[y * width + x] = 0;
    }
  }
  return areas;
}

function eachRow({ data, width, height }: Grey, { runs }: Blob, visit: (pixels: Uint8Array) => void): void {
  for (let at = 0; at < runs.length; at += 3) {
    for (let y = runs[at]! * CELL; y < Math.min(height, (runs[at]! + 1) * CELL); y++) {
      visit(data.subarray(y * width + runs[at + 1]! * CELL, y * width + Math.min(width, runs[at + 2]! * CELL)));
    }
  }
}

/** Whether what stands out from the panel's ground is lighter than it, and not darker as on dim paper. */
function carriesLightText(image: Grey, panel: Blob): boolean {
  const counts = new Int32Array(256);
  eachRow(image, panel, (pixels) => {
    for (let at = 0; at < pixels.length; at += 2) counts[pixels[at]!]!++;
  });
  const between = (low: number, high: number): number =>
    counts.subarray(Math.max(0, low), Math.max(0, high)).reduce((sum, count) => sum + count, 0);
  const all = between(0, 256);
  let ground = 0;
  for (let seen = counts[0]!; seen < all / 2; seen += counts[ground]!) ground++;
  const light = between(ground + TEXT_CONTRAST, 256);
  return light > between(0, ground - TEXT_CONTRAST) && light > 0.02 * all;
}

/** Turns white text on a dark ground, as in a table's header or on a slide, into dark text, in place. */
export function invertDarkPanels(image: Grey): void {
  const areas = darkAreas(shrink(image));
  if (!areas) return;
  const closed = spread(spread(areas, HOLE_RADIUS, 'dark'), HOLE_RADIUS, 'light');
  for (const panel of connect(findRuns(closed, blank(closed.width, closed.height)))) {
    if (panel.y1 - panel.y0 < 2 * WINDOW.y || !carriesLightText(image, panel)) continue;
    eachRow(image, panel, (pixels) => {
      for (let at = 0; at < pixels.length; at++) pixels[at] = WHITE - pixels[at]!;
    });
  }
}
