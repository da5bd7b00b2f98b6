/** Print takes few colours: those of its flat areas, and four steps for the edges of its letters. */
import { greysOf } from '@pdfx/core/internal';
import { type ColorImage, packed, packedGrey } from '@pdfx/formats/review';

/** A page as indices into a palette of RGB, of `bits` each. Every row starts on a byte. */
export interface IndexedImage {
  rows: Uint8Array;
  bits: number;
  palette: Uint8Array;
}

type Color = readonly [number, number, number];

/** The levels of each channel that the edges of letters take. */
const STEPS = 4;
/** A pixel beside one that is darker than this is at the edge of a black letter. */
const DARK = 110;
/** A little above the middle, so that thin strokes do not break. */
const MIDDLE = 140;
const MAX_FLAT_COLORS = 32;
/** A flat colour has at least this many pixels, the stems of a word. */
const MIN_FLAT_PIXELS = 100;
/** A prime, so that the pixels that are counted fall in no one column. */
const SAMPLE_STEP = 7;
/** Colours that differ by less in every channel are one. */
const SAME_COLOR = 8;
/** A colour whose channels differ by less is a grey, with some noise. */
const MAX_GREY_CHROMA = 24;

/** Five bits of each channel. */
const binAt = (rgba: Uint8Array, at: number): number =>
  ((rgba[at]! >> 3) << 10) | ((rgba[at + 1]! >> 3) << 5) | (rgba[at + 2]! >> 3);
const BINS = 1 << 15;

const colorAt = (rgba: Uint8Array, at: number): Color => [rgba[at]!, rgba[at + 1]!, rgba[at + 2]!];
const distance = (a: Color, b: Color): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
const isGrey = (color: Color): boolean => Math.max(...color) - Math.min(...color) < MAX_GREY_CHROMA;

function flatColors({ rgba, width }: ColorImage): Color[] {
  const pixels = packed(rgba);
  const counts = new Uint32Array(BINS);
  const examples = new Uint32Array(BINS);
  for (let at = width; at < pixels.length; at += SAMPLE_STEP) {
    if (pixels[at] !== pixels[at - 1] || pixels[at] !== pixels[at - width]) continue;
    const bin = binAt(rgba, 4 * at);
    counts[bin]! += SAMPLE_STEP;
    examples[bin] = 4 * at;
  }
  const common = [...counts.keys()]
    .filter((bin) => counts[bin]! >= MIN_FLAT_PIXELS)
    .sort((a, b) => counts[b]! - counts[a]!);
  const colors: Color[] = [];
  for (const color of common.map((bin) => colorAt(rgba, examples[bin]!)))
    if (colors.length < MAX_FLAT_COLORS && colors.every((other) => distance(color, other) >= SAME_COLOR))
      colors.push(color);
  return colors;
}

const level = (digit: number): number => Math.round((255 * (Math.floor(digit) % STEPS)) / (STEPS - 1));
/** Every mix of the levels. */
const CUBE = Array.from(
  { length: STEPS ** 3 },
  (_, index): Color => [level(index / STEPS ** 2), level(index / STEPS), level(index)],
);

function packRows(indices: Uint8Array, { width, height }: ColorImage, bits: number): Uint8Array {
  if (bits === 8) return indices;
  const stride = Math.ceil((width * bits) / 8);
  const rows = new Uint8Array(stride * height);
  for (let y = 0, at = 0; y < height; y++)
    for (let bit = 8 * stride * y, x = 0; x < width; x++, bit += bits)
      if (indices[at++] !== 0) rows[bit >> 3]! |= indices[at - 1]! << (8 - bits - (bit & 7));
  return rows;
}

/** Flat areas keep their colour. Other pixels take the nearest of the paper's, the inks' and the levels, which compress well. */
export function toIndexed(image: ColorImage): IndexedImage {
  const { rgba, width } = image;
  const flat = flatColors(image);
  const colors = [...flat, ...CUBE];
  const used: Color[] = [];
  const indexOf = (color: Color, isFlat: boolean): number => {
    const fits = (other: Color, index: number): boolean =>
      index === 0 || (index < flat.length ? isFlat || !isGrey(other) : isGrey(other) || !isGrey(color));
    const distances = colors.map((other, index) => (fits(other, index) ? distance(color, other) : Infinity));
    const nearest = colors[distances.indexOf(Math.min(...distances))]!;
    const index = used.findIndex((other) => distance(other, nearest) < SAME_COLOR);
    return index < 0 ? used.push(nearest) - 1 : index;
  };
  const known = new Int16Array(2 * BINS).fill(-1);
  const pixels = packed(rgba);
  const indices = new Uint8Array(pixels.length);
  for (let at = 0, last = pixels.length - width; at < pixels.length; at++) {
    const pixel = pixels[at];
    // Most of a page is paper, like the two pixels before it and those above them.
    if (
      at > width + 1 &&
      pixel === pixels[at - 1] &&
      pixel === pixels[at - 2] &&
      pixel === pixels[at - width] &&
      pixel === pixels[at - width - 1]
    ) {
      const index = indices[at - 1]!;
      do indices[at++] = index;
      while (at < pixels.length && pixels[at] === pixel && pixels[at - width] === pixel);
      at--;
      continue;
    }
    const isFlat =
      at < width ||
      at >= last ||
      ((pixel === pixels[at - 1] || pixel === pixels[at + 1]) &&
        (pixel === pixels[at - width] || pixel === pixels[at + width]));
    const key = binAt(rgba, 4 * at) + (isFlat ? BINS : 0);
    if (known[key]! < 0) known[key] = indexOf(colorAt(rgba, 4 * at), isFlat);
    indices[at] = known[key]!;
  }
  const bits = [1, 2, 4].find((fewer) => used.length <= 2 ** fewer) ?? 8;
  return { rows: packRows(indices, image, bits), bits, palette: Uint8Array.from(used.flat()) };
}

/** Makes the edges of black letters black or white, which saves a third. Grey and coloured print stay as they are. */
export function hardenEdges({ rgba, width }: ColorImage): void {
  const greys = greysOf(rgba);
  const pixels = packed(rgba);
  const [black, white] = [packedGrey(0), packedGrey(255)];
  const around = [-width - 1, -width, -width + 1, -1, 0, 1, width - 1, width, width + 1];
  for (let at = width + 1; at < greys.length - width - 1; at++) {
    const grey = greys[at]!;
    if (grey === 0 || grey === 255 || (grey === greys[at - 1] && grey === greys[at - width])) continue;
    if (around.some((step) => greys[at + step]! < DARK) && isGrey(colorAt(rgba, 4 * at)))
      pixels[at] = grey < MIDDLE ? black : white;
  }
}
