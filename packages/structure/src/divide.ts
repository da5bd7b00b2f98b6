/** Divides the lines of a flow into contents, titles, recitals, clauses and signatures. */

import type { Bookmark, Outline } from '@pdfx/core';
import { gather } from '@pdfx/core/internal';
import { amendingItems } from './clauses/amending.ts';
import { findCandidates } from './clauses/candidates.ts';
import { definitionItems } from './clauses/definition-lists.ts';
import type { Candidate, Node } from './clauses/model.ts';
import { assignText, Use } from './clauses/text.ts';
import { findClauses } from './clauses/tree.ts';
import { hearWitnesses, type Listing, type Witnesses } from './clauses/witnesses.ts';
import { findContents, findContentsTitles } from './contents.ts';
import { findDivisions, settleRoles, type Title } from './divisions.ts';
import type { Flow } from './flows.ts';
import { findTitles, headingsOf } from './headings.ts';
import { findInstruments } from './instruments.ts';
import type { LineSpan } from './lines.ts';
import { findListings } from './listings.ts';
import type { Marker } from './markers.ts';
import { mendMarkers } from './mend/index.ts';
import { settleParts } from './parts.ts';
import { findOperativeStart, findPreamble } from './preamble/index.ts';
import type { Recital } from './preamble/recitals.ts';
import { findSchedules, type ScheduleTitle } from './schedules.ts';
import { findClosings, findSignatures } from './signatures.ts';
import { within, type Zone, zonesOf } from './zones.ts';

/** Lines from its title within which a table of contents starts. */
const CONTENTS_LINES = 4;

export interface Parts {
  contents: Set<Marker>;
  listings: Listing[];
  divisions: Title[];
  schedules: ScheduleTitle[];
  /** Titles inside schedules that may open an instrument. */
  doubtful: LineSpan[];
  zones: Zone[];
  recitals: Recital[];
  nodes: Node[];
  /** The lines of the items of definitions. */
  definitionLines: Set<number>;
  /** The labels outside the schedules that the search left out. */
  left: Candidate[];
  signatures: LineSpan[];
  headings: Outline['headings'];
}

/** What is known of a flow from outside its labels. */
export interface Hints extends Omit<Witnesses, 'listings'> {
  bookmarks: readonly Bookmark[];
}

/** A division that no named article follows may be a clause's own subheading, so that clause goes on after it. */
function keepClausesOpen(divisions: readonly Title[], nodes: readonly Node[], uses: Uint8Array): void {
  let next = 0;
  for (const { from, to } of divisions) {
    while (next < nodes.length && nodes[next]!.candidate.marker.index < from) next++;
    if (nodes[next]?.parent || nodes[next]?.candidate.marker.word === '') uses.fill(Use.Heading, from, to);
  }
}

type Clauses = Pick<Parts, 'recitals' | 'nodes' | 'definitionLines' | 'left'>;

function searchZones({ lines, vocabulary }: Flow, zones: readonly Zone[], all: readonly Candidate[]): Clauses {
  const found = zones.map((zone) => {
    const own = within(all, zone, ({ marker }) => marker.index);
    const preamble = findPreamble(lines, zone, own, vocabulary);
    const items = definitionItems(lines, zone, own, vocabulary);
    const enclosed = new Set([...preamble.labels, ...items, ...amendingItems(lines, own, vocabulary)]);
    const candidates = own.filter((candidate) => !enclosed.has(candidate));
    const nodes = findClauses(lines, zone, candidates, vocabulary);
    const chosen = new Set(nodes.map(({ candidate }) => candidate));
    const isBody = zone.schedule === undefined;
    return {
      nodes,
      items: items.map(({ marker }) => marker.index),
      recitals: isBody ? preamble.recitals : [],
      left: isBody ? candidates.filter((candidate) => !chosen.has(candidate)) : [],
    };
  });
  return {
    nodes: gather(found, ({ nodes }) => nodes),
    recitals: found.flatMap(({ recitals }) => recitals),
    left: found.flatMap(({ left }) => left),
    definitionLines: new Set(found.flatMap(({ items }) => items)),
  };
}

export function divide(flow: Flow, hints: Hints): Parts {
  const { lines, vocabulary } = flow;
  const contents = findContents(lines, flow.markers, vocabulary);
  const markers = mendMarkers(
    lines,
    flow.markers.filter((marker) => !contents.has(marker)),
    vocabulary,
  );
  settleRoles(markers, vocabulary);
  const closings = findClosings(lines, vocabulary);
  const schedules = findSchedules(lines, markers, closings, vocabulary);
  const { titles: instruments, doubtful } = findInstruments(lines, { markers, closings, schedules }, vocabulary);
  const zones = zonesOf(schedules, instruments, lines.length);
  for (const zone of zones) settleParts(within(markers, zone, ({ index }) => index));
  const divisions = findDivisions(lines, markers, vocabulary).filter(
    ({ from }) => !instruments.some((title) => title.from === from),
  );
  const uses = new Uint8Array(lines.length);
  for (const { from, to } of [...divisions, ...schedules, ...instruments]) uses.fill(Use.Break, from, to);
  // A table of contents at the end is no part of the last clause.
  for (const title of findContentsTitles(lines, vocabulary)) {
    if (lines.slice(title, title + CONTENTS_LINES).some(({ source }) => source.kind === 'contents'))
      uses[title] = Use.Break;
  }

  const partStarts = [
    findOperativeStart(lines, markers, vocabulary) ?? 0,
    ...closings,
    ...divisions.map(({ from }) => from),
  ].sort((a, b) => a - b);
  const candidates = findCandidates(lines, markers, partStarts, vocabulary).filter(
    ({ marker }) => uses[marker.index] === Use.Text,
  );
  const listings = findListings(flow, contents, hints.bookmarks, markers);
  hearWitnesses(lines, candidates, { ...hints, listings });
  const clauses = searchZones(flow, zones, candidates);
  const { nodes } = clauses;

  const labelled = new Map(nodes.map((node) => [node.candidate.marker.index, node] as const).reverse());
  // Fields to fill in that the next clause follows on from are a form within a clause.
  const interruptsList = (index: number): boolean => labelled.get(index)?.startsList === false;
  const isTaken = (index: number): boolean => labelled.has(index) || uses[index] !== Use.Text;
  const signatures = findSignatures(lines, new Set(closings), isTaken, vocabulary).filter(
    ({ to }) => !interruptsList(to),
  );
  for (const { from, to } of signatures) uses.fill(Use.Break, from, to);
  keepClausesOpen(divisions, nodes, uses);
  const headings = headingsOf(
    lines,
    findTitles(lines, divisions, [...schedules, ...instruments], nodes, uses),
    nodes,
    uses,
  );
  assignText(lines, nodes, uses, vocabulary);
  return { ...clauses, contents, listings, divisions, schedules, doubtful, zones, signatures, headings };
}
