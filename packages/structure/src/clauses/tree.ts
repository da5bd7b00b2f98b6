import type { OutlineClause, TextRange } from '@pdfx/core';
import type { Vocabulary } from '../languages/vocabulary.ts';
import { type Line, type LineSpan, rangeOf } from '../lines.ts';
import type { Candidate } from './candidates.ts';
import type { Caption } from './captions.ts';
import { compareNamesakes } from './habits.ts';
import type { Placed } from './moves.ts';
import { withoutQuotations, withoutSideLists } from './runs.ts';
import { chooseClauses } from './search.ts';
import { settleCaptions } from './siblings.ts';

/** A clause of the outline, with what is known of its place on the page. */
export interface Node {
  clause: OutlineClause;
  candidate: Candidate;
  caption: Caption | undefined;
  parent: Node | undefined;
  children: Node[];
  /** Whether it is the first of its list. A clause can hold several lists. */
  startsList: boolean;
  /** Counts up each time that the numbering starts again at the top. */
  run: number;
  /** The indent of its label or of its second line, whichever is less. */
  textIndent: number;
}

/** Finds the clause whose label, caption or own text a place is in. */
export type NodeAt = (place: TextRange) => Node | undefined;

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
