import { blank, type Grey, histogram, shadeAt, WHITE } from './grey.ts';
import { darkestOfCells, divideByPaper, shrink, spread } from './pixels.ts';

/** In cells: ink is narrower than twice this, and whatever is wider is shade. */
const SHADE_RADIUS = 8;
/** Paper darker than this is not brightened further, which would only turn its noise into ink. */
const DARKEST_PAPER = 80;
/** In grey levels. Paper that comes out pure white is skipped by the later steps. */
const PAPER_NOISE = 8;

/** Divides out the shade of the paper, in place, so that shadows, tints and dark borders all come out white. */
export function flatten(image: Grey): void {
  const paper = spread(spread(shrink(image), SHADE_RADIUS, 'light'), SHADE_RADIUS, 'dark');
  divideByPaper(image, paper, DARKEST_PAPER, PAPER_NOISE);
}

/** How far below white the page's ink is: the mean of the darker class of Otsu's split. */
function inkContrast({ data }: Grey): number {
  const counts = histogram(data);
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

/** In cells: a tile this wide always shows some paper between the lines. */
const TILE = 24;
/** Ink must have this many times the contrast of the grain around it, such as a desk's or a halftone's. */
const GRAIN_FACTOR = 4.5;
/** However coarse the grain, a mark with this share of the contrast of the page's darkest ink is ink. */
const SURE_SHARE = 0.65;

/** For each tile, the contrast that all but a quarter of its cells reach. */
function grainOf({ data, width, height }: Grey): Grey {
  const grain = blank(Math.ceil(width / TILE), Math.ceil(height / TILE));
  const counts = new Int32Array(256);
  for (let tile = 0; tile < grain.data.length; tile++) {
    const [left, top] = [(tile % grain.width) * TILE, Math.floor(tile / grain.width) * TILE];
    const [right, bottom] = [Math.min(width, left + TILE), Math.min(height, top + TILE)];
    counts.fill(0);
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) counts[data[y * width + x]!]!++;
    grain.data[tile] = WHITE - shadeAt(counts, 0.75);
  }
  return spread(grain, 1, 'light');
}

/** For each cell of a flattened image, the value below which a pixel is ink. Pale text beside black text is kept. */
export function inkThresholds(image: Grey): Grey {
  const darkest = darkestOfCells(image);
  const contrast = inkContrast(darkest);
  const faintest = Math.max(MIN_CONTRAST, FAINTEST_SHARE * contrast);
  const sure = SURE_SHARE * (WHITE - shadeAt(histogram(darkest.data), 0.001));
  const grain = grainOf(darkest);
  const thresholds = spread(darkest, INK_RADIUS, 'dark');
  const { data, width, height } = thresholds;
  for (let y = 0; y < height; y++) {
    const tiles = Math.floor(y / TILE) * grain.width;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const near = WHITE - data[at]!;
      const needed = Math.min(GRAIN_FACTOR * grain.data[tiles + ((x / TILE) | 0)]!, sure);
      data[at] = near < needed ? 0 : WHITE - Math.max(faintest, EDGE_SHARE * near);
    }
  }
  return thresholds;
}
