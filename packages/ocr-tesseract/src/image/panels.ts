import { type Blob, connect } from './blobs.ts';
import { blank, CELL, type Grey, invert, shadeAt, total } from './grey.ts';
import { findRuns, shrink, spread } from './pixels.ts';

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
/** Less light ink than this share of a panel is its ragged edge. */
const MIN_TEXT_SHARE = 0.02;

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
      const row = data.subarray(y * width, (y + 1) * width);
      let [left, right] = [runs[at + 1]! * CELL, runs[at + 2]! * CELL];
      // The window stops short of the panel's sides.
      for (let more = WINDOW.x * CELL; more > 0 && row[left - 1]! < DARK; more--) left--;
      for (let more = WINDOW.x * CELL; more > 0 && row[right]! < DARK; more--) right++;
      visit(row.subarray(left, right));
    }
  }
}

/** A panel has solid ground both over and under its text. Heavy type has at most a solid baseline. */
function hasSolidMargins({ data, width, height }: Grey, { x0, y0, x1, y1 }: Blob): boolean {
  const [left, right] = [Math.floor(x0 + (x1 - x0) / 8), Math.ceil(x1 - (x1 - x0) / 8)];
  const rows = Array.from({ length: y1 - y0 + 2 * WINDOW.y }, (_, index) => {
    const y = y0 - WINDOW.y + index;
    const row = y >= 0 && y < height ? data.subarray(y * width + left, y * width + right) : new Uint8Array();
    return row.length > 0 && row.filter((shade) => shade < DARK).length >= 0.95 * row.length;
  });
  const [first, last] = [rows.indexOf(true), rows.lastIndexOf(true)];
  const third = Math.floor((y1 - y0) / 3) + WINDOW.y;
  return (
    first >= 0 &&
    first < third &&
    last >= rows.length - third &&
    (last - first > 2 * WINDOW.x || rows.slice(first, last).includes(false))
  );
}

/** Whether what stands out from the panel's ground is lighter than it, and not darker as on dim paper. */
function carriesLightText(image: Grey, panel: Blob): boolean {
  const counts = new Int32Array(256);
  eachRow(image, panel, (pixels) => {
    for (let at = 0; at < pixels.length; at += 2) counts[pixels[at]!]!++;
  });
  const ground = shadeAt(counts, 0.5);
  const light = total(counts.subarray(ground + TEXT_CONTRAST));
  return (
    light > total(counts.subarray(0, Math.max(0, ground - TEXT_CONTRAST))) && light > MIN_TEXT_SHARE * total(counts)
  );
}

/** Turns white text on a dark ground, as in a table's header or on a slide, into dark text, in place. */
export function invertDarkPanels(image: Grey): void {
  const small = shrink(image);
  const areas = darkAreas(small);
  if (!areas) return;
  const closed = spread(spread(areas, HOLE_RADIUS, 'dark'), HOLE_RADIUS, 'light');
  for (const panel of connect(findRuns(closed, blank(closed.width, closed.height)))) {
    const holdsWindow = panel.x1 - panel.x0 >= 2 * WINDOW.x && panel.y1 - panel.y0 >= 2 * WINDOW.y;
    if (!holdsWindow || !hasSolidMargins(small, panel) || !carriesLightText(image, panel)) continue;
    eachRow(image, panel, invert);
  }
}
