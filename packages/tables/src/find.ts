import { areaOf, type FoundTable, type Line, type PageGeometry, type Span } from '@pdfx/core';
import { isRightToLeft } from '@pdfx/layout';
import { columnEdge, rowEdge } from './grid/frame.ts';
import { buildGrid, type Grid, type Region } from './grid/grid.ts';
import { mirror } from './grid/mirror.ts';
import { count, gather } from './lists.ts';
import { alignedRegions } from './regions/aligned.ts';
import { findParallelTexts } from './regions/bilingual.ts';
import { findOutlines, framedRegion } from './regions/framed.ts';
import { findPageGutter, panesOf } from './regions/panes.ts';
import { hasSplitTiers } from './regions/shape.ts';
import { findRulings, type Rulings } from './rulings/segments.ts';
import { type ClearedLines, clearFillers } from './text/fillers.ts';
import { linesIn, tiersOf } from './text/tiers.ts';
import { type Artwork, artworkOf } from './verdict/charts.ts';
import { judge } from './verdict/verdict.ts';

/** Ems. How far outside its text a table's typed rules stand. */
const TYPED_RULE_REACH = 1.5;
/** Tiers with three cells or more from which a run that crosses the page's columns is worth weighing as one table. */
const MIN_WIDE_TIERS = 3;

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
  return { ...grid.box, rows, columns: grid.columnCuts.length + 1, headerRows, cells, parallel };
}

/** The tables of a page so far. Whichever takes a word first keeps it. */
class Findings {
  readonly tables: FoundTable[] = [];
  readonly #taken = new Set<Span>();
  readonly #page: PageGeometry;
  readonly #text: ClearedLines;
  #artwork: Artwork | undefined;

  constructor(page: PageGeometry, text: ClearedLines) {
    this.#page = page;
    this.#text = text;
  }

  freeLines(): Line[] {
    return this.tables.length > 0 ? this.#text.lines.filter((line) => this.#isFree(line)) : this.#text.lines;
  }

  weigh(region: Region): void {
    if (region.lines.length < 2 || !region.lines.every((line) => this.#isFree(line))) return;
    const mirrored = isRightToLeft(region.lines) ? mirror(region) : undefined;
    const grid = buildGrid(mirrored?.region ?? region);
    if (!grid) return;
    this.#artwork ??= artworkOf(this.#page);
    const opensPage = this.#text.lines[0]!.baseline > region.box.y0;
    const verdict = judge(grid, region.kind, opensPage, this.#artwork);
    if (verdict === 'none') return;
    const table = toTable(grid, verdict === 'parallel');
    this.add(mirrored?.restore(table) ?? table);
  }

  add(table: FoundTable): void {
    const words = gather(table.cells, (cell) => cell.words);
    const reach = TYPED_RULE_REACH * words[0]!.style.size;
    const around = { x0: table.x0 - reach, y0: table.y0 - reach, x1: table.x1 + reach, y1: table.y1 + reach };
    const fillers = linesIn(this.#text.fillers, around)
      .flatMap((line) => line.words)
      .filter((word) => !this.#taken.has(word));
    for (const word of [...words, ...fillers]) this.#taken.add(word);
    this.tables.push({
      ...table,
      fillers: [...fillers, ...words.flatMap((word) => this.#text.originals.get(word) ?? [])],
    });
  }

  #isFree(line: Line): boolean {
    return !line.words.some((word) => this.#taken.has(word));
  }
}

function findUnframed(findings: Findings, rulings: Rulings): void {
  const lines = findings.freeLines();
  if (!hasSplitTiers(lines)) return;
  const tiers = tiersOf(lines);
  const gutter = findPageGutter(tiers);
  if (gutter !== undefined) for (const table of findParallelTexts(tiers, gutter)) findings.add(table);
  const panes = gutter === undefined ? [tiers] : panesOf(tiersOf(findings.freeLines()));
  // A table of long texts looks like a page in columns, so it has the first try.
  if (panes.length > 1 && count(tiers, (tier) => tier.items.length > 2) >= MIN_WIDE_TIERS) {
    for (const region of alignedRegions(tiers, rulings)) findings.weigh({ ...region, kind: 'acrossColumns' });
  }
  for (const pane of panes) for (const region of alignedRegions(pane, rulings)) findings.weigh(region);
}

export function findTables(page: PageGeometry, pageLines: readonly Line[]): FoundTable[] {
  const text = clearFillers(pageLines);
  const rulings = findRulings(page.rules.concat(text.rules), page.fills);
  const findings = new Findings(page, text);
  for (const outline of findOutlines(rulings, text.lines).sort((a, b) => areaOf(b) - areaOf(a))) {
    findings.weigh(framedRegion(outline, rulings, text.lines));
  }
  findUnframed(findings, rulings);
  return findings.tables.sort((a, b) => a.y0 - b.y0 || a.x0 - b.x0);
}
