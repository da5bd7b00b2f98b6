import { gather } from '@pdfx/core/internal';
import { type Band, bandsOf, type Corridor, findCorridors } from './corridors.ts';
import { readingOf } from './gutter.ts';
import { mayHoldColumns } from './one-column.ts';
import { pairsOf } from './pairs.ts';
import { byTop, type Piece, type Region } from './piece.ts';
import { sectionsOf } from './sections.ts';
import { sideNotesOf } from './side-notes.ts';
import { type Sides, sidesOf } from './sides.ts';
import { stitch } from './stitch.ts';

interface Cut {
  start: number;
  end: number;
  sides: Sides;
  /** The regions, when the sides are read in pairs. */
  pairs: Region[] | undefined;
}

/** No page nests columns deeper than this; the limit bounds the work on a grid of thousands of words. */
const MAX_DEPTH = 12;
/** Corridors that are judged in one part of a page, the tallest first. */
const MAX_JUDGED = 40;

/** The best gutters that share no band, from top to bottom. */
function findCuts(bands: readonly Band[]): Cut[] {
  const heightOf = ({ start, end }: Corridor): number => bands[end - 1]!.y1 - bands[start]!.y0;
  const corridors = findCorridors(bands)
    .sort((a, b) => heightOf(b) - heightOf(a) || b.x1 - b.x0 - (a.x1 - a.x0))
    .slice(0, MAX_JUDGED);
  const cuts: Cut[] = [];
  const isFree = ({ start, end }: Corridor): boolean => cuts.every((cut) => cut.end <= start || cut.start >= end);
  for (const corridor of corridors) {
    if (!isFree(corridor)) continue;
    const whole = sidesOf(bands, corridor);
    for (const section of sectionsOf(bands, corridor, whole)) {
      const sides = section === corridor ? whole : sidesOf(bands, section);
      if (sides.turns < 2) continue;
      const reading = readingOf(sides);
      const pairs = sideNotesOf(sides, reading) ?? pairsOf(sides, reading);
      if (pairs || reading === 'columns') cuts.push({ start: section.start, end: section.end, sides, pairs });
    }
  }
  return cuts.sort((a, b) => a.start - b.start);
}

function divide(pieces: Piece[], depth: number, regions: Region[]): void {
  if (pieces.length === 0) return;
  const bands = bandsOf(pieces);
  const cuts = depth < MAX_DEPTH && mayHoldColumns(bands) ? findCuts(bands) : [];
  if (cuts.length === 0) {
    regions.push({ pieces, hangs: false });
    return;
  }
  const dividePart = (part: Piece[]): void => divide(part.sort(byTop), depth + 1, regions);
  const between = (start: number, end: number): Piece[] => gather(bands.slice(start, end), (band) => band.pieces);
  let done = 0;
  for (const { start, end, sides, pairs } of cuts) {
    dividePart(between(done, start));
    if (pairs) for (const region of pairs) regions.push(region);
    else for (const side of [sides.first, sides.second]) dividePart(side.pieces);
    done = end;
  }
  dividePart(between(done, bands.length));
}

/** A recursive XY-cut that cuts at gutters before it cuts between lines. `pieces` come from top to bottom. */
export function regionsOf(pieces: Piece[]): readonly Region[] {
  const regions: Region[] = [];
  divide(pieces, 0, regions);
  return stitch(regions.filter((region) => region.pieces.length > 0));
}
