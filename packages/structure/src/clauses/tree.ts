import type { Vocabulary } from '@pdfx/languages';
import { type Line, type LineSpan, rangeOf } from '../lines.ts';
import { compareNamesakes } from './habits.ts';
import type { Candidate, Node, Placed } from './model.ts';
import { withoutQuotations, withoutSideLists } from './runs.ts';
import { chooseClauses } from './search.ts';
import { settleCaptions } from './siblings.ts';

function pathOf({ reading, candidate }: Placed, parent: Node | undefined): string {
  if (parent && reading.depth === 1) return `${parent.clause.path}(${reading.text})`;
  if (!candidate.marker.word && candidate.marker.marks === '()' && reading.series !== '1') return `(${reading.text})`;
  return reading.series === 'I' ? String(reading.parts[0]) : reading.text;
}

function nodesOf(chosen: readonly Placed[], schedule: number | undefined): Node[] {
  const nodes = new Map<Placed | undefined, Node>();
  let run = 0;
  for (const placed of chosen) {
    const { candidate, isFirst } = placed;
    const { line, start, end } = candidate.marker;
    const parent = nodes.get(placed.parent);
    if (isFirst && !parent) run++;
    const label = rangeOf(line, start, end);
    const clause = { id: '', path: pathOf(placed, parent), label, text: [], language: '', schedule, children: [] };
    const node: Node = {
      clause,
      candidate,
      caption: undefined,
      parent,
      children: [],
      startsList: isFirst,
      run,
      textIndent: candidate.indent,
    };
    parent?.children.push(node);
    parent?.clause.children.push(clause);
    nodes.set(placed, node);
  }
  return [...nodes.values()];
}

/** The clauses of the main body and of each schedule, in reading order. They have no text or id yet. */
export function findClauses(
  lines: readonly Line[],
  candidates: readonly Candidate[],
  schedules: readonly LineSpan[],
  vocabulary: Vocabulary,
): Node[] {
  const zones: Candidate[][] = [[], ...schedules.map(() => [])];
  let zone = 0;
  for (const candidate of candidates) {
    while (candidate.marker.index >= (schedules[zone]?.from ?? Infinity)) zone++;
    zones[zone]!.push(candidate);
  }
  return zones.flatMap((own, zone) => {
    compareNamesakes(own);
    const nodes = nodesOf(
      withoutSideLists(lines, withoutQuotations(chooseClauses(own))),
      zone > 0 ? zone - 1 : undefined,
    );
    settleCaptions(lines, nodes, vocabulary);
    return nodes;
  });
}
