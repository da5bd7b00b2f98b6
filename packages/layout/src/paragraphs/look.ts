import type { Look } from '../draft.ts';
import { areCentred, type Margins } from './margins.ts';
import type { Row } from './row.ts';

export interface Place {
  region: number;
  margins: Margins;
  /** Of all the page's text. */
  pageMargins: Margins;
  rightToLeft: boolean;
}

/** In ems: a ragged line stops this short of the margin when the next word is long. */
const RAGGED = 5;

export const longestRow = (rows: readonly Row[]): Row =>
  rows.reduce((longest, row) => (row.characters > longest.characters ? row : longest));

export function lookOf(rows: readonly Row[], { region, margins, pageMargins, rightToLeft }: Place): Look {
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
  const margin = rows.length > 2 ? furthest : margins.end;
  return {
    lines: rows.length,
    label: first.label,
    font: style.font,
    color: style.color,
    bold: bold >= 0.8 * characters,
    underlined: last.last.underlined && first.line.words[first.line.words.length >> 1]!.underlined,
    centred:
      areCentred(rows, margins) ||
      (end - start < 0.6 * (pageMargins.end - pageMargins.start) && areCentred(rows, pageMargins)),
    rightToLeft,
    role: first.last.tag?.role ?? '',
    indent: (first.start - (rows[1]?.start ?? margins.start)) / size,
    width: (end - start) / size,
    widestGap,
    filled: margin - last.end < RAGGED * size,
    region,
  };
}
