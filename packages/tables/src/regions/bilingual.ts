import { boundsOf, type FoundTable, gather, type Line, type Span } from '@pdfx/core/internal';
import { count, runsOf, share } from '../lists.ts';
import { differInLanguage } from '../text/languages.ts';
import type { Tier } from '../text/tiers.ts';
import { crossesGutter } from './panes.ts';
import { isProse, isSplit } from './shape.ts';

/** Fewer lines of prose on a side are a letterhead or a label. */
const MIN_PROSE_LINES = 2;
/** Running text has wide gaps in fewer of its lines than this; the rows of a table have them in most. */
const MAX_SPLIT_SHARE = 0.4;

/** Two texts that are read one after the other. */
export function sideBySide(sides: readonly Span[][], gutter: number): FoundTable {
  const box = boundsOf(sides.flat());
  const cells = sides.map((words, column) => ({
    ...box,
    ...(column === 0 ? { x1: gutter } : { x0: gutter }),
    row: 0,
    column,
    rowSpan: 1,
    columnSpan: 1,
    words,
  }));
  return { ...box, rows: 1, columns: 2, headerRows: 0, cells, parallel: true };
}

function toParallelTable(stretch: readonly Tier[], gutter: number): FoundTable[] {
  const onSide = (side: number, lines: readonly Line[]): Line[] =>
    lines.filter(({ x1 }) => Number(x1 > gutter) === side);
  const hasCells = (tier: Tier): boolean =>
    [0, 1].some((side) => {
      const items = onSide(side, tier.items);
      return isSplit({ items }) && isSplit({ items: items.toReversed() });
    });
  const lines = gather(stretch, (tier) => tier.items);
  const sides = [onSide(0, lines), onSide(1, lines)] as const;
  if (sides.some((side) => count(side, isProse) < MIN_PROSE_LINES) || !differInLanguage(...sides)) return [];
  if (share(stretch, hasCells) > MAX_SPLIT_SHARE) return [];
  return [
    sideBySide(
      sides.map((side) => gather(side, (line) => line.words)),
      gutter,
    ),
  ];
}

/** Two languages side by side with no lines around them. Their paragraphs need not start level, so there is one row. */
export function findParallelTexts(tiers: readonly Tier[], gutter: number): FoundTable[] {
  return runsOf(tiers, (tier, first) => !crossesGutter(tier, gutter) && !crossesGutter(first, gutter))
    .filter((stretch) => stretch.length > 1)
    .flatMap((stretch) => toParallelTable(stretch, gutter));
}
