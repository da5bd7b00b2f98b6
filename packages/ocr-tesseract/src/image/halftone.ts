import { heightOf, widthOf } from '@pdfx/core/internal';
import type { Blob } from './blobs.ts';

/** In inches: the side of a tile, and of the largest dot of a screen. */
const TILE = 0.2;
const MAX_DOT = 0.045;
/** Even the smallest print has fewer dots than this in a tile. The picture's edge is in the tiles beside such a one. */
const MIN_DOTS = { inside: 24, atEdge: 8 };
const ROW = 1 << 16;
const AROUND = [-ROW, 0, ROW].flatMap((row) => [row - 1, row, row + 1]);

/** Leaves out the dots of printed pictures and tints, which would outnumber the letters. Text on a tint stays. */
export function withoutHalftone(blobs: readonly Blob[], dpi: number): Blob[] {
  const tileOf = ({ x0, y0 }: Blob): number => Math.floor(y0 / (TILE * dpi)) * ROW + Math.floor(x0 / (TILE * dpi));
  const isDot = (blob: Blob): boolean => Math.max(widthOf(blob), heightOf(blob)) < MAX_DOT * dpi;
  const counts = new Map<number, number>();
  for (const blob of blobs) if (isDot(blob)) counts.set(tileOf(blob), (counts.get(tileOf(blob)) ?? 0) + 1);
  const isScreened = (tile: number): boolean =>
    counts.get(tile)! >= MIN_DOTS.atEdge && AROUND.some((step) => (counts.get(tile + step) ?? 0) >= MIN_DOTS.inside);
  return blobs.filter((blob) => !isDot(blob) || !isScreened(tileOf(blob)));
}
