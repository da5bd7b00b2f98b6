import { areaOf, type Box, heightOf, widthOf } from '@pdfx/core/internal';
import { connect } from './blobs.ts';
import { blank, CELL, type Grey, WHITE } from './grey.ts';
import { findRuns, shrink } from './pixels.ts';

/** A bar is darker than this throughout. */
const BLACK = 80;
/** In inches: from the smallest print to a paragraph, and the shortest word. */
const HEIGHT = { least: 0.09, most: 2 };
const MIN_WIDTH = 0.2;
/** The share of its box that a bar fills, though it was scanned askew, and the runs that its ragged edges add. */
const MIN_FILL = 0.75;
const RAGGED_RUNS = 4;

/** Finds the solid black boxes that may hide words, and erases them, as they would spoil the lines that they stand in. */
export function liftBars(image: Grey, dpi: number): Box[] {
  const cells = shrink(image);
  const bars = connect(findRuns(cells, blank(cells.width, cells.height, BLACK))).filter((blob) => {
    const [across, down] = [(CELL * widthOf(blob)) / dpi, (CELL * heightOf(blob)) / dpi];
    const atEdge = blob.x0 === 0 || blob.y0 === 0 || blob.x1 === cells.width || blob.y1 === cells.height;
    // One run a row: white letters on black would break the rows up.
    const isSolid = blob.area >= MIN_FILL * areaOf(blob) && blob.runs.length / 3 <= heightOf(blob) + RAGGED_RUNS;
    return (
      !atEdge && isSolid && down >= HEIGHT.least && down <= HEIGHT.most && across >= Math.max(MIN_WIDTH, 1.5 * down)
    );
  });
  return bars.map(({ x0, y0, x1, y1 }) => {
    for (let y = (y0 - 1) * CELL; y < (y1 + 1) * CELL; y++)
      image.data.fill(WHITE, y * image.width + (x0 - 1) * CELL, y * image.width + (x1 + 1) * CELL);
    return { x0: x0 * CELL, y0: y0 * CELL, x1: x1 * CELL, y1: y1 * CELL };
  });
}
