import { type Box, growBox, median } from '@pdfx/core/internal';
import type { Cell } from '../grid/frame.ts';
import type { Grid } from '../grid/grid.ts';
import type { Artwork } from './artwork.ts';

/** A cell that has text. */
export interface Entry extends Cell, Box {
  text: string;
  words: number;
  value: boolean;
}

/** A grid's text, arranged for weighing. */
export interface Survey {
  grid: Grid;
  /** Rules or shading mark it out. */
  framed: boolean;
  /** The shapes on its page. */
  artwork: Artwork;
  /** The size of most of its cells' text. */
  size: number;
  entries: Entry[];
  /** Only those that have text. */
  rows: Entry[][];
  /** Only those that have text of their own, which spans no other column. */
  columns: Entry[][];
}

function groupBy(entries: readonly Entry[], key: 'row' | 'column'): Entry[][] {
  const groups: Entry[][] = [];
  for (const entry of entries) {
    groups[entry[key]] ??= [];
    groups[entry[key]]!.push(entry);
  }
  return groups.filter(Boolean);
}

function toEntry({ row, column, rowSpan, columnSpan, phrases }: Cell): Entry {
  const { x0, y0, x1, y1, text, value, words } = phrases[0]!;
  const entry = { x0, y0, x1, y1, row, column, rowSpan, columnSpan, phrases, text, value, words: words.length };
  for (let index = 1; index < phrases.length; index++) {
    const phrase = phrases[index]!;
    growBox(entry, phrase);
    entry.text += ` ${phrase.text}`;
    entry.value &&= phrase.value;
    entry.words += phrase.words.length;
  }
  return entry;
}

export function surveyOf(grid: Grid, framed: boolean, artwork: Artwork): Survey {
  const entries = grid.cells.filter((cell) => cell.phrases.length > 0).map(toEntry);
  const single = entries.filter((entry) => entry.columnSpan === 1);
  const size = median(entries.map((entry) => entry.phrases[0]!.size));
  return { grid, framed, artwork, size, entries, rows: groupBy(entries, 'row'), columns: groupBy(single, 'column') };
}
