import { type Box, greysOf, type PageImage, type PageLayers } from '@pdfx/core/internal';

export type Size = Omit<PageImage, 'data'>;

/** A page in colour, as RGBA row by row. */
export interface ColorImage extends Size {
  rgba: Uint8Array;
}

export const pixelsAPoint = ({ dpi }: Size): number => dpi / 72;

/** One number for each pixel, on the same memory. Signed, since V8 keeps those unboxed. */
export const packed = (rgba: Uint8Array): Int32Array => new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length >> 2);

export const packedGrey = (shade: number): number => packed(Uint8Array.of(shade, shade, shade, 255))[0]!;

/** A grey rendering, whose text cannot be told from the rest. */
export function asLayers(image: PageImage | PageLayers): PageLayers {
  if ('shown' in image) return image;
  const { data, width, height, dpi } = image;
  const shades = Int32Array.from({ length: 256 }, (_, shade) => packedGrey(shade));
  const pixels = new Int32Array(data.length);
  for (let at = 0; at < data.length; at++) pixels[at] = shades[data[at]!]!;
  const shown = new Uint8Array(pixels.buffer);
  return { shown, bare: shown, width, height, dpi, images: [], omitted: [] };
}

/** Calls `visit` with the range of pixels that the box covers in each row. */
export function eachRow(size: Size, box: Box, visit: (start: number, end: number) => void): void {
  const scale = pixelsAPoint(size);
  const left = Math.max(0, Math.floor(box.x0 * scale));
  const right = Math.min(size.width, Math.ceil(box.x1 * scale));
  const bottom = Math.min(size.height, Math.ceil(box.y1 * scale));
  for (let y = Math.max(0, Math.floor(box.y0 * scale)); y < bottom && left < right; y++)
    visit(y * size.width + left, y * size.width + right);
}

/** 1 for each pixel in any of the boxes. */
export function maskOf(size: Size, boxes: readonly Box[]): Uint8Array {
  const mask = new Uint8Array(size.width * size.height);
  for (const box of boxes) eachRow(size, box, (start, end) => mask.fill(1, start, end));
  return mask;
}

const asBuffer = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

/** In pixels: long enough to be worth a call to native code, and shorter than a margin. */
const STRETCH = 256;

/** Calls `visit` with ranges outside which `one` equals `other`. Most of a page is paper, which this passes over at once. */
export function eachDifference<Pixels extends Uint8Array | Int32Array>(
  one: Pixels,
  other: Pixels,
  visit: (start: number, end: number) => void,
): void {
  const [bytes, otherBytes, size] = [asBuffer(one), asBuffer(other), one.BYTES_PER_ELEMENT];
  const length = Math.min(one.length, other.length);
  for (let start = 0; start < length; start += STRETCH) {
    const end = Math.min(length, start + STRETCH);
    if (bytes.compare(otherBytes, start * size, end * size, start * size, end * size) !== 0) visit(start, end);
  }
}

/** The shade of each pixel, and that of the paper: the commonest of the light ones. */
export function shadesOf({ rgba, width, height }: ColorImage): { greys: Uint8Array; paper: number } {
  const greys = new Uint8Array(width * height);
  const counts = new Uint32Array(256);
  const rowAt = (y: number): Uint8Array => rgba.subarray(4 * y * width, 4 * (y + 1) * width);
  for (let first = 0, y = 0; y < height; first = y) {
    const row = greysOf(rowAt(first));
    do greys.set(row, width * y++);
    while (y < height && Buffer.compare(rowAt(y), rowAt(first)) === 0);
    for (let x = 0; x < width; x++) counts[row[x]!]! += y - first;
  }
  return { greys, paper: counts.lastIndexOf(Math.max(...counts.subarray(128))) };
}
