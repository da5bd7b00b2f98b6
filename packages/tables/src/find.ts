import { areaOf, type FoundCell, type FoundTable, type Line, type PageGeometry, type Span } from '@pdfx/core';
import { buildGrid, type Grid, type Region } from './grid/grid.ts';
import { columnEdge, rowEdge } from './grid/spans.ts';
import { alignedRegions } from './regions/aligned.ts';
import { findOutlines, framedRegion } from './regions/framed.ts';
import { isSplit } from './regions/shape.ts';
import { findRulings } from './rulings/segments.ts';
import { tiersOf } from './text/tiers.ts';
import { judge } from './verdict/verdict.ts';

function toCells(grid: Grid): FoundCell[] {
  const cells = grid.cells.map(({ phrases, ...place }) => ({
    ...place,
    x0: columnEdge(grid, place.column),
    y0: rowEdge(grid, place.row),
    x1: columnEdge(grid, place.column + place.columnSpan),
    y1: rowEdge(grid, place.row + place.rowSpan),
    words: phrases.flatMap((phrase) => phrase.words),
  }));
  return cells;
}

function toTable(region: Region, page: PageGeometry): FoundTable | undefined {
  const grid = buildGrid(region);
  const verdict = grid && judge(grid, region.framed, page);
  if (!grid || verdict === 'none') return undefined;
  const rows = grid.rowCuts.length + 1;
  return {
    ...grid.box,
    rows,
    columns: grid.columnCuts.length + 1,
    headerRows: grid.headerRows < rows ? grid.headerRows : 0,
    cells: toCells(grid),
    fillers: grid.fillers,
    parallel: verdict === 'parallel',
  };
}

export function findTables(page: PageGeometry, lines: readonly Line[]): FoundTable[] {
  const rulings = findRulings(page);
  const tables: FoundTable[] = [];
  const taken = new Set<Span>();
  const isFree = (line: Line): boolean => !line.words.some((word) => taken.has(word));
  const consider = (region: Region): void => {
    const table = region.lines.length > 1 && region.lines.every(isFree) ? toTable(region, page) : undefined;
    if (!table) return;
    tables.push(table);
    for (const line of region.lines) for (const word of line.words) taken.add(word);
  };
  for (const outline of findOutlines(rulings, lines).sort((a, b) => areaOf(b) - areaOf(a))) {
    consider(framedRegion(outline, rulings, lines));
  }
  const rest = tables.length > 0 ? lines.filter(isFree) : lines;
  if (tiersOf(rest).filter(isSplit).length > 1) alignedRegions(rest, rulings).forEach(consider);
  return tables.sort((a, b) => a.y0 - b.y0 || a.x0 - b.x0);
}
