import type { OutlineClause } from '@pdfx/core';
import type { LineSpan } from '../divisions.ts';
import type { Vocabulary } from '../languages/vocabulary.ts';
import { type Line, rangeOf } from '../lines.ts';
import { lengthBetween } from '../markers.ts';
import type { Candidate } from './candidates.ts';
import { type Caption, captionAbove } from './captions.ts';
import type { Placed } from './moves.ts';
import { chooseClauses } from './search.ts';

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

/** A second run of plain numbers is a part of the document if it has this share of the longest run's text. */
const MIN_RUN_SHARE = 0.3;

/** Splits clauses where the numbering starts again at the top. */
function runsOf(chosen: readonly Placed[]): Placed[][] {
  const runs: Placed[][] = [];
  for (const placed of chosen) {
    if (placed.isFirst && !placed.parent) runs.push([]);
    runs.at(-1)!.push(placed);
  }
  return runs;
}

/** Drops the numbered lists that stand before or after the clauses: parties, recitals, enclosures. */
function withoutSideLists(lines: readonly Line[], chosen: readonly Placed[]): Placed[] {
  const runs = runsOf(chosen);
  const lengths = runs.map((run) =>
    lengthBetween(lines, run[0]!.candidate.marker.index, run.at(-1)!.candidate.marker.index + 1),
  );
  const longest = lengths.reduce((a, b) => Math.max(a, b), 0);
  const main = lengths.indexOf(longest);
  const isNamed = (run: Placed[]): boolean => run[0]!.candidate.marker.word !== '';
  const isPart = (run: Placed[], place: number): boolean => {
    if (place === main) return true;
    if (isNamed(run)) return true;
    const isAlike = !isNamed(runs[main]!) && run[0]!.reading.series === runs[main]![0]!.reading.series;
    const isCaptioned = run[0]!.candidate.caption?.isMarked === true;
    return (place > main || isCaptioned) && isAlike && lengths[place]! >= longest * MIN_RUN_SHARE;
  };
  return runs.filter(isPart).flat();
}

function pathOf({ reading, candidate }: Placed, parent: Node | undefined): string {
  if (parent && reading.depth === 1) return `${parent.clause.path}(${reading.text})`;
  return reading.series === 'I' && candidate.marker.marks !== '()' ? String(reading.parts[0]) : reading.text;
}

/** Siblings are captioned alike, so what most of them do settles the doubtful ones. */
function settleCaptions(lines: readonly Line[], siblings: readonly Node[], vocabulary: Vocabulary): void {
  const hasText = ({ candidate: { caption, marker }, children }: Node, place: number): boolean => {
    const nextIndex = siblings[place + 1]?.candidate.marker.index;
    if (!caption) return false;
    if (children.length > 0 || caption.range.block !== marker.line.block || caption.next < marker.line.paragraphEnd)
      return true;
    return nextIndex === undefined
      ? marker.word !== '' || siblings.length === 1
      : lines[nextIndex - 1]!.block !== caption.range.block;
  };
  const heading = siblings.map(hasText);
  const count = heading.filter(Boolean).length;
  const isUsual =
    count * 2 >= siblings.length &&
    (count > 1 || siblings.length === 1 || siblings.some((node) => node.candidate.caption?.isMarked));
  for (const [place, node] of siblings.entries()) {
    const { caption } = node.candidate;
    if (
      caption &&
      ((caption.isMarked && heading[place]) ||
        (isUsual && (caption.isMarked || count > 1 || node.candidate.marker.word !== '')))
    )
      node.caption = caption;
  }
  const above = siblings.map((node, place) => {
    const previous = lastDescendant(siblings[place - 1]) ?? node.parent;
    const caption =
      node.caption || node.candidate.host ? undefined : captionAbove(lines, node.candidate.marker, vocabulary);
    const isTaken =
      caption &&
      previous &&
      [previous.candidate.marker.line.block, previous.candidate.caption?.range.block].includes(caption.range.block);
    return isTaken ? undefined : caption;
  });
  const countAbove = above.filter(Boolean).length;
  if (countAbove < 2 || countAbove * 2 <= siblings.length || siblings[0]!.candidate.marker.word) return;
  for (const [place, node] of siblings.entries()) node.caption ??= above[place];
}

function lastDescendant(node: Node | undefined): Node | undefined {
  return node?.children.length ? lastDescendant(node.children.at(-1)) : node;
}

/** The clauses of one part of a document, the main body or a schedule, in reading order. They have no text or id yet. */
export function findClauses(
  lines: readonly Line[],
  candidates: readonly Candidate[],
  { from, to }: LineSpan,
  vocabulary: Vocabulary,
): Node[] {
  const own = candidates.filter(({ marker }) => marker.index >= from && marker.index < to);
  const nodes = new Map<Placed | undefined, Node>();
  let run = 0;
  for (const placed of withoutSideLists(lines, chooseClauses(own))) {
    const { candidate } = placed;
    const { line, start, end } = candidate.marker;
    const parent = nodes.get(placed.parent);
    if (placed.isFirst && !parent) run++;
    const clause = {
      id: '',
      path: pathOf(placed, parent),
      label: rangeOf(line, start, end),
      text: [],
      language: '',
      children: [],
    };
    const node: Node = {
      clause,
      candidate,
      caption: undefined,
      parent,
      children: [],
      startsList: placed.isFirst,
      run,
      textIndent: candidate.indent,
    };
    parent?.children.push(node);
    parent?.clause.children.push(clause);
    nodes.set(placed, node);
  }
  const all = [...nodes.values()];
  for (const siblings of [all.filter((node) => !node.parent), ...all.map((node) => node.children)]) {
    for (const isNamed of [true, false]) {
const alike = siblings.filter(({ candidate }) => (candidate.marker.word !== '') === isNamed);
 if (alike.length > 0) settleCaptions(lines, alike, vocabulary);}
  }
  for (const { clause, caption } of all) if (caption) clause.heading = caption.range;
  return all;
}
