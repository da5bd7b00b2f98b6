/** The work on every pixel of a page, which `kernel/pixels.as` does sixteen at a time. */
import type { PageImage } from '@pdfx/core';
import { Kernel } from '../kernel.ts';
import { CELL, type Grey } from './grey.ts';

type Loop = 'shrink' | 'darkestOfCells' | 'spread' | 'divideByPaper' | 'edgesOfRow' | 'turn' | 'rowsToColumns';

let shared: Kernel<Loop> | undefined;

/** The kernel with all its memory free, and the addresses of the inputs in it. */
function load(...inputs: ArrayBufferView[]): [Kernel<Loop>, number[]] {
  shared ??= new Kernel('pixels');
  shared.used = 0;
  return [shared, inputs.map((input) => shared!.store(input))];
}

/** Runs a loop that takes the address of its result, those of the inputs, and numbers. The result is lent, until the next. */
function lend(loop: Loop, width: number, height: number, inputs: ArrayBufferView[], ...numbers: number[]): Uint8Array {
  const [kernel, addresses] = load(...inputs);
  // A loop may work in a row's or a column's worth of bytes after its result, and read a few rows of a tiny input.
  const result = kernel.allocate((width + CELL * CELL) * (height + 1));
  kernel.run[loop](result, ...addresses, ...numbers);
  return new Uint8Array(kernel.buffer, result, width * height);
}

const make = (...call: Parameters<typeof lend>): Grey => ({
  data: lend(...call).slice(),
  width: call[1],
  height: call[2],
});

const toCells = (loop: Loop, { data, width, height }: Grey): Grey =>
  make(loop, Math.ceil(width / CELL), Math.ceil(height / CELL), [data], width, height);

/** The mean of each cell. */
export const shrink = (image: Grey): Grey => toCells('shrink', image);

/** The darkest pixel of each cell, from every other pixel. */
export const darkestOfCells = (image: Grey): Grey => toCells('darkestOfCells', image);

/** The lightest (or darkest) value within `radius` of each pixel. */
export const spread = ({ data, width, height }: Grey, radius: number, toward: 'light' | 'dark'): Grey =>
  make('spread', width, height, [data], width, height, radius, Number(toward === 'dark'));

/** Divides each pixel, in place, by its cell of `paper` or by `darkest`. One within `noise` of its paper turns white. */
export function divideByPaper({ data, width, height }: Grey, paper: Grey, darkest: number, noise: number): void {
  data.set(lend('divideByPaper', width, height, [data, paper.data], width, height, darkest, noise));
}

/** Turns the image about its centre so that lines that fall by `radians` to the right come level. */
export const level = ({ data, width, height }: Grey, radians: number): Grey =>
  make('turn', width, height, [data], width, height, Math.cos(radians), Math.sin(radians));

/** Runs of ink, three numbers each: the row, the first column and the column after the last. Rows never fall. */
export type Runs = number[];

/** The runs of pixels darker than the threshold of their cell. */
export function findRuns({ data, width, height }: Grey, thresholds: Grey): Runs {
  const [kernel, [image, limits]] = load(data, thresholds.data);
  const at = kernel.allocate(Int32Array.BYTES_PER_ELEMENT * (width + 1));
  const edges = new Int32Array(kernel.buffer, at, width + 1);
  const runs: Runs = [];
  for (let y = 0; y < height; y++) {
    const count = kernel.run.edgesOfRow(
      at,
      image! + y * width,
      limits! + Math.floor(y / CELL) * thresholds.width,
      width,
    );
    for (let edge = 0; edge < count; edge += 2) runs.push(y, edges[edge]!, edges[edge + 1]!);
  }
  return runs;
}

/** What a pixel counts for at a distance, and from where it counts for nothing, both in pixels of the coarser image. */
interface Filter {
  weightAt(distance: number): number;
  reach: number;
}

const TENT: Filter = { reach: 1, weightAt: (distance) => 1 - distance };

/** Catmull and Rom's, which keeps edges sharp. */
const CUBIC: Filter = {
  reach: 2,
  weightAt: (d) => (d < 1 ? (1.5 * d - 2.5) * d * d + 1 : ((2.5 - 0.5 * d) * d - 4) * d + 2),
};

/** The kernel's weight of 1. */
const WHOLE = 1 << 14;
/** A filter that is narrower than the step, by this factor, keeps thin strokes dark. */
const NARROWING = 0.75;

/** Scales the image to `columns` rows, and transposes it: twice gives a resized image. */
function rowsToColumns({ data, width, height }: Grey, columns: number, { reach, weightAt }: Filter): Grey {
  const step = height / columns;
  const scale = Math.max(1, NARROWING * step);
  const taps = Math.min(height, Math.ceil(2 * reach * scale));
  const filters = new Int32Array(columns * (taps + 1));
  const weights = new Float64Array(taps);
  for (let column = 0, at = 0; column < columns; column++) {
    const centre = (column + 0.5) * step - 0.5;
    const first = Math.max(0, Math.min(Math.ceil(centre - reach * scale), height - taps));
    let total = 0;
    for (let tap = 0; tap < taps; tap++) {
      weights[tap] = weightAt(Math.min(reach, Math.abs(first + tap - centre) / scale));
      total += weights[tap]!;
    }
    filters[at++] = first;
    for (let tap = 0; tap < taps; tap++) filters[at++] = Math.round((WHOLE * weights[tap]!) / total);
  }
  return make('rowsToColumns', columns, width, [data, filters], width, columns, taps);
}

export const resize = (image: Grey, width: number, height: number, filter: Filter = TENT): Grey =>
  rowsToColumns(rowsToColumns(image, height, filter), width, filter);

/** A page enlarged to `dpi`. One that has about as many pixels already stays as it is. */
export function atResolution(page: PageImage, dpi: number): PageImage {
  const [width, height] = [page.width, page.height].map((side) => Math.round((side * dpi) / page.dpi));
  return width! > page.width + 1 ? { ...resize(page, width!, height!, CUBIC), dpi } : page;
}
