import { type Block, emptyOutline, type Outline, type StructureFinder } from '@pdfx/core';
import { findCandidates } from './clauses/candidates.ts';
import { assignText, Use } from './clauses/text.ts';
import { findClauses, type Node } from './clauses/tree.ts';
import { findContents } from './contents.ts';
import { findDivisions, settleRoles } from './divisions.ts';
import { type Flow, findFlows } from './flows.ts';
import { findHeadings } from './headings.ts';
import { type StructureOptions, type Vocabulary, vocabularyOf } from './languages/vocabulary.ts';
import { bodyLines, rangesOf } from './lines.ts';
import { findParties } from './parties.ts';
import { byPlace, indexByPlace } from './places.ts';
import { findReferences } from './references.ts';
import { findSchedules } from './schedules.ts';
import { findSignatures } from './signatures.ts';
import { definitionsOf, findTerms } from './terms/definitions.ts';

/** Gives each clause an id that says where it stands, such as `s2/4.1`. A repeated path gets a count: `4.1~2`. */
function nameClauses(nodes: readonly Node[], prefix: string, taken: Map<string, number>): void {
  for (const { clause } of nodes) {
    const id = `${prefix}${clause.schedule === undefined ? '' : `s${clause.schedule + 1}/`}${clause.path}`;
    const count = (taken.get(id) ?? 0) + 1;
    taken.set(id, count);
    clause.id = count === 1 ? id : `${id}~${count}`;
  }
}

function addFlow(outline: Outline, flow: Flow, idPrefix: string): void {
  const { lines, language, vocabulary } = flow;
  const contents = findContents(lines, flow.markers, vocabulary);
const markers = flow.markers.filter((marker) => !contents.has(marker));
  settleRoles(markers, vocabulary);
  const divisions = findDivisions(lines, markers, vocabulary);
  const schedules = findSchedules(lines, markers, vocabulary);
  const uses = new Uint8Array(lines.length);
  for (const { from, to } of [...divisions, ...schedules]) uses.fill(Use.Break, from, to);

  const candidates = findCandidates(lines, markers, vocabulary).filter(({ marker }) => uses[marker.index] === Use.Text);
  const nodes = [{ to: 0 }, ...schedules].flatMap(({ to: from }, place) => {
    const found = findClauses(lines, candidates, { from, to: schedules[place]?.from ?? lines.length }, vocabulary);
    for (const { clause } of found) {
      clause.language = language;
      if (place > 0) clause.schedule = outline.schedules.length + place - 1;
    }
    return found;
  });
  nameClauses(nodes, idPrefix, new Map());

  const labelled = new Set(nodes.map(({ candidate }) => candidate.marker.index));
  const signatures = findSignatures(lines, (index) => labelled.has(index) || uses[index] !== Use.Text, vocabulary);
  for (const { from, to } of signatures) uses.fill(Use.Break, from, to);
  const headings = findHeadings(lines, divisions, schedules, nodes, uses);
  assignText(lines, nodes, uses, vocabulary);

  const nodeAt = indexByPlace(nodes, ({ clause }) => [
    clause.label,
    ...(clause.heading ? [clause.heading] : []),
    ...clause.text,
  ]);
  const terms = findTerms(lines, nodes, nodeAt, vocabulary);
  const labels = new Set(
    [
      ...nodes.map(({ candidate }) => candidate.marker),
      ...contents,
    ].map(({ line, start }) => `${line.block} ${start}`),
  );
  const isLabel = (index: number, at: number): boolean =>
    uses[index] === Use.Break ||
    labels.has(`${lines[index]!.block} ${at}`) ||
    labels.has(`${lines[index]!.block} ${at - 1}`);
  const targets = { nodes, nodeAt, schedules, firstSchedule: outline.schedules.length, isLabel };
  outline.definitions = outline.definitions.concat(definitionsOf(lines, terms, nodeAt, vocabulary));
  outline.references = outline.references.concat(findReferences(lines, targets, vocabulary));
  outline.parties.push(...findParties(lines, terms, nodes[0]?.candidate.marker.index ?? lines.length, vocabulary));
  for (const heading of headings) outline.headings.push(heading);
  for (const { clause, parent } of nodes) if (!parent) outline.clauses.push(clause);
  for (const { from, to } of schedules) outline.schedules.push({ title: rangesOf(lines, from, to) });
  for (const { from, to } of signatures) outline.signatureBlocks.push({ text: rangesOf(lines, from, to) });
}

export function findOutline(blocks: readonly Block[], vocabulary: Vocabulary): Outline {
  const outline = emptyOutline();
  const flows = findFlows(bodyLines(blocks), vocabulary);
  for (const flow of flows) addFlow(outline, flow, flows.length > 1 ? `${flow.language}/` : '');
  outline.headings.sort((a, b) => byPlace(a.text[0]!, b.text[0]!));
  return outline;
}

/** The `structure` stage of a pipeline. */
export function createStructureFinder(options?: StructureOptions): StructureFinder {
  const vocabulary = vocabularyOf(options);
  return { find: (blocks) => findOutline(blocks, vocabulary) };
}
