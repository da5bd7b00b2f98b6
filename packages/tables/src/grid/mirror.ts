import type { Box, FoundTable, Span } from '@pdfx/core';
import { byPlace } from '../rulings/segments.ts';
import type { Region } from './grid.ts';

/** A right-to-left region as a mirror shows it, so that its first column is at the left like any other's. */
export interface Mirrored {
  region: Region;
  /** Turns a table that was found in the mirror back, with the page's own words. */
  restore(table: FoundTable): FoundTable;
}

export function mirror(region: Region): Mirrored {
  const axis = region.box.x0 + region.box.x1;
  const flip = <T extends Box>(box: T): T => ({ ...box, x0: axis - box.x1, x1: axis - box.x0 });
  const originals = new Map<Span, Span>();
  const flipWord = (word: Span, index: number, words: readonly Span[]): Span => {
    const flipped = { ...flip(word), spaceAfter: words[index - 1]?.spaceAfter ?? true };
    originals.set(flipped, word);
    return flipped;
  };
  return {
    region: {
      ...region,
      lines: region.lines.map((line) => ({ ...flip(line), words: line.words.map(flipWord).reverse() })),
      horizontals: region.horizontals
        .map(({ at, from, to }) => ({ at, from: axis - to, to: axis - from }))
        .sort(byPlace),
      walls: region.walls.map((wall) => ({ ...wall, at: axis - wall.at })).sort(byPlace),
    },
    restore: (table) => ({
      ...table,
      cells: table.cells
        .map((cell) => ({
          ...flip(cell),
          column: table.columns - cell.column - cell.columnSpan,
          words: cell.words.map((word) => originals.get(word)!).sort((a, b) => a.order - b.order),
        }))
        .sort((a, b) => a.row - b.row || a.column - b.column),
    }),
  };
}
