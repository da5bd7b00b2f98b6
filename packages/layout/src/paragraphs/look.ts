import type { Look } from '../draft.ts';
import { ALIGNED, isCentred, type Margins } from './breaks.ts';
import type { Row } from './row.ts';

export interface Place {
  region: number;
  margins: Margins;
  /** Of all the page's text. */
  pageMargins: Margins;
  rightToLeft: boolean;
  /** The row above, in the same region. */
  above: Row | undefined;
}

/** In ems: a ragged line stops this short of the margin when the next word is long. */
const RAGGED = 5;

export const longestRow = (rows: readonly Row[]): Row =>
  rows.reduce((longest, row) => (row.characters > longest.characters ? row : longest));

export function lookOf(rows: readonly Row[], { region, margins, pageMargins, rightToLeft, above }: Place): Look {
  const first = rows[0]!;
  const last = rows.at(-1)!;
  const { style, size, start, end } = longestRow(rows);
  let characters = 0;
  let bold = 0;
  let widestGap = 0;
  let furthest = end;
  for (const row of rows) {
    characters += row.characters;
    bold += row.boldCharacters;
    widestGap = Math.max(widestGap, row.widestGap);
    furthest = Math.max(furthest, row.end);
  }
  const isCentredIn = (within: Margins): boolean =>
    rows.every((row) => isCentred(row, within)) && rows.some((row) => row.start > within.start + 4 * ALIGNED * size);
  const margin = rows.length > 2 ? furthest : margins.end;
  return {
    lines: rows.length,
    font: style.font,
    color: style.color,
    bold: bold >= 0.8 * characters,
    italic: style.italic && last.last.style.italic,
    underlined: last.last.underlined && first.line.words[first.line.words.length >> 1]!.underlined,
    centred: isCentredIn(margins) || isCentredIn(pageMargins),
    rightToLeft,
    role: first.last.tag?.role ?? '',
    spaceAbove: above ? Math.max(0, (first.baseline - above.baseline - size) / size) : -1,
    indent: (first.start - (rows[1]?.start ?? margins.start)) / size,
    width: (end - start) / size,
    widestGap,
    filled: margin - last.end < RAGGED * size,
    region,
  };
}
