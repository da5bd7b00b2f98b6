/** Finds what a page shows besides words, rules and flat colour: photographs, signatures, seals, barcodes. */
import { type Box, boundsOf, containsCenter, heightOf, sum, widthOf } from '@pdfx/core/internal';
import { eachDifference, pixelsAPoint, type Size } from './pixels.ts';

/**
 * In shades. Neighbours differ by more than `contrast` at an edge: more than a gradient's step, or than the grain of paper.
 * Along a drawn rule they differ by no more than `drift`, which parts it from a gentle curve. A scanned rule wanders.
 */
const EDGE = { drawn: { contrast: 10, drift: 2 }, scanned: { contrast: 48, drift: 255 } };
/** On a scan, a shade this far below the paper's is ink even without an edge, as in a blurred face, until it is plain black. */
const SCAN_INK = { contrast: 40, black: 50 };

// In points.
/** An edge that runs level or upright for this long is a rule's or a fill's. The strokes of body text are shorter. */
const MIN_STRAIGHT = 10;
/** The ragged border, the ends and the corners of a rule stay this near its straight edges. */
const RULE_MARGIN = 1;
const CELL = 3;
/** A smaller mark is a speck, a bullet or a round corner, and a thinner one a dotted line. */
const MIN_PICTURE = { length: 10, thickness: 4 };

/** The share of a cell's pixels from which its detail is more than a speck. */
const MIN_DETAIL = 0.06;
/** Straight edges take this share of nine cells in a barcode, and less in a table. */
const BARCODE_SHARE = 0.62;
/** A border or a flourish has more square points than a signature, and fills little of them. It is covered only where it runs. */
const SPARSE = { area: 20_000, density: 0.2 };
/** Fewer cells than this are dust that happens to lie together. */
const MIN_CELLS = 8;
/** Marks with fewer empty cells between them are one picture. */
const MAX_GAP = 2;

const DETAIL = 1;
const STRAIGHT = 2;

/** Marks the edges that lie across `step`, as straight where they run on along `along`. */
function markEdges(
  greys: Uint8Array,
  marks: Uint8Array,
  step: number,
  along: number,
  { contrast, drift }: typeof EDGE.drawn,
  least: number,
): void {
  const isEdge = (at: number): boolean => Math.abs(greys[at + step]! - greys[at - step]!) > contrast;
  const drifts = (at: number): boolean => Math.abs(greys[at]! - greys[at - along]!) > drift;
  const goesOn = (at: number): boolean => isEdge(at) && isEdge(at - along) && !drifts(at - step) && !drifts(at + step);
  const last = greys.length - step;
  // An edge starts only where the pixels on its two sides differ.
  eachDifference(greys.subarray(along), greys.subarray(along + 2 * step), (from, to) => {
    for (let first = from + step + along; first < to + step + along; first++) {
      if (!isEdge(first) || (first >= step + 2 * along && goesOn(first))) continue;
      let end = first + along;
      while (end < last && goesOn(end)) end += along;
      const mark = end - first >= least * along ? STRAIGHT : DETAIL;
      for (let at = first; at < end; at += along) marks[at]! |= mark;
    }
  });
}

interface Grid {
  columns: number;
  rows: number;
  /** In pixels. */
  side: number;
  /** The pixels of detail in each cell, and their bounds. */
  detail: Uint16Array;
  bounds: Map<number, Box>;
}

function gridOf(marks: Uint8Array, searched: Uint8Array, size: Size): Grid {
  const { width, height } = size;
  const side = Math.max(1, Math.round(CELL * pixelsAPoint(size)));
  const margin = Math.ceil(RULE_MARGIN * pixelsAPoint(size));
  const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
  const grid: Grid = { columns, rows, side, detail: new Uint16Array(columns * rows), bounds: new Map() };
  const straight = new Uint16Array(columns * rows);
  const add = (cell: number, pixels: number, box: Box): void => {
    grid.detail[cell]! += pixels;
    grid.bounds.set(cell, boundsOf([box, grid.bounds.get(cell) ?? box]));
  };
  const isByRule = (at: number): boolean => {
    for (let away = -margin; away <= margin; away++)
      if ((marks[at + away]! | marks[at + away * width]!) & STRAIGHT) return true;
    return false;
  };
  eachDifference(marks, new Uint8Array(marks.length), (start, end) => {
    for (let at = start; at < end; at++) {
      if (marks[at] === 0 || searched[at]) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      const cell = Math.floor(y / side) * columns + Math.floor(x / side);
      if (marks[at]! & STRAIGHT) straight[cell]!++;
      else if (!isByRule(at)) add(cell, 1, { x0: x, y0: y, x1: x + 1, y1: y + 1 });
    }
  });
  const straightIn = (cell: number): number => straight[cell]!;
  for (let cell = 0; cell < straight.length; cell++) {
    if (straight[cell] === 0) continue;
    const around = sum(neighbours(cell, grid, 1), straightIn);
    if (around >= BARCODE_SHARE * 9 * side ** 2) add(cell, side ** 2, cellBox(cell, grid, 1));
  }
  return grid;
}

