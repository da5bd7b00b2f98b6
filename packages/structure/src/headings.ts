import type { Outline } from '@pdfx/core';
import { Use } from './clauses/text.ts';
import type { Node } from './clauses/tree.ts';
import type { Title } from './divisions.ts';
import { type Line, type LineSpan, nextParagraph, rangesOf } from './lines.ts';

/**
 * Divisions, the titles of schedules, and the blocks that layout took for headings.
 * Marks in `uses` those that are no part of a clause.
 */
export function findHeadings(
  lines: readonly Line[],
  divisions: readonly Title[],
  schedules: readonly LineSpan[],
  nodes: readonly Node[],
  uses: Uint8Array,
): Outline['headings'] {
  const titles = [
    ...divisions,
    ...schedules.map(({ from, to }) => ({ from, to, level: lines[from]!.source.level ?? 1 })),
  ];
  const isTitled = new Uint8Array(lines.length);
  for (const { from, to } of titles) isTitled.fill(1, from, to);
  const inClauses = new Set(nodes.flatMap(({ clause }) => [clause.label.block, clause.heading?.block]));
  for (let from = 0; from < lines.length; from++) {
    const { source, opens, block } = lines[from]!;
    if (source.kind !== 'heading' || !opens || isTitled[from]) continue;
    const to = nextParagraph(lines, from);
    titles.push({ from, to, level: source.level ?? 1 });
    if (!inClauses.has(block) && uses[from] === Use.Text) uses.fill(Use.Heading, from, to);
  }
  return titles.map(({ from, to, level }) => ({ text: rangesOf(lines, from, to), level }));
}
