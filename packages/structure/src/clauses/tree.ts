import { bulletLength, skipSpace, type Vocabulary } from '@pdfx/languages';
import { type Line, rangeOf } from '../lines.ts';
import type { Zone } from '../zones.ts';
import { compareNamesakes } from './habits.ts';
import type { Candidate, Node, Placed } from './model.ts';
import { withoutQuotations, withoutSideLists } from './runs.ts';
import { chooseClauses } from './search.ts';
import { settleCaptions } from './siblings.ts';
import { backStrays } from './strays.ts';

/** The clause to whose path a number is added. A dotted number repeats those above it, up to the first whole one. */
export function baseOf({ reading, parent }: Pick<Node, 'reading' | 'parent'>): Node | undefined {
  if (reading.depth === 1) return parent;
  let head = parent;
  while (head && head.reading.depth > 1) head = head.parent;
  return head?.candidate.marker.role === 'part' ? head : head?.parent;
}

function pathOf({ reading, candidate: { marker } }: Placed, parent: Node | undefined): string {
  const base = baseOf({ reading, parent });
  if (base) return `${base.clause.path}(${reading.text})`;
  if (!marker.word && marker.marks === '()' && reading.series !== '1') return `(${reading.text})`;
  return reading.series === 'I' ? String(reading.parts[0]) : reading.text;
}

function nodesOf(chosen: readonly Placed[], zone: Zone): Node[] {
  const nodes = new Map<Placed | undefined, Node>();
  let run = zone.from;
  for (const placed of chosen) {
    const { candidate, reading, isFirst } = placed;
    const { line, start, end, index } = candidate.marker;
    const parent = nodes.get(placed.parent);
    if (isFirst && !parent) run = index;
    const { text } = line.source;
    const label = rangeOf(line, skipSpace(text, start + bulletLength(text.slice(start, start + 3)), end), end);
    const node: Node = {
      clause: { id: '', path: pathOf(placed, parent), label, text: [], language: '', children: [] },
      candidate,
      reading,
      caption: undefined,
      parent,
      children: [],
      startsList: isFirst,
      zone,
      run,
      textIndent: candidate.indent,
    };
    parent?.children.push(node);
    parent?.clause.children.push(node.clause);
    nodes.set(placed, node);
  }
  return [...nodes.values()];
}

function search(candidates: readonly Candidate[]): Placed[] {
  let chosen = chooseClauses(candidates);
  // Of two numbers that changed places, each search finds one astray.
  for (let round = 0; round < 2 && backStrays(candidates, chosen); round++) chosen = chooseClauses(candidates);
  return withoutQuotations(chosen);
}

/** Each part numbers its clauses by itself, so it is searched by itself and they are hung from it. */
function searchParts(lines: readonly Line[], candidates: readonly Candidate[]): Placed[] {
  const groups: Candidate[][] = [[]];
  for (const candidate of candidates) {
    if (candidate.marker.role === 'part') groups.push([candidate]);
    else groups.at(-1)!.push(candidate);
    if (candidate.host?.marker.role === 'part') candidate.host = undefined;
  }
  const [loose, ...parts] = groups as [Candidate[], ...Candidate[][]];
  const isRoman = parts.every(([head]) => head!.marker.readings.some(({ series }) => series === 'I'));
  const placed = parts.flatMap(([head, ...own], place) => {
    const { readings } = head!.marker;
    const reading = readings.find(({ series }) => isRoman && series === 'I') ?? readings[0]!;
    const part: Placed = { candidate: head!, reading, parent: undefined, counts: reading.parts, isFirst: place === 0 };
    const chosen = search(own);
    for (const clause of chosen) clause.parent ??= part;
    return [part, ...chosen];
  });
  return [...withoutSideLists(lines, search(loose)), ...placed];
}

/** The clauses of a zone, in reading order. They have no text or id yet. */
export function findClauses(
  lines: readonly Line[],
  zone: Zone,
  candidates: readonly Candidate[],
  vocabulary: Vocabulary,
): Node[] {
  compareNamesakes(candidates);
  const nodes = nodesOf(searchParts(lines, candidates), zone);
  settleCaptions(lines, nodes, vocabulary);
  return nodes;
}
