import {
  type Box,
  type FoundTable,
  gather,
  type Line,
  type PageGeometry,
  type Span,
  widthOf,
} from '@pdfx/core/internal';
import { isRightToLeft } from '@pdfx/layout/internal';
import { columnEdge, rowEdge } from './grid/frame.ts';
import { buildGrid, type Grid, type Region } from './grid/grid.ts';
import { mirror } from './grid/mirror.ts';
import type { ClearedLines } from './text/fillers.ts';
import { linesIn } from './text/tiers.ts';
import { Artwork } from './verdict/artwork.ts';
import { isPlainlyNoTable, judge } from './verdict/verdict.ts';

/** Ems. How far outside its text a table's typed rules stand. */
const TYPED_RULE_REACH = 1.5;
/** Shares of a page. The rest of a table starts this near its top and is this wide; the labels of a figure are not. */
const PAGE_TOP = 0.2;
const MIN_WIDTH = 0.3;

function toTable(grid: Grid, parallel: boolean): FoundTable {
  const rows = grid.rowCuts.length + 1;
  const cells = grid.cells.map(({ row, column, rowSpan, columnSpan, phrases }) => ({
    row,
    column,
    rowSpan,
    columnSpan,
    x0: columnEdge(grid, column),
    y0: rowEdge(grid, row),
    x1: columnEdge(grid, column + columnSpan),
    y1: rowEdge(grid, row + rowSpan),
    words: gather(phrases, (phrase) => phrase.words),
  }));
  const headerRows = grid.headerRows < rows ? grid.headerRows : 0;
  return { rows, columns: grid.columnCuts.length + 1, headerRows, cells, parallel, fillers: [], ...grid.box };
}

/** The tables of a page so far. Whichever takes a word first keeps it. */
export class Findings {
  readonly tables: FoundTable[] = [];
  readonly #taken = new Set<Span>();
  readonly #page: PageGeometry;
  readonly #text: ClearedLines;
  readonly #artwork: Artwork;

  constructor(page: PageGeometry, text: ClearedLines) {
    this.#page = page;
    this.#text = text;
    this.#artwork = new Artwork(page);
  }

  freeLines(): Line[] {
    return this.tables.length > 0 ? this.#text.lines.filter((line) => this.#isFree(line)) : this.#text.lines;
  }

  weigh(region: Region): void {
    if (region.lines.length < 2 || !region.lines.every((line) => this.#isFree(line))) return;
    if (region.kind !== 'framed' && isPlainlyNoTable(region.lines)) return;
    const mirrored = isRightToLeft(region.lines) ? mirror(region) : undefined;
    const leftToRight = mirrored?.region ?? region;
    const grid = buildGrid(leftToRight);
    if (!grid) return;
    const verdict = judge(grid, region.kind, this.#opensPage(region.box), this.#artwork);
    if (verdict === 'none') return;
    // The lines of two languages do not keep step, so the white between them shows no rows.
    const table = verdict === 'parallel' ? toTable(buildGrid(leftToRight, true) ?? grid, true) : toTable(grid, false);
    this.add(mirrored?.restore(table) ?? table);
  }

  add(table: FoundTable): void {
    const words = gather(table.cells, (cell) => cell.words);
    for (const word of words) this.#taken.add(word);
    const { leaders, typedRules, originals } = this.#text;
    const reach = TYPED_RULE_REACH * words[0]!.style.size;
    const around = { x0: table.x0 - reach, y0: table.y0 - reach, x1: table.x1 + reach, y1: table.y1 + reach };
    // In running text, dots are blanks to fill in and not leaders.
    if (table.parallel) {
      for (const cell of table.cells)
        cell.words = [...cell.words.map((word) => originals.get(word) ?? word), ...this.#take(leaders, cell)];
    }
    const trimmed = table.parallel || originals.size === 0 ? [] : words.flatMap((word) => originals.get(word) ?? []);
    for (const word of table.fillers ?? []) this.#taken.add(word);
    const fillers = [
      ...(table.fillers ?? []),
      ...this.#take(typedRules, around),
      ...(table.parallel ? [] : this.#take(leaders, table)),
      ...trimmed,
    ];
    this.tables.push({ ...table, fillers });
  }

  #opensPage(box: Box): boolean {
    const { width, height } = this.#page;
    return this.#text.lines[0]!.baseline > box.y0 && box.y0 < PAGE_TOP * height && widthOf(box) > MIN_WIDTH * width;
  }

  #take(lines: readonly Line[], box: Box): Span[] {
    const words = gather(linesIn(lines, box), (line) => line.words).filter((word) => !this.#taken.has(word));
    for (const word of words) this.#taken.add(word);
    return words;
  }

  #isFree(line: Line): boolean {
    return this.#taken.size === 0 || !line.words.some((word) => this.#taken.has(word));
  }
}
