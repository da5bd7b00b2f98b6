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

export function invert(pixels: Uint8Array): void {
  for (let at = 0; at < pixels.length; at++) pixels[at] = WHITE - pixels[at]!;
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
