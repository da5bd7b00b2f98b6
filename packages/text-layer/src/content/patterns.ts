import { type Box, heightOf, widthOf } from '@pdfx/core/internal';
import { attempt } from '../allowance.ts';
import { BaseStream, dictAt, nameAt, numberAt, numbersAt, streamAt } from '../pdfjs/objects.ts';
import { IDENTITY, intersect, invert, matrix, matrixFrom, multiply, transformRect } from './matrix.ts';
import { loadForm, runForm } from './objects.ts';
import type { Form, Painter } from './painter.ts';
import { Path } from './path.ts';
import { copyState } from './state.ts';

/** One tile may straddle the corners of four. A pattern that repeats more often is wallpaper. */
const MAX_TILES = 4;

/** The tiles that show in a filled area, as the offsets of each from the first. */
export interface Tiling {
  tile: Form;
  clip: Box;
  offsets: [number, number][];
  /** Its text says the same again and again, so only the tile in the middle is listed. */
  isWallpaper: boolean;
}

function loadLetteredTile(painter: Painter, pattern: unknown): Form | undefined {
  const stream = painter.file.xref.fetchIfRef(pattern);
  if (!(stream instanceof BaseStream)) return undefined;
  const objects = dictAt(dictAt(stream.dict, 'Resources'), 'XObject');
  const isForm = (name: string): boolean => nameAt(streamAt(objects, name)?.dict, 'Subtype') === 'Form';
  const tile = loadForm(painter, stream);
  const mayShowText = Buffer.from(tile.content).includes('BT') || [...(objects?.getKeys() ?? [])].some(isForm);
  return mayShowText ? tile : undefined;
}

/** The offsets along one axis of the tiles that reach into the stretch from `from` to `to`. */
function tilesAlong(from: number, to: number, start: number, end: number, step: number) {
  const first = step > 0 ? Math.floor((from - end) / step) + 1 : 0;
  const count = step > 0 ? Math.ceil((to - start) / step) - first : 1;
  return { count, at: (index: number): number => (first + index) * step };
}

/** How the fill pattern tiles an area, if it has text to read. */
export function tilingOf(painter: Painter, area: Box): Tiling | undefined {
  const { state, tiles, patternSpace } = painter;
  const { entry } = state.fillPattern!;
  if (!tiles.has(entry))
    tiles.set(
      entry,
      attempt(() => loadLetteredTile(painter, entry)),
    );
  const tile = tiles.get(entry);
  const clip = intersect(state.clip, area);
  if (!tile || !(widthOf(clip) > 0 && heightOf(clip) > 0)) return undefined;
  const toPage = multiply(matrixFrom(numbersAt(tile.dict, 'Matrix', 6)), patternSpace);
  const seen = transformRect([clip.x0, clip.y0, clip.x1, clip.y1], invert(toPage));
  const cell = transformRect(numbersAt(tile.dict, 'BBox', 4) ?? [], IDENTITY);
  const columns = tilesAlong(seen.x0, seen.x1, cell.x0, cell.x1, Math.abs(numberAt(tile.dict, 'XStep') ?? 0));
  const rows = tilesAlong(seen.y0, seen.y1, cell.y0, cell.y1, Math.abs(numberAt(tile.dict, 'YStep') ?? 0));
  const count = columns.count * rows.count;
  if (!(count > 0)) return undefined;
  const isWallpaper = count > MAX_TILES;
  const offsets: Tiling['offsets'] = isWallpaper
    ? [[columns.at(columns.count >> 1), rows.at(rows.count >> 1)]]
    : Array.from({ length: count }, (_, i) => [columns.at(i % columns.count), rows.at(Math.floor(i / columns.count))]);
  return { tile, clip, offsets, isWallpaper };
}

/** Runs the tiles as content. Wallpaper is tagged as a watermark. */
export function paintTiles(painter: Painter, { tile, clip, offsets, isWallpaper }: Tiling): void {
  const { state, path, tag, patternSpace } = painter;
  const { a, b, c, d } = matrixFrom(numbersAt(tile.dict, 'Matrix', 6));
  const { tint } = state.fillPattern!;
  if (isWallpaper) painter.tag = { role: 'Watermark' };
  // The path that is being filled may yet be stroked, or become the clip.
  painter.path = new Path();
  for (const [x, y] of offsets) {
    const ctm = multiply(matrix(1, 0, 0, 1, x * a + y * c, x * b + y * d), patternSpace);
    const look = { fillColor: tint, strokeColor: tint, fillPattern: undefined, textMode: 0 };
    painter.state = Object.assign(copyState(state), look, { ctm, clip });
    runForm(painter, tile);
  }
  Object.assign(painter, { state, path, tag });
}
