import { blank, CELL, type Grey, shrink, spread, WHITE } from './grey.ts';

/** In cells: ink is narrower than twice this, and whatever is wider is shade. */
const SHADE_RADIUS = 8;
/** Paper darker than this is not brightened further, which would only turn its noise into ink. */
const DARKEST_PAPER = 80;

/** Divides out the shade of the paper, in place, so that shadows, tints and dark borders all come out white. */
export function flatten(image: Grey): void {
  const { data, width, height } = image;
  const paper = spread(spread(shrink(image), SHADE_RADIUS, 'light'), SHADE_RADIUS, 'dark');
  const gains = Int32Array.from({ length: 256 }, (_, shade) => (WHITE << 8) / Math.max(shade, DARKEST_PAPER));
  for (let y = 0; y < height; y++) {
    const cells = ((y / CELL) | 0) * paper.width;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const value = data[at]!;
      if (value === WHITE) continue;
      const shade = paper.data[cells + (x >> 2)]!;
      data[at] = value >= shade ? WHITE : WHITE - (((shade - value) * gains[shade]!) >> 8);
    }
  }
}

/** The darkest pixel of each cell, from every other pixel. */
function darkestOfCells({ data, width, height }: Grey): Grey {
  const cells = blank(Math.ceil(width / CELL), Math.ceil(height / CELL));
  for (let y = 0; y < height; y += 2) {
    const row = ((y / CELL) | 0) * cells.width;
    for (let x = 0; x < width; x += 2) {
      const value = data[y * width + x]!;
      if (value < cells.data[row + (x >> 2)]!) cells.data[row + (x >> 2)] = value;
    }
  }
  return cells;
}

/** How far below white the page's ink is: the mean of the darker class of Otsu's split. */
function inkContrast({ data }: Grey): number {
  const counts = new Float64Array(256);
  for (let at = 0; at < data.length; at++) counts[data[at]!]!++;
  const total = counts.reduce((sum, count, value) => sum + count * value, 0);
  let [dark, darkTotal, widest, contrast] = [0, 0, 0, 0];
  for (let value = 0; value < WHITE; value++) {
    dark += counts[value]!;
    darkTotal += counts[value]! * value;
    const light = data.length - dark;
    const variance = dark * light * (darkTotal / dark - (total - darkTotal) / light) ** 2;
    if (variance > widest) [widest, contrast] = [variance, WHITE - darkTotal / dark];
  }
  return contrast;
}

/** In cells: about a letter. */
const INK_RADIUS = 4;
/** A pixel is ink when it has this share of the contrast of the darkest ink near it. */
const EDGE_SHARE = 0.45;
/** Marks with less than this share of the page's contrast show through from the back, or are a watermark. */
const FAINTEST_SHARE = 0.3;
/** In grey levels: the grain of paper and of JPEG stays below it. */
const MIN_CONTRAST = 28;

/** For each cell of a flattened image, the value below which a pixel is ink. Pale text beside black text is kept. */
export function inkThresholds(image: Grey): Grey {
  const darkest = darkestOfCells(image);
  const faintest = Math.max(MIN_CONTRAST, FAINTEST_SHARE * inkContrast(darkest));
  const thresholds = spread(darkest, INK_RADIUS, 'dark');
  const { data } = thresholds;
  for (let at = 0; at < data.length; at++) data[at] = WHITE - Math.max(faintest, EDGE_SHARE * (WHITE - data[at]!));
  return thresholds;
}
