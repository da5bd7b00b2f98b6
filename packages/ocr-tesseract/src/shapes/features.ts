import { centerX, heightOf, widthOf } from '@pdfx/core/internal';
import type { Blob } from '../image/blobs.ts';
import { baselineAt, type InkLine } from '../lines/measure.ts';

/** The blob itself is scaled to fit a square of this side, with an empty cell all round. */
const SIDE = 20;
/** Its edges are counted by direction in this many zones each way, which says more than its pixels do. */
const ZONES = 6;
const DIRECTIONS = 8;
const EDGES = ZONES * ZONES * DIRECTIONS;
/** Its surroundings, in cells of which `perAscent` make the line's ascent. Only they tell ١ from ا and ٠ from a dot. */
const VIEW = { columns: 22, rows: 12, rowsAbove: 9, perAscent: 7 };
const MEASURES = 6;

export const FEATURE_COUNT: number = EDGES + VIEW.columns * VIEW.rows + MEASURES;

interface Grid {
  cells: Float32Array;
  columns: number;
  rows: number;
}

/** Adds the share of each cell that the blob covers. The pixel at `left`, `top` falls on the grid's corner. */
function paint({ cells, columns, rows }: Grid, { runs }: Blob, left: number, top: number, scale: number): void {
  for (let at = 0; at < runs.length; at += 3) {
    const y0 = (runs[at]! - top) * scale;
    const x0 = (runs[at + 1]! - left) * scale;
    const x1 = (runs[at + 2]! - left) * scale;
    for (let row = Math.max(0, Math.floor(y0)); row < y0 + scale && row < rows; row++) {
      const height = Math.min(row + 1, y0 + scale) - Math.max(row, y0);
      for (let column = Math.max(0, Math.floor(x0)); column < x1 && column < columns; column++) {
        cells[row * columns + column]! += height * (Math.min(column + 1, x1) - Math.max(column, x0));
      }
    }
  }
}

/** Adds the strength of each edge to its two nearest directions in its four nearest zones. */
function countEdges(cells: Float32Array, edges: Float32Array): void {
  const zoneOf = (cell: number): number => ((cell - 1) / (SIDE - 2.99)) * (ZONES - 1);
  for (let y = 1; y < SIDE - 1; y++) {
    for (let x = 1, at = y * SIDE + 1; x < SIDE - 1; x++, at++) {
      const [falling, rising] = [
        cells[at + SIDE + 1]! - cells[at - SIDE - 1]!,
        cells[at - SIDE + 1]! - cells[at + SIDE - 1]!,
      ];
      const across = 2 * (cells[at + 1]! - cells[at - 1]!) + falling + rising;
      const down = 2 * (cells[at + SIDE]! - cells[at - SIDE]!) + falling - rising;
      const strength = Math.sqrt(across * across + down * down);
      if (strength < 0.2) continue;
      const direction = (Math.atan2(down, across) / (2 * Math.PI) + 1) * DIRECTIONS;
      const [column, row] = [zoneOf(x), zoneOf(y)];
      for (let corner = 0; corner < 8; corner++) {
        const [c, r, d] = [
          (column | 0) + (corner & 1),
          (row | 0) + ((corner >> 1) & 1),
          (direction | 0) + (corner >> 2),
        ];
        const share = (1 - Math.abs(column - c)) * (1 - Math.abs(row - r)) * (1 - Math.abs(direction - d));
        edges[(r * ZONES + c) * DIRECTIONS + (d % DIRECTIONS)]! += strength * share;
      }
    }
  }
  for (let at = 0; at < EDGES; at++) edges[at] = Math.max(0, Math.sqrt(edges[at]!) - 0.5) / 3;
}

/** What the network sees of one blob of a line: its shape, its neighbours, and its size and place. */
export function describe(line: InkLine, blob: Blob): Float32Array {
  const features = new Float32Array(FEATURE_COUNT);
  const [width, height, { ascent }] = [widthOf(blob), heightOf(blob), line];
  const side = (Math.max(width, height, 0.35 * ascent) * SIDE) / (SIDE - 3);
  const square = { cells: new Float32Array(SIDE * SIDE), columns: SIDE, rows: SIDE };
  paint(square, blob, blob.x0 - (side - width) / 2, blob.y0 - (side - height) / 2, SIDE / side);
  countEdges(square.cells, features);

  const baseline = baselineAt(line, centerX(blob));
  const cell = ascent / VIEW.perAscent;
  const left = centerX(blob) - (VIEW.columns / 2) * cell;
  const view = { cells: features.subarray(EDGES), columns: VIEW.columns, rows: VIEW.rows };
  for (const other of line.blobs) {
    if (other === blob || other.x1 < left || other.x0 > left + VIEW.columns * cell) continue;
    paint(view, other, left, baseline - VIEW.rowsAbove * cell, 1 / cell);
  }

  const inAscents = [width, height, baseline - blob.y0, blob.y1 - baseline].map((pixels) => pixels / ascent);
  const measures = [...inAscents, Math.log(width / height) / 2, blob.area / (width * height)];
  features.set(
    measures.map((value) => 3 * Math.max(-2, Math.min(2, value))),
    FEATURE_COUNT - MEASURES,
  );
  return features;
}
