/** A few colours would ruin a photograph, and JPEG would blur print, so the parts of a page that are photographs are kept apart. */
import { createRequire } from 'node:module';
import type * as Canvas from '@napi-rs/canvas';
import type { Box } from '@pdfx/core';
import { type ColorImage, eachDifference, eachRow, packed, pixelsAPoint } from '@pdfx/formats/review';

/** A JPEG as large as the page, which shows only within `areas`. */
export interface Photos {
  jpeg: Uint8Array;
  areas: Box[];
}

/** In pixels: a multiple of JPEG's blocks, and more than a line of text is high. */
const TILE = 32;
/** Print has paper between its strokes, so more of a tile's pixels than this repeat a neighbour. */
const MAX_FLAT_SHARE = 0.4;
const JPEG_QUALITY = 70;

function variedTiles({ rgba, width }: ColorImage, columns: number, rows: number): boolean[] {
  const pixels = packed(rgba);
  const varied = new Uint16Array(columns * rows);
  eachDifference(pixels, pixels.subarray(width), (start, end) => {
    for (let at = start + width; at < end + width; at++) {
      if (pixels[at] === pixels[at - 1] || pixels[at] === pixels[at - width]) continue;
      varied[Math.floor(at / width / TILE) * columns + Math.floor((at % width) / TILE)]!++;
    }
  });
  return Array.from(varied, (count) => count > (1 - MAX_FLAT_SHARE) * TILE ** 2);
}

/** Rows of tiles, in points: those of each block of two by two that is varied, and the ones around it. */
function photoAreas(image: ColorImage): Box[] {
  const [columns, rows] = [Math.ceil(image.width / TILE), Math.ceil(image.height / TILE)];
  const varied = variedTiles(image, columns, rows);
  const chosen = new Uint8Array(columns * rows);
  for (let y = 0; y < rows - 1; y++)
    for (let x = 0; x < columns - 1; x++) {
      if (![0, 1, columns, columns + 1].every((step) => varied[y * columns + x + step])) continue;
      for (let row = Math.max(0, y - 1); row <= Math.min(rows - 1, y + 2); row++)
        chosen.fill(1, row * columns + Math.max(0, x - 1), row * columns + Math.min(columns, x + 3));
    }
  const side = TILE / pixelsAPoint(image);
  return Array.from({ length: rows }, (_, y) => chosen.subarray(y * columns, (y + 1) * columns).join('')).flatMap(
    (row, y) =>
      [...row.matchAll(/1+/g)].map(({ index, 0: run }) => ({
        x0: index * side,
        y0: y * side,
        x1: (index + run.length) * side,
        y1: (y + 1) * side,
      })),
  );
}

/** Takes the photographs out of `image`, and leaves flat colour in their place. */
export function takePhotos(image: ColorImage): Photos | undefined {
  const areas = photoAreas(image);
  if (areas.length === 0) return undefined;
  const { rgba, width, height } = image;
  const photo = new Uint8ClampedArray(rgba.length).fill(255);
  const pixels = packed(rgba);
  for (const area of areas)
    eachRow(image, area, (start, end) => photo.set(rgba.subarray(4 * start, 4 * end), 4 * start));
  // Viewers blend the edge of a clip, so the rim of each area stays.
  const rim = 2 / pixelsAPoint(image);
  for (const { x0, y0, x1, y1 } of areas)
    eachRow(image, { x0: x0 + rim, y0: y0 + rim, x1: x1 - rim, y1: y1 - rim }, (start, end) =>
      pixels.fill(pixels[start]!, start, end),
    );
  // Not by `import`, so that a bundler leaves the native code out.
  const { createCanvas, ImageData } = createRequire(import.meta.url)('@napi-rs/canvas') as typeof Canvas;
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(photo, width, height), 0, 0);
  return { jpeg: canvas.toBuffer('image/jpeg', JPEG_QUALITY), areas };
}
