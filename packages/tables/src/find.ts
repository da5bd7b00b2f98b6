import { areaOf, type FoundTable, type Line, type PageGeometry } from '@pdfx/core/internal';
import { Findings } from './findings.ts';
import { count, share } from './lists.ts';
import { alignedRegions } from './regions/aligned.ts';
import { findParallelTexts } from './regions/bilingual.ts';
import { findCourtCaptions } from './regions/court-caption.ts';
import { findOutlines, framedRegion } from './regions/framed.ts';
import { findPageGutter, panesAround, panesOf } from './regions/panes.ts';
import { hasSplitTiers, isProse } from './regions/shape.ts';
import { findRulings } from './rulings/find.ts';
import type { Rulings } from './rulings/segments.ts';
import { clearFillers } from './text/fillers.ts';
import { tiersOf } from './text/tiers.ts';

/** Tiers with three cells or more from which a run that crosses the page's columns is worth weighing as one table. */
const MIN_WIDE_TIERS = 3;
/** A table of texts has a column of names. Columns of a page have prose at both ends of more than this share of their tiers. */
const MAX_PROSE_AT_ENDS = 0.5;

const mayHaveNames = (lines: readonly Line[]): boolean =>
  share(tiersOf(lines), ({ items }) => items.length > 1 && isProse(items[0]!) && isProse(items.at(-1)!)) <=
  MAX_PROSE_AT_ENDS;

function findUnframed(findings: Findings, rulings: Rulings): void {
  const lines = findings.freeLines();
  if (!hasSplitTiers(lines)) return;
  const tiers = tiersOf(lines);
  const gutter = findPageGutter(tiers);
  const parallel = gutter === undefined ? [] : findParallelTexts(tiers, gutter);
  for (const table of parallel) findings.add(table);
  const panes = parallel.length > 0 ? panesOf(tiersOf(findings.freeLines())) : panesAround(tiers, gutter);
  // A table of long texts looks like a page in columns, so it has the first try.
  if (panes.length > 1 && count(tiers, (tier) => tier.items.length > 2) >= MIN_WIDE_TIERS) {
    for (const { box, lines, horizontals, walls } of alignedRegions(tiers, rulings)) {
      if (mayHaveNames(lines)) findings.weigh({ box, lines, horizontals, walls, kind: 'acrossColumns' });
    }
  }
  for (const pane of panes) for (const region of alignedRegions(pane, rulings)) findings.weigh(region);
}

export function findTables(page: PageGeometry, pageLines: readonly Line[]): FoundTable[] {
  const text = clearFillers(pageLines);
  const rulings = findRulings(page.rules.concat(text.rules), page.fills);
  const findings = new Findings(page, text);
  for (const caption of findCourtCaptions(text.lines, rulings, page.width)) findings.add(caption);
  for (const outline of findOutlines(rulings, text.lines).sort((a, b) => areaOf(b) - areaOf(a))) {
    findings.weigh(framedRegion(outline, rulings, text.lines));
  }
  findUnframed(findings, rulings);
  return findings.tables.sort((a, b) => a.y0 - b.y0 || a.x0 - b.x0);
}
