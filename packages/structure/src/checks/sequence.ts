/** Checks of the tree against the run of its own numbers. */
import { firstIndex, gather } from '@pdfx/core/internal';
import type { Candidate, Node } from '../clauses/model.ts';
import { isNumbered } from '../markers.ts';
import { startsWith } from '../numbers.ts';
import { type Fault, SURE } from './faults.ts';

/** Numbers that are missing from a list, between two lines. */
export interface Gap {
  /** Each as `numbersOf` writes it. */
  numbers: string[];
  from: number;
  node: Node;
}

/** A wider gap is more often a repealed chapter, or a numbering in hundreds, than a loss. */
const MAX_GAP = 5;
const WEIGHT = {
  missingNumber: 1,
  /** An item may have been taken into the sentence before it. */
  missingItem: 0.5,
  repeatedNumber: 0.5,
  swallowedLabel: 1,
} as const;
/** Evidence from which on a label that was left out looks like a clause's. */
const LIKELY = 3;

/** The last number that a label covers: 6 for "Articles 4 to 6". */
function lastCovered({ reading: { parts, depth }, candidate: { marker } }: Node): number {
  const end =
    marker.word && depth === 1 && /\d\D+ (\d+)\D*$/.exec(marker.line.source.text.slice(marker.start, marker.end));
  return Math.max(parts[depth - 1]!, end ? Number(end[1]) : 0);
}

function gapsIn(list: readonly Node[], isWhole: boolean): Gap[] {
  const present = new Set(list.map(({ reading: { parts, depth } }) => parts.slice(0, depth).join('.')));
  return gather(list, (node, place) => {
    const { parts, depth, series } = node.reading;
    const before = list[place - 1];
    const goesOn =
      before?.reading.depth === depth &&
      before.reading.series === series &&
      startsWith(parts, before.reading.parts, depth - 1);
    if (!goesOn && (before ? depth === 1 && !node.startsList : !node.parent && !isWhole)) return [];
    // An excerpt from a code starts at any article.
    if (!before && !node.parent && node.candidate.marker.word && depth === 1 && parts[0]! > MAX_GAP) return [];
    const last = goesOn ? lastCovered(before) : 0;
    const count = Math.min(parts[depth - 1]! - last - 1, MAX_GAP);
    const numbers = Array.from({ length: count }, (_, step) =>
      [...parts.slice(0, depth - 1), last + step + 1].join('.'),
    ).filter((number) => !present.has(number));
    return numbers.length > 0
      ? { numbers, node, from: (before ?? node.parent)?.candidate.marker.index ?? node.zone.from - 1 }
      : [];
  });
}

/** `isWhole` tells that no page of the document is missing, and so that its first clause is among these. */
export const findGaps = (nodes: readonly Node[], isWhole: boolean): Gap[] =>
  [...new Set(nodes.map(({ zone }) => zone))]
    .map((zone) => nodes.filter((node) => !node.parent && node.zone === zone))
    .concat(nodes.map(({ children }) => children))
    .flatMap((list) => gapsIn(list, isWhole));

export const gapFaults = (gaps: readonly Gap[]): Fault[] =>
  gaps.map(({ numbers, node: { candidate } }) => ({
    check: 'gap',
    page: candidate.page,
    weight: numbers.length * (isNumbered(candidate.marker) ? WEIGHT.missingNumber : WEIGHT.missingItem),
  }));

/** Numbered clauses whose number an earlier one has. A second list of letters in a clause is ordinary drafting. */
export const repeatFaults = (nodes: readonly Node[]): Fault[] =>
  nodes
    .filter(({ clause, parent, reading }) => clause.id.includes('~') && (!parent || reading.depth > 1))
    .map(({ candidate }) => ({ check: 'repeat', page: candidate.page, weight: WEIGHT.repeatedNumber }));

/** A numbering with levels of its own inside 9.4 is more likely another instrument's. */
export const nestingFaults = (nodes: readonly Node[]): Fault[] =>
  nodes
    .filter(
      ({ parent, reading, children }) =>
        reading.depth === 1 && (parent?.reading.depth ?? 1) > 1 && children.some((child) => child.reading.depth > 1),
    )
    .map(({ candidate, children }) => ({ check: 'repeat', page: candidate.page, weight: 1 + children.length }));

/** Labels that look like clauses and were left out. One that would fill a gap is surely a clause. */
export function swallowedFaults(left: readonly Candidate[], nodes: readonly Node[], gaps: readonly Gap[]): Fault[] {
  const gapOf = new Map(
    gaps.flatMap((gap) =>
      isNumbered(gap.node.candidate.marker) ? gap.numbers.map((number) => [number, gap] as const) : [],
    ),
  );
  return gather(left, ({ marker, evidence, page, isBold, caption }): Fault[] => {
    if (!isNumbered(marker) || !marker.line.opens || evidence <= 0) return [];
    const { parts, depth } = marker.readings[0]!;
    const gap = gapOf.get(parts.join('.'));
    const next = gap?.node.candidate.marker;
    if (gap && marker.index > gap.from && marker.index < next!.index && marker.word === next!.word)
      return [{ check: 'swallowed', page, weight: SURE }];
    const before = nodes[firstIndex(nodes, ({ candidate }) => candidate.marker.index > marker.index) - 1];
    // A dotted number far from those around it is an amount, or a reference.
    const isNear = !before || Math.abs(parts[0]! - Number.parseInt(before.clause.path, 10)) <= 1;
    const standsOut = (depth > 1 && isNear) || marker.word !== '' || (isBold && caption !== undefined);
    return evidence >= LIKELY && standsOut ? [{ check: 'swallowed', page, weight: WEIGHT.swallowedLabel }] : [];
  });
}