/** The cell itself is among them. */
function neighbours(cell: number, { columns, rows }: Grid, reach: number): number[] {
  const [column, row] = [cell % columns, Math.floor(cell / columns)];
  const found: number[] = [];
  for (let y = Math.max(0, row - reach); y <= Math.min(rows - 1, row + reach); y++)
    for (let x = Math.max(0, column - reach); x <= Math.min(columns - 1, column + reach); x++)
      found.push(y * columns + x);
  return found;
}

/** In pixels, with `reach` more cells on each side. */
function cellBox(cell: number, { columns, side }: Grid, reach: number): Box {
  const [x, y] = [cell % columns, Math.floor(cell / columns)];
  return { x0: (x - reach) * side, y0: (y - reach) * side, x1: (x + 1 + reach) * side, y1: (y + 1 + reach) * side };
}

function* clustersOf(grid: Grid): Generator<number[]> {
  const waiting = new Set([...grid.bounds.keys()].filter((cell) => grid.detail[cell]! >= MIN_DETAIL * grid.side ** 2));
  for (const first of waiting) {
    const cluster = [first];
    waiting.delete(first);
    for (const cell of cluster)
      for (const other of neighbours(cell, grid, MAX_GAP)) if (waiting.delete(other)) cluster.push(other);
    yield cluster;
  }
}

/** For each picture, the boxes that cover it. `searched` marks the pixels of words, and `paper` is given for a scan. */
export function findPictures(greys: Uint8Array, searched: Uint8Array, size: Size, paper: number | undefined): Box[][] {
  const scale = pixelsAPoint(size);
  const marks = new Uint8Array(greys.length);
  const edge = paper === undefined ? EDGE.drawn : EDGE.scanned;
  markEdges(greys, marks, size.width, 1, edge, MIN_STRAIGHT * scale);
  markEdges(greys, marks, 1, size.width, edge, MIN_STRAIGHT * scale);
  if (paper !== undefined)
    for (let at = 0; at < greys.length; at++)
      if (greys[at]! < paper - SCAN_INK.contrast && greys[at]! > SCAN_INK.black) marks[at]! |= DETAIL;
  const grid = gridOf(marks, searched, size);
  const inPoints = ({ x0, y0, x1, y1 }: Box): Box => ({
    x0: x0 / scale,
    y0: y0 / scale,
    x1: x1 / scale,
    y1: y1 / scale,
  });
  const pictures: Box[][] = [];
  for (const cluster of clustersOf(grid)) {
    const ink = inPoints(boundsOf(cluster.map((cell) => grid.bounds.get(cell)!)));
    const [thickness, length] = [widthOf(ink), heightOf(ink)].sort((a, b) => a - b) as [number, number];
    if (cluster.length < MIN_CELLS || length < MIN_PICTURE.length || thickness < MIN_PICTURE.thickness) continue;
    const cells = cluster.map((cell) => inPoints(cellBox(cell, grid, 1)));
    const isSparse =
      length * thickness > SPARSE.area && cluster.length * CELL ** 2 < SPARSE.density * length * thickness;
    pictures.push(isSparse ? cells : [boundsOf(cells)]);
  }
  return pictures;
}

/** The smooth parts of a photograph have no edges, so an image in which a picture was found is covered whole. */
export function withWholeImages(pictures: readonly Box[][], images: readonly Box[]): Box[][] {
  const whole: Box[][] = [];
  const pictureOf = new Map<Box, Box[]>();
  for (const boxes of pictures) {
    const bounds = boundsOf(boxes);
    const own = images.filter((image) => containsCenter(image, bounds) || containsCenter(bounds, image));
    const picture = own.map((image) => pictureOf.get(image)).find(Boolean) ?? [];
    if (picture.length === 0) whole.push(picture);
    for (const box of [...boxes, ...own.filter((image) => !pictureOf.has(image))]) picture.push(box);
    for (const image of own) pictureOf.set(image, picture);
  }
  return whole;
}
