/** Checks the finished tree against what its document says of itself. */
import type { Warning } from '@pdfx/core';
import { gather, rangePage } from '@pdfx/core/internal';
import { type Vocabulary, WORD_START } from '@pdfx/languages';
import type { Node } from '../clauses/model.ts';
import type { FlowStructure } from '../flow-structure.ts';
import { pageOf, paragraphText } from '../lines.ts';
import { within } from '../zones.ts';
import { type Fault, SURE, warningsOf } from './faults.ts';
import { findGaps, type Gap, gapFaults, nestingFaults, repeatFaults, swallowedFaults } from './sequence.ts';

const WEIGHT = {
  /** Drafters leave a reference or two behind when they renumber. */
  danglingNumber: 0.4,
  missingListing: 1,
  unpairedClause: 1,
} as const;
/** Characters of its own text, three or four pages, past which a clause that defines no terms likely holds others. */
const MAX_CLAUSE_LENGTH = 10_000;
/** A schedule is suspect with this many clauses, and this many times as many as the body. */
const MIN_SCHEDULED = 10;
const SCHEDULED_RATIO = 4;

const numbersMissing = (gaps: readonly Gap[]): Set<string> =>
  new Set(gaps.flatMap(({ numbers, node }) => (!node.parent || node.reading.depth > 1 ? numbers : [])));

/** A reference into a gap shows that the gap is no drafter's. */
function danglingFaults({ dangling, blocks }: FlowStructure, missing: ReadonlySet<string>): Fault[] {
  const firsts = new Map(
    dangling
      .filter(({ zone }) => zone.schedule === undefined)
      .map((entry) => [entry.number, entry] as const)
      .reverse(),
  );
  return [...firsts.values()].map(({ number, place }) => ({
    check: 'dangling',
    page: rangePage(blocks, place),
    weight: missing.has(number) ? SURE : WEIGHT.danglingNumber,
  }));
}

/** Further on in a file, lines that look like contents are mostly those of a form or a tariff. */
function listingFaults({ parts: { nodes, listings } }: FlowStructure, missing: ReadonlySet<string>): Fault[] {
  const found = new Set(gather(nodes, ({ reading: { parts } }) => [parts.join('.'), String(parts[0])]));
  return listings
    .filter(({ page, isBookmark }) => isBookmark || page <= nodes[0]!.candidate.page)
    .filter(({ numbers, isClause }) => isClause && !numbers.some((number) => found.has(number)))
    .map(({ numbers, page }) => ({
      check: 'listed',
      page,
      weight: numbers.some((number) => missing.has(number)) ? SURE : WEIGHT.missingListing,
    }));
}

function oversizedFaults({ outline }: FlowStructure, body: readonly Node[]): Fault[] {
  const defined = new Map<string | undefined, number>();
  for (const { clause, definition } of outline.definitions) {
    defined.set(
      clause,
      definition.reduce((sum, { start, end }) => sum + end - start, defined.get(clause) ?? 0),
    );
  }
  return body
    .filter(({ clause }) => {
      const length = clause.text.reduce((sum, { start, end }) => sum + end - start, 0);
      return length > MAX_CLAUSE_LENGTH && (defined.get(clause.id) ?? 0) * 2 < length;
    })
    .map(({ candidate }) => ({ check: 'oversized', page: candidate.page, weight: SURE }));
}

/** A body ends in signatures before its schedules start. One that has hardly a clause and is unsigned, or has none, may have been cut short. */
function scheduledFaults({ parts: { nodes, zones, signatures }, flow }: FlowStructure, body: readonly Node[]): Fault[] {
  const signed = signatures[0]?.from ?? Infinity;
  return zones
    .filter((zone) => {
      if (zone.schedule === undefined) return false;
      const count = within(nodes, zone, ({ candidate }) => candidate.marker.index).length;
      return (
        count >= MIN_SCHEDULED &&
        count > SCHEDULED_RATIO * body.length &&
        ((signed > zone.from && signed < zone.to) || body.length === 0)
      );
    })
    .map(({ from }) => ({ check: 'scheduled', page: pageOf(flow.lines[from]!), weight: SURE }));
}

const compile = (vocabulary: Vocabulary): RegExp => new RegExp(`${WORD_START}${vocabulary.any('bindingWords')}`, 'i');

/** Reports and manuals number things in ways of their own, and nobody cites their clauses. */
function isLegal({ genre, outline, parts, flow }: FlowStructure): boolean {
  const binding = flow.vocabulary.compiled(compile);
  const { definitions, parties, signatureBlocks, recitals = [] } = outline;
  const isNamed = parts.nodes.some(({ candidate: { marker } }) => marker.word !== '' && marker.role === 'clause');
  return (
    genre === 'judgment' ||
    isNamed ||
    [definitions, parties, signatureBlocks, recitals].some(({ length }) => length > 0) ||
    flow.lines.some((line) => line.opens && binding.test(paragraphText(line, Infinity)))
  );
}

export function checkStructure(found: FlowStructure, isBilingual: boolean, isWhole: boolean): Warning[] {
  const { nodes, left, doubtful } = found.parts;
  if (nodes.length === 0 || !isLegal(found)) return [];
  const body = nodes.filter(({ zone }) => zone.schedule === undefined);
  const gaps = findGaps(body, isWhole).filter(
    ({ node, from }) => isWhole || node.candidate.page - pageOf(found.flow.lines[Math.max(from, 0)]!) <= 1,
  );
  const missing = numbersMissing(gaps);
  const unpaired = isBilingual ? body.filter(({ clause }) => !clause.counterpart) : [];
  const faults: Fault[] = [
    ...gapFaults(gaps),
    ...repeatFaults(body),
    ...nestingFaults(body),
    ...swallowedFaults(left, body, gaps),
    ...oversizedFaults(found, body),
    ...doubtful.map(({ from }): Fault => ({ check: 'appended', page: pageOf(found.flow.lines[from]!), weight: SURE })),
    ...unpaired.map(
      ({ candidate, parent }): Fault => ({
        check: 'unpaired',
        page: candidate.page,
        weight: parent ? WEIGHT.unpairedClause : SURE,
      }),
    ),
    ...(isWhole
      ? [...danglingFaults(found, missing), ...listingFaults(found, missing), ...scheduledFaults(found, body)]
      : []),
  ];
  return warningsOf(faults, body.length);
}
