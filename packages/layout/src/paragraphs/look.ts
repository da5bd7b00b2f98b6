import type { TextColumn } from '../columns.ts';
import type { Look } from '../draft.ts';
import { areCentred, type Margins, marginsOf, RAGGED_SHARE } from './margins.ts';
import { BOLD_SHARE, type Row } from './row.ts';

export interface Place {
  region: number;
  margins: Margins;
  /** What its lines are centred in, if they are. */
  measure: Margins;
  rightToLeft: boolean;
}

/** In ems: a ragged line stops this short of the margin when the next word is long. */
const RAGGED = 5;

/** A column with fewer rows than this may hold nothing but centred lines. */
const FEW_ROWS = 8;
/** The share of the page's width that such a column fills at most. */
const NARROW = 0.6;

export function placeOf({ rows, rightToLeft }: TextColumn, region: number, pageWidth: number): Place {
  const margins = marginsOf(rows);
  const page = rightToLeft ? { start: -pageWidth, end: 0 } : { start: 0, end: pageWidth };
  const isSparse = rows.length < FEW_ROWS && margins.end - margins.start < NARROW * pageWidth;
  return { region, margins, measure: isSparse && areCentred(rows, page) ? page : margins, rightToLeft };
}

/** By its ink, since small print gets more characters on a line. */
export function longestRow(rows: readonly Row[]): Row {
  let longest = rows[0]!;
  for (let index = 1; index < rows.length; index++) {
    const row = rows[index]!;
    if (row.characters * row.size > longest.characters * longest.size) longest = row;
  }
  return longest;
}

export function lookOf(rows: readonly Row[], { region, margins, measure, rightToLeft }: Place): Look {
  const first = rows[0]!;
  const last = rows[rows.length - 1]!;
  const { style, size, start, end } = longestRow(rows);
  let characters = 0;
  let bold = 0;
  let widestGap = 0;
  let furthest = end;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    characters += row.characters;
    bold += row.boldCharacters;
    widestGap = Math.max(widestGap, row.widestGap);
    furthest = Math.max(furthest, row.end);
  }
  const margin = rows.length > 2 ? furthest : margins.end;
  const ragged = Math.max(RAGGED * size, RAGGED_SHARE * (margin - margins.start));
  return {
    lines: rows.length,
    label: first.label,
    font: style.font,
    color: style.color,
    bold: bold >= BOLD_SHARE * characters,
    underlined: last.last.underlined && first.line.words[first.line.words.length >> 1]!.underlined,
    centred: areCentred(rows, measure),
    rightToLeft,
    role: first.last.tag?.role ?? '',
    indent: (first.start - (rows.length > 1 ? rows[1]!.start : margins.start)) / size,
    width: (end - start) / size,
    widestGap,
    filled: margin - last.end < ragged,
    region,
  };
}
