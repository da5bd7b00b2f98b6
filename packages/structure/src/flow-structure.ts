/** The structure of one flow: of the whole text, or of one language of a bilingual one. */

import type { Block, Bookmark, Outline, OutlineClause, TextRange } from '@pdfx/core';
import { gather } from '@pdfx/core/internal';
import { citationWords, nameAsCited } from './citations.ts';
import type { Node } from './clauses/model.ts';
import { numbersOf } from './clauses/witnesses.ts';
import { divide, type Parts } from './divide.ts';
import type { Flow } from './flows.ts';
import { type Genre, genreOf } from './genre.ts';
import { lengthOfParagraph, rangeOf, rangesOf } from './lines.ts';
import { isNumbered } from './markers.ts';
import { findParties } from './parties/index.ts';
import { indexByPlace } from './places.ts';
import { findMentions, type PlacedMention } from './references/mentions.ts';
import { type FoundReferences, findReferences } from './references/references.ts';
import { definitionsOf } from './terms/definitions.ts';
import { findTerms } from './terms/terms.ts';

export interface FlowStructure {
  blocks: readonly Block[];
  flow: Flow;
  parts: Parts;
  genre: Genre;
  outline: Required<Omit<Outline, 'differences' | 'warnings'>>;
  dangling: FoundReferences['dangling'];
}

/** Where a flow stands in its document. */
export interface Setting {
  blocks: readonly Block[];
  bookmarks: readonly Bookmark[];
  /** The flows of the other languages. */
  others: readonly Flow[];
  /** How many schedules the earlier flows have. */
  firstSchedule: number;
}

/** A filing's number, such as "Exhibit 10.4", is a short paragraph among the first lines. */
const TOP_LINES = 5;
const MAX_FILING_NUMBER_LENGTH = 24;

/** Makes ids unique. A repeated one gets a count: `4.1~2`. */
function idMaker(prefix: string): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${prefix}${name}${counts.get(name) === 1 ? '' : `~${counts.get(name)}`}`;
  };
}

/** Says where each clause stands, also in its id: `s2/4.1` in the second schedule, `i2/4.1` in the second instrument. */
function placeClauses(
  { lines, language }: Flow,
  nodes: readonly Node[],
  idOf: (name: string) => string,
  firstSchedule: number,
): void {
  const bodies = [...new Set(nodes.map(({ zone }) => zone))].filter(({ schedule }) => schedule === undefined);
  for (const { clause, zone } of nodes) {
    const place = bodies.indexOf(zone);
    if (zone.schedule !== undefined) clause.schedule = firstSchedule + zone.schedule;
    if (place > 0) clause.instrument = rangesOf(lines, zone.instrument!.from, zone.instrument!.to);
    clause.id = idOf(`${place < 0 ? `s${clause.schedule! + 1}/` : place > 0 ? `i${place + 1}/` : ''}${clause.path}`);
    clause.language = language;
  }
}

/** A recital without a label is counted from the first of its instrument. */
function recitalsOf(
  { lines, language, vocabulary }: Flow,
  { recitals }: Parts,
  idOf: (name: string) => string,
): OutlineClause[] {
  let count = 0;
  return recitals.map(({ from, to, label }, place) => {
    count = recitals[place - 1]?.to === from ? count + 1 : 1;
    const line = lines[from]!;
    const path = label?.number ?? String(count);
    const text = rangesOf(lines, from, to);
    text[0]!.start = Math.min(label?.next ?? line.start, text[0]!.end);
    return {
      id: idOf(`recital/${path}`),
      path,
      citedAs: `${citationWords(language, vocabulary).recital} ${path}`,
      label: rangeOf(line, line.start, label?.end ?? line.start),
      text: text.filter(({ start, end }) => start < end),
      language,
      children: [],
    };
  });
}

function labelTest(
  { lines, markers }: Flow,
  { nodes, contents, schedules, divisions }: Parts,
): (place: TextRange) => boolean {
  const labels = [
    ...nodes.map(({ clause }) => clause.label),
    ...[...contents].map(({ line, start, end }) => rangeOf(line, start, end)),
    ...[...schedules, ...divisions].flatMap(({ from, to }) => rangesOf(lines, from, to)),
    ...markers.slice(0, 1).flatMap(({ index, line, start, end }) => (index === 0 ? rangeOf(line, start, end) : [])),
    ...lines.slice(0, TOP_LINES).filter((line) => line.opens && lengthOfParagraph(line) < MAX_FILING_NUMBER_LENGTH),
  ];
  const labelAt = indexByPlace(labels, (label) => [label]);
  return (place) => place.start < (labelAt(place)?.end ?? 0);
}

const mentionedNumbers = (mentions: readonly PlacedMention[]): Set<string> =>
  new Set(
    gather(mentions, ({ items, start, isOutside }) =>
      start === 0 || isOutside ? [] : items.map(({ number }) => number),
    ).filter((number) => number.includes('.')),
  );

const translatedNumbers = (others: readonly Flow[]): Set<string> =>
  new Set(
    others.flatMap(({ markers }) =>
      markers.filter((marker) => isNumbered(marker) && marker.line.opens).flatMap(numbersOf),
    ),
  );

export function structureOf(flow: Flow, { blocks, bookmarks, others, firstSchedule }: Setting): FlowStructure {
  const { lines, language, vocabulary } = flow;
  const mentions = findMentions(lines, vocabulary);
  const parts = divide(flow, {
    bookmarks,
    mentioned: mentionedNumbers(mentions),
    translated: translatedNumbers(others),
  });
  const { nodes, zones, schedules, signatures, headings } = parts;
  const idOf = idMaker(others.length > 0 ? `${language}/` : '');
  placeClauses(flow, nodes, idOf, firstSchedule);
  const recitals = recitalsOf(flow, parts, idOf);
  const genre = genreOf(lines, nodes, vocabulary);
  const nodeAt = indexByPlace(nodes, ({ clause: { label, heading, text } }) => [label, heading ?? label, ...text]);
  const terms = findTerms(lines, nodes, nodeAt, vocabulary);
  const referable = {
    nodes,
    nodeAt,
    recitals,
    zones,
    schedules,
    firstSchedule,
    genre,
    isLabel: labelTest(flow, parts),
  };
  const { references, usages, dangling } = findReferences(mentions, referable, vocabulary);
  nameAsCited(flow, nodes, usages, genre);
  const outline = {
    headings,
    clauses: nodes.filter(({ parent }) => !parent).map(({ clause }) => clause),
    recitals,
    definitions: definitionsOf(lines, terms, { nodeAt, itemLines: parts.definitionLines }, vocabulary),
    schedules: schedules.map(({ from, to }) => ({ title: rangesOf(lines, from, to) })),
    references,
    parties: findParties(lines, terms, nodes[0]?.candidate.marker.index ?? lines.length, signatures, vocabulary),
    signatureBlocks: signatures.map(({ from, to }) => ({ text: rangesOf(lines, from, to) })),
  };
  return { blocks, flow, parts, genre, outline, dangling };
}
