import { type Block, emptyOutline, type Outline, type StructureFinder, type TextRange } from '@pdfx/core/internal';
import type { Vocabulary } from '@pdfx/languages';
import { findCandidates } from './clauses/candidates.ts';
import type { Node } from './clauses/model.ts';
import { assignText, Use } from './clauses/text.ts';
import { findClauses } from './clauses/tree.ts';
import { findContents } from './contents.ts';
import { findDivisions, settleRoles, type Title } from './divisions.ts';
import { type Flow, findFlows } from './flows.ts';
import { findTitles, headingsOf } from './headings.ts';
import { bodyLines, type LineSpan, lengthOfParagraph, rangeOf, rangesOf } from './lines.ts';
import type { Marker } from './markers.ts';
import { type StructureOptions, vocabularyFor } from './options.ts';
import { findParties } from './parties/index.ts';
import { byPlace, indexByPlace } from './places.ts';
import { findOperativeStart } from './preamble.ts';
import { findReferences } from './references/references.ts';
import { findSchedules, type ScheduleTitle } from './schedules.ts';
import { findClosings, findSignatures } from './signatures.ts';
import { definitionsOf } from './terms/definitions.ts';
import { findTerms } from './terms/terms.ts';

/** A filing's number, such as "Exhibit 10.4", is a short paragraph among the first lines. */
const TOP_LINES = 5;
const MAX_FILING_NUMBER_LENGTH = 24;

/** What the lines of a flow are divided into. */
interface Parts {
  contents: Set<Marker>;
  divisions: Title[];
  schedules: ScheduleTitle[];
  nodes: Node[];
  signatures: LineSpan[];
  headings: Outline['headings'];
}

/** A division that no named article follows may be a clause's own subheading, so that clause goes on after it. */
function keepClausesOpen(divisions: readonly Title[], nodes: readonly Node[], uses: Uint8Array): void {
  let next = 0;
  for (const { from, to } of divisions) {
    while (next < nodes.length && nodes[next]!.candidate.marker.index < from) next++;
    if (nodes[next]?.parent || nodes[next]?.candidate.marker.word === '') uses.fill(Use.Heading, from, to);
  }
}

function divide({ lines, markers: all, vocabulary }: Flow): Parts {
  const contents = findContents(lines, all, vocabulary);
  const markers = all.filter((marker) => !contents.has(marker));
  settleRoles(markers, vocabulary);
  const divisions = findDivisions(lines, markers, vocabulary);
  const closings = findClosings(lines, vocabulary);
  const schedules = findSchedules(lines, markers, closings, vocabulary);
  const uses = new Uint8Array(lines.length);
  for (const { from, to } of [...divisions, ...schedules]) uses.fill(Use.Break, from, to);

  const partStarts = [
    findOperativeStart(lines, markers, vocabulary) ?? 0,
    ...closings,
    ...divisions.map(({ from }) => from),
  ].sort((a, b) => a - b);
  const candidates = findCandidates(lines, markers, partStarts, vocabulary);
  const nodes = findClauses(
    lines,
    candidates.filter(({ marker }) => uses[marker.index] === Use.Text),
    schedules,
    vocabulary,
  );

  const labelled = new Map(nodes.map((node) => [node.candidate.marker.index, node] as const).reverse());
  // Fields to fill in that the next clause follows on from are a form within a clause.
  const interruptsList = (index: number): boolean => labelled.get(index)?.startsList === false;
  const isTaken = (index: number): boolean => labelled.has(index) || uses[index] !== Use.Text;
  const signatures = findSignatures(lines, new Set(closings), isTaken, vocabulary).filter(
    ({ to }) => !interruptsList(to),
  );
  for (const { from, to } of signatures) uses.fill(Use.Break, from, to);
  keepClausesOpen(divisions, nodes, uses);
  const headings = headingsOf(lines, findTitles(lines, divisions, schedules, nodes, uses), nodes, uses);
  assignText(lines, nodes, uses, vocabulary);
  return { contents, divisions, schedules, nodes, signatures, headings };
}

