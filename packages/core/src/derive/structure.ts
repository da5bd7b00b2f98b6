import { gather, mapLazily } from '../lists.ts';
import type { Block } from '../model/block.ts';
import type { Outline, OutlineClause } from '../model/outline.ts';
import type { Clause, Structure } from '../model/structure.ts';
import { rangeBoxes, rangeEndPage, rangePage, rangesText, rangeText } from './ranges.ts';
import { deriveTable } from './table.ts';

/** A structure whose clauses are derived as they are written. */
export interface StructureInParts extends Omit<Structure, 'clauses'> {
  clauses: Iterable<Clause>;
}

function pathsById(clauses: readonly OutlineClause[], paths = new Map<string | undefined, string>()): typeof paths {
  for (const { id, path, children } of clauses) pathsById(children, paths.set(id, path));
  return paths;
}

/** Reads the strings, pages and boxes of an outline out of the blocks. */
export function deriveStructureInParts(blocks: readonly Block[], outline: Outline): StructureInParts {
  const schedules = outline.schedules.map(({ title }) => ({
    title: rangesText(blocks, title, ' '),
    page: rangePage(blocks, title[0]!),
  }));
  const paths = pathsById([...outline.clauses, ...(outline.recitals ?? [])]);

  function deriveClause(clause: OutlineClause): Clause {
    const { id, path, citedAs, label, heading, text, language, schedule, instrument, counterpart, children } = clause;
    const own = heading ? [label, heading, ...text] : [label, ...text];
    const derivedChildren = children.map(deriveClause);
    return {
      id,
      path,
      ...(citedAs && { citedAs }),
      label: rangeText(blocks, label),
      heading: heading ? rangeText(blocks, heading) : null,
      text: rangesText(blocks, text),
      page: rangePage(blocks, label),
      endPage: Math.max(rangeEndPage(blocks, own.at(-1)!), derivedChildren.at(-1)?.endPage ?? 0),
      boxes: rangeBoxes(blocks, own),
      ranges: own,
      language,
      ...(schedule !== undefined && { schedule: schedules[schedule]!.title }),
      ...(instrument && { instrument: rangesText(blocks, instrument, ' ') }),
      ...(counterpart && { counterpart }),
      children: derivedChildren,
    };
  }

  return {
    headings: outline.headings.map(({ text, level, intro }) => ({
      text: rangesText(blocks, text, ' '),
      level,
      page: rangePage(blocks, text[0]!),
      ranges: text,
      ...(intro && { intro: rangesText(blocks, intro) }),
    })),
    clauses: mapLazily(outline.clauses, deriveClause),
    recitals: outline.recitals?.map(deriveClause) ?? [],
    definitions: outline.definitions.map(({ term, definition, clause }) => ({
      term: rangeText(blocks, term),
      definition: rangesText(blocks, definition),
      page: rangePage(blocks, term),
      clause: paths.get(clause) ?? null,
    })),
    tables: gather(blocks, (block) => (block.table ? [deriveTable(block.text, block.table)] : [])),
    schedules,
    references: outline.references.map(({ text, clause, target, schedule, resolved }) => ({
      text: rangeText(blocks, text),
      page: rangePage(blocks, text),
      clause: clause ?? null,
      target: target ?? null,
      schedule: schedule === undefined ? null : schedules[schedule]!.title,
      resolved,
    })),
    parties: outline.parties.map(({ name, role }) => ({
      name: rangeText(blocks, name),
      role: role ? rangeText(blocks, role) : null,
      page: rangePage(blocks, name),
    })),
    signatureBlocks: outline.signatureBlocks.map(({ text }) => ({
      text: rangesText(blocks, text),
      page: rangePage(blocks, text[0]!),
      boxes: rangeBoxes(blocks, text),
    })),
    differences: (outline.differences ?? []).map(({ figures, counterpartFigures, ...place }) => ({
      ...place,
      figures: figures.map((range) => rangeText(blocks, range)),
      counterpartFigures: counterpartFigures.map((range) => rangeText(blocks, range)),
    })),
  };
}

export const completeStructure = (structure: StructureInParts): Structure => ({
  ...structure,
  clauses: [...structure.clauses],
});

export const deriveStructure = (blocks: readonly Block[], outline: Outline): Structure =>
  completeStructure(deriveStructureInParts(blocks, outline));
