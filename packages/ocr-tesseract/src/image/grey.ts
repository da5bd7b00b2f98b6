/** Pixels row by row; 0 is black. */
export interface Grey {
  data: Uint8Array;
  width: number;
  height: number;
}

export const WHITE = 255;

export const blank = (width: number, height: number, value: number = WHITE): Grey => ({
  data: new Uint8Array(width * height).fill(value),
  width,
  height,
});

export function histogram(pixels: Uint8Array): Int32Array {
  const counts = new Int32Array(WHITE + 1);
  for (let at = 0; at < pixels.length; at++) counts[pixels[at]!]!++;
  return counts;
}

export const total = (counts: Int32Array): number => counts.reduce((sum, count) => sum + count, 0);

/** The shade than which `share` of a histogram is no lighter. */
export function shadeAt(counts: Int32Array, share: number): number {
  let shade = 0;
  for (let left = share * total(counts) - counts[0]!; left > 0; left -= counts[shade]!) shade++;
  return shade;
}

/** The side, in pixels, of the cells in which slow changes such as the shade of the paper are measured. */
export const CELL = 4;

/** The mean of each cell. */
export function shrink({ data, width, height }: Grey): Grey {
  const small = blank(Math.ceil(width / CELL), Math.ceil(height / CELL));
  for (let row = 0; row < small.height; row++) {
    const top = Math.max(0, Math.min(row * CELL, height - CELL));
    for (let column = 0; column < small.width; column++) {
      let at = top * width + Math.max(0, Math.min(column * CELL, width - CELL));
      let sum = 0;
      for (let y = 0; y < CELL; y++, at += width) sum += data[at]! + data[at + 1]! + data[at + 2]! + data[at + 3]!;
      small.data[row * small.width + column] = sum >> 4;
    }
  }
  return small;
}

/** The greatest of each value and the two that are `stride` away from it, within `start` to `end`. */
function widen(from: Uint8Array, to: Uint8Array, start: number, end: number, stride: number): void {
  for (let at = start; at < end; at++) {
    const before = at - stride >= start ? from[at - stride]! : 0;
    const after = at + stride < end ? from[at + stride]! : 0;
    // Without branches, which noise would make unpredictable.
    const side = before - ((before - after) & ((before - after) >> 31));
    to[at] = side - ((side - from[at]!) & ((side - from[at]!) >> 31));
  }
}

export function invert(pixels: Uint8Array): void {
  for (let at = 0; at < pixels.length; at++) pixels[at] = WHITE - pixels[at]!;
}

/** The lightest (or darkest) value within `radius` of each pixel. Each pass triples the window. */
export function spread({ data, width, height }: Grey, radius: number, toward: 'light' | 'dark'): Grey {
  const result = data.slice();
  // Clean paper is of one shade.
  if (Buffer.compare(data.subarray(1), data.subarray(0, -1)) === 0) return { data: result, width, height };
  const rows = new Uint8Array(data.length);
  if (toward === 'dark') invert(result);
  for (let reached = 0; reached < radius; ) {
    const step = Math.min(2 * reached + 1, radius - reached);
    for (let start = 0; start < data.length; start += width) widen(result, rows, start, start + width, step);
    widen(rows, result, 0, data.length, step * width);
    reached += step;
  }
  if (toward === 'dark') invert(result);
  return { data: result, width, height };
}

/** A quarter turn anticlockwise, which stands up text that reads downwards. */
export function turnLeft({ data, width, height }: Grey): Grey {
  const turned = blank(height, width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) turned.data[(width - 1 - x) * height + y] = data[y * width + x]!;
  }
  return turned;
}

export const upsideDown = ({ data, width, height }: Grey): Grey => ({ data: data.toReversed(), width, height });

/** Turns the image about its centre so that lines that fall by `radians` to the right come level. */
export function level({ data, width, height }: Grey, radians: number): Grey {
  const levelled = blank(width, height);
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  for (let y = 0; y < height; y++) {
    let fromX = width / 2 - (width / 2) * cos - (y - height / 2) * sin;
    let fromY = height / 2 - (width / 2) * sin + (y - height / 2) * cos;
    for (let x = 0; x < width; x++, fromX += cos, fromY += sin) {
      if (fromX < 0 || fromY < 0 || fromX >= width - 1 || fromY >= height - 1) continue;
      const at = (fromY | 0) * width + (fromX | 0);
      if ((data[at]! & data[at + 1]! & data[at + width]! & data[at + width + 1]!) === WHITE) continue;
      const right = fromX - (fromX | 0);
      const upper = data[at]! + (data[at + 1]! - data[at]!) * right;
      const lower = data[at + width]! + (data[at + width + 1]! - data[at + width]!) * right;
      levelled.data[y * width + x] = upper + (lower - upper) * (fromY - (fromY | 0)) + 0.5;
    }
  }
  return levelled;
}

/** Scales each row to `newWidth` with a tent filter, and transposes: twice gives a resized image. */
function scaleRows({ data, width, height }: Grey, newWidth: number): Grey {
  const scaled = blank(height, newWidth);
  const step = width / newWidth;
  const reach = Math.max(1, step * 0.75);
  const weights = new Float32Array(Math.ceil(2 * reach) + 2);
  for (let x = 0; x < newWidth; x++) {
    const centre = (x + 0.5) * step - 0.5;
    const first = Math.max(0, Math.ceil(centre - reach));
    const count = Math.min(width - 1, Math.floor(centre + reach)) - first + 1;
    let weight = 0;
    for (let tap = 0; tap < count; tap++) {
      weights[tap] = 1 - Math.abs(first + tap - centre) / reach;
      weight += weights[tap]!;
    }
    for (let y = 0; y < height; y++) {
      let sum = 0;
      for (let tap = 0; tap < count; tap++) sum += data[y * width + first + tap]! * weights[tap]!;
      scaled.data[x * height + y] = sum / weight + 0.5;
    }
  }
  return scaled;
}

export const resize = (image: Grey, width: number, height: number): Grey => scaleRows(scaleRows(image, width), height);
