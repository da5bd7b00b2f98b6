import type { Block, Outline, StructureContext, StructureFinder, Warning } from '@pdfx/core';
import { gather } from '@pdfx/core/internal';
import type { Vocabulary } from '@pdfx/languages';
import { findDifferences, pairClauses } from './bilingual.ts';
import { checkStructure } from './checks/index.ts';
import { type FlowStructure, structureOf } from './flow-structure.ts';
import { findFlows } from './flows.ts';
import { bodyLines } from './lines.ts';
import { type StructureOptions, vocabularyFor } from './options.ts';
import { byPlace } from './places.ts';

const differenceWarning = (page: number): Warning => ({
  code: 'LANGUAGES_DIFFER',
  message: 'The languages of a clause here differ in a number, a date or an amount. See structure.differences.',
  page,
});

/** A bilingual text gives the outline of one language, then that of the other. */
export function findOutline(
  blocks: readonly Block[],
  vocabulary: Vocabulary,
  { bookmarks = [], isPartial = false }: StructureContext = {},
): Outline {
  const flows = findFlows(bodyLines(blocks), vocabulary);
  const found: FlowStructure[] = [];
  for (const flow of flows) {
    const firstSchedule = found.reduce((count, { outline }) => count + outline.schedules.length, 0);
    found.push(
      structureOf(flow, { blocks, bookmarks, firstSchedule, others: flows.filter((other) => other !== flow) }),
    );
  }
  const pairs = found.slice(1).flatMap(({ parts }) => pairClauses(found[0]!.parts.nodes, parts.nodes));
  const differences = findDifferences(blocks, pairs, vocabulary);
  const all = <Name extends keyof FlowStructure['outline']>(name: Name) =>
    gather(found, ({ outline }): unknown[] => outline[name]) as FlowStructure['outline'][Name];
  return {
    headings: all('headings').sort((a, b) => byPlace(a.text[0]!, b.text[0]!)),
    clauses: all('clauses'),
    recitals: all('recitals'),
    definitions: all('definitions'),
    schedules: all('schedules'),
    references: all('references'),
    parties: all('parties'),
    signatureBlocks: all('signatureBlocks'),
    differences,
    warnings: [
      ...found.flatMap((own) => checkStructure(own, flows.length > 1, !isPartial)),
      ...[...new Set(differences.map(({ page }) => page))].map(differenceWarning),
    ],
  };
}

/** The `structure` stage of a pipeline. */
export function createStructureFinder(options?: StructureOptions): StructureFinder {
  const vocabulary = vocabularyFor(options);
  return { find: (blocks, context) => findOutline(blocks, vocabulary, context) };
}
