import type { Outline } from '@pdfx/core';
import { gather } from '@pdfx/core/internal';
import type { Node } from './clauses/model.ts';
import { Use } from './clauses/text.ts';
import type { Title } from './divisions.ts';
import { type Line, type LineSpan, nextParagraph, rangesOf } from './lines.ts';

/**
 * Divisions, the titles of schedules, and the blocks that layout took for headings.
 * Marks in `uses` those that are no part of a clause.
 */
export function findTitles(
  lines: readonly Line[],
  divisions: readonly Title[],
  schedules: readonly LineSpan[],
  nodes: readonly Node[],
  uses: Uint8Array,
): Title[] {
  const titles = [
    ...divisions,
    ...schedules.map(({ from, to }) => ({ from, to, level: lines[from]!.source.level ?? 1 })),
  ];
  const isTitled = new Uint8Array(lines.length);
  for (const { from, to } of titles) isTitled.fill(1, from, to);
  const inClauses = new Set(gather(nodes, ({ clause }) => [clause.label.block, clause.heading?.block]));
  for (let from = 0; from < lines.length; from++) {
    const { source, opens, block } = lines[from]!;
    if (source.kind !== 'heading' || !opens || isTitled[from]) continue;
    const to = nextParagraph(lines, from);
    titles.push({ from, to, level: source.level ?? 1 });
    if (!inClauses.has(block) && uses[from] === Use.Text) uses.fill(Use.Heading, from, to);
  }
  return titles.sort((a, b) => a.from - b.from);
}

/** Each title with the text between it and the next clause, where no clause is open to take that text. */
export function headingsOf(
  lines: readonly Line[],
  titles: readonly Title[],
  nodes: readonly Node[],
  uses: Uint8Array,
): Outline['headings'] {
  const clauseStarts = new Set(
    gather(nodes, ({ candidate: { marker }, caption }) =>
      caption?.range.block === lines[marker.index - 1]?.block && caption?.range.block !== marker.line.block
        ? [marker.index - 1, marker.index]
        : marker.index,
    ),
  );
  let looseUpTo = -1;
  return titles.map(({ from, to, level }) => {
    const heading = { text: rangesOf(lines, from, to), level };
    const isLoose = uses[from] === Use.Break || (uses[from] === Use.Heading && from === looseUpTo);
    if (nodes.length === 0 || !isLoose) return heading;
    looseUpTo = to;
    while (uses[looseUpTo] === Use.Text && !clauseStarts.has(looseUpTo)) looseUpTo++;
    return looseUpTo > to ? { ...heading, intro: rangesOf(lines, to, looseUpTo) } : heading;
  });
}
