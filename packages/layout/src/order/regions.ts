import { type Band, bandsOf, type Corridor, findCorridors } from './corridors.ts';
import { readingOf } from './gutter.ts';
import type { Piece } from './piece.ts';
import { sectionsOf } from './sections.ts';
import { type Sides, sidesOf } from './sides.ts';

/** A part of a page that is read line by line from top to bottom. */
export interface Region {
  pieces: Piece[];
  /** It hangs beside the next region, as a defined term does, and starts that region's first paragraph. */
  hangs: boolean;
}

interface Cut {
  start: number;
  end: number;
  sides: Sides;
  inPairs: boolean;
}

/** No page nests columns deeper than this; the limit bounds the work on a grid of thousands of words. */
const MAX_DEPTH = 12;
/** Corridors that are judged in one part of a page, the tallest first. */
const MAX_JUDGED = 40;
/** In ems: a hanging entry's second line is no further below its first. */
const ENTRY_PITCH = 1.5;

const byTop = (a: Piece, b: Piece): number => a.y0 - b.y0;

/** The best gutters that share no band, from top to bottom. */
function findCuts(bands: readonly Band[]): Cut[] {
  const heightOf = ({ start, end }: Corridor): number => bands[end - 1]!.y1 - bands[start]!.y0;
  const corridors = findCorridors(bands)
    .filter(({ start, end }) => end - start > 1 || bands[start]!.pieces.length > 2)
    .sort((a, b) => heightOf(b) - heightOf(a) || b.x1 - b.x0 - (a.x1 - a.x0))
    .slice(0, MAX_JUDGED);
  const cuts: Cut[] = [];
  const isFree = ({ start, end }: Corridor): boolean => cuts.every((cut) => cut.end <= start || cut.start >= end);
  for (const corridor of corridors) {
    if (!isFree(corridor)) continue;
    const whole = sidesOf(bands, corridor);
    for (const section of sectionsOf(bands, corridor, whole)) {
      const sides = section === corridor ? whole : sidesOf(bands, section);
      const reading = readingOf(sides);
      if (reading !== 'rows')
        cuts.push({ start: section.start, end: section.end, sides, inPairs: reading === 'pairs' });
    }
  }
  return cuts.sort((a, b) => a.start - b.start);
}

/** Each entry of the first side, followed by what stands beside and below it on the second. */
function pairUp({ first, second }: Sides, regions: Region[]): void {
  const entries: Piece[][] = [];
  for (const piece of first.pieces.sort(byTop)) {
    const last = entries.at(-1)?.at(-1);
    if (last && piece.y1 - last.y1 < ENTRY_PITCH * piece.size) entries.at(-1)!.push(piece);
    else entries.push([piece]);
  }
  const beside = second.pieces.sort(byTop);
  let taken = 0;
  const takeAbove = (y: number): Piece[] => {
    const start = taken;
    while (taken < beside.length && beside[taken]!.y1 <= y) taken++;
    return beside.slice(start, taken);
  };
  for (const entry of entries) {
    regions.push({ pieces: takeAbove(entry[0]!.y0), hangs: false });
    regions.push({ pieces: entry, hangs: (beside[taken]?.y0 ?? Infinity) < entry[0]!.y1 });
  }
  regions.push({ pieces: takeAbove(Infinity), hangs: false });
}

function divide(pieces: Piece[], depth: number, regions: Region[]): void {
  const bands = bandsOf(pieces);
  const cuts = depth < MAX_DEPTH && pieces.length > 2 ? findCuts(bands) : [];
  if (cuts.length === 0) {
    regions.push({ pieces, hangs: false });
    return;
  }
  const dividePart = (part: Piece[]): void => divide(part.sort(byTop), depth + 1, regions);
  const between = (start: number, end: number): Piece[] => bands.slice(start, end).flatMap((band) => band.pieces);
  let done = 0;
  for (const { start, end, sides, inPairs } of cuts) {
    dividePart(between(done, start));
    if (inPairs) pairUp(sides, regions);
    else for (const side of [sides.first, sides.second]) dividePart(side.pieces);
    done = end;
  }
  dividePart(between(done, bands.length));
}

/** A recursive XY-cut that cuts at gutters before it cuts between lines. `pieces` come from top to bottom. */
export function regionsOf(pieces: Piece[]): Region[] {
  const regions: Region[] = [];
  divide(pieces, 0, regions);
  return regions.filter((region) => region.pieces.length > 0);
}
