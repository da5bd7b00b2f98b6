import type { Box, FoundTable, Line, Span } from '@pdfx/core';
import { lineOf } from '../line-parts.ts';
import { wordAtTabStop } from './tab-stops.ts';

/**
 * What is put in order: a table, or a stretch of a line that no gutter could run through.
 * A line's box is only the body of its small letters, so that tightly set lines do not touch.
 */
export interface Piece extends Box {
  line: Line | undefined;
  table: FoundTable | undefined;
  /** Its line's; a table has none here. */
  words: Span[];
  size: number;
  /** Its place in paint order. */
  order: number;
}

/** A part of a page that is read line by line from top to bottom. */
export interface Region {
  pieces: Piece[];
  /** It hangs beside the next region, as a defined term does, and starts that region's first paragraph. */
  hangs: boolean;
  /** It is about the next region, as a side note is, and stays before it. */
  leads?: boolean;
}

export const byTop = (a: Piece, b: Piece): number => a.y0 - b.y0;

/** In ems: wider than a word space of any font, and narrower than the tightest columns. */
export const MIN_GUTTER = 0.65;
/** In ems. */
const X_HEIGHT = 0.45;
/** In points: stands in for the size of a table's text. */
const TABLE_SIZE = 10;

function linePiece(line: Line): Piece {
  const { x0, x1, baseline, size, words } = line;
  const order = words[words.length >> 1]!.order;
  return { x0, y0: baseline - X_HEIGHT * size, x1, y1: baseline, line, table: undefined, words, size, order };
}

function tablePiece(table: FoundTable): Piece {
  const { x0, y0, x1, y1, cells } = table;
  const order = cells.find((cell) => cell.words.length > 0)?.words[0]?.order ?? 0;
  return { x0, y0, x1, y1, line: undefined, table, words: [], size: TABLE_SIZE, order };
}

/** `tabbed` is the index of a word that starts a piece however narrow the gap before it. */
function addPieces(line: Line, tabbed: number, pieces: Piece[]): void {
  const { words } = line;
  // Two spaces of a typewriter are no gutter.
  const widest = words[0]!.style.monospace ? Infinity : MIN_GUTTER * line.size;
  let start = 0;
  for (let index = 1; index < words.length; index++) {
    if (words[index]!.x0 - words[index - 1]!.x1 < widest && index !== tabbed) continue;
    const piece = linePiece(lineOf(words.slice(start, index), line));
    // It leaves the gutter open.
    if (index === tabbed) piece.x1 = Math.min(piece.x1, words[index]!.x0 - line.size);
    pieces.push(piece);
    start = index;
  }
  pieces.push(linePiece(start === 0 ? line : lineOf(words.slice(start), line)));
}

/** From top to bottom. */
export function piecesOf(lines: readonly Line[], tables: readonly FoundTable[]): Piece[] {
  const pieces: Piece[] = [];
  for (const table of tables) pieces.push(tablePiece(table));
  for (let index = 0; index < lines.length; index++) addPieces(lines[index]!, wordAtTabStop(lines, index), pieces);
  return pieces.sort(byTop);
}