/** Gives each clause an id that says where it stands, such as `s2/4.1`. A repeated path gets a count: `4.1~2`. */
function nameClauses(nodes: readonly Node[], language: string, idPrefix: string, firstSchedule: number): void {
  const counts = new Map<string, number>();
  for (const { clause } of nodes) {
    if (clause.schedule !== undefined) clause.schedule += firstSchedule;
    const id = `${idPrefix}${clause.schedule === undefined ? '' : `s${clause.schedule + 1}/`}${clause.path}`;
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    clause.id = count === 1 ? id : `${id}~${count}`;
    clause.language = language;
  }
}

function labelTest({ lines }: Flow, { nodes, contents, schedules, divisions }: Parts): (place: TextRange) => boolean {
  const labels = [
    ...nodes.map(({ clause }) => clause.label),
    ...[...contents].map(({ line, start, end }) => rangeOf(line, start, end)),
    ...[...schedules, ...divisions].flatMap(({ from, to }) => rangesOf(lines, from, to)),

    ...lines.slice(0, TOP_LINES).filter((line) => line.opens && lengthOfParagraph(line) < MAX_FILING_NUMBER_LENGTH),
  ];
  const labelAt = indexByPlace(labels, (label) => [label]);
  return (place) => place.start < (labelAt(place)?.end ?? 0);
}

function outlineOf(flow: Flow, idPrefix: string, firstSchedule: number): Outline {
  const { lines, language, vocabulary } = flow;
  const parts = divide(flow);
  const { nodes, schedules, signatures, headings } = parts;
  nameClauses(nodes, language, idPrefix, firstSchedule);
  const nodeAt = indexByPlace(nodes, ({ clause: { label, heading, text } }) => [label, heading ?? label, ...text]);
  const terms = findTerms(lines, nodes, nodeAt, vocabulary);
  const isLabel = labelTest(flow, parts);
  return {
    headings,
    clauses: nodes.filter(({ parent }) => !parent).map(({ clause }) => clause),
    definitions: definitionsOf(lines, terms, nodeAt, vocabulary),
    schedules: schedules.map(({ from, to }) => ({ title: rangesOf(lines, from, to) })),
    references: findReferences(lines, { nodes, nodeAt, schedules, firstSchedule, isLabel }, vocabulary),
    parties: findParties(lines, terms, nodes[0]?.candidate.marker.index ?? lines.length, signatures, vocabulary),
    signatureBlocks: signatures.map(({ from, to }) => ({ text: rangesOf(lines, from, to) })),
  };
}

const joined = (a: Outline, b: Outline): Outline => ({
  headings: [...a.headings, ...b.headings].sort((x, y) => byPlace(x.text[0]!, y.text[0]!)),
  clauses: [...a.clauses, ...b.clauses],
  definitions: [...a.definitions, ...b.definitions],
  schedules: [...a.schedules, ...b.schedules],
  references: [...a.references, ...b.references],
  parties: [...a.parties, ...b.parties],
  signatureBlocks: [...a.signatureBlocks, ...b.signatureBlocks],
});

/** A bilingual text gives the outline of one language, then that of the other. */
export function findOutline(blocks: readonly Block[], vocabulary: Vocabulary): Outline {
  const flows = findFlows(bodyLines(blocks), vocabulary);
  const add = (outline: Outline, flow: Flow): Outline =>
    joined(outline, outlineOf(flow, flows.length > 1 ? `${flow.language}/` : '', outline.schedules.length));
  return flows.reduce(add, emptyOutline());
}

/** The `structure` stage of a pipeline. */
export function createStructureFinder(options?: StructureOptions): StructureFinder {
  const vocabulary = vocabularyFor(options);
  return { find: (blocks) => findOutline(blocks, vocabulary) };
}
