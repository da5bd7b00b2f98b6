import { type Block, type Clause, PdfxError, type Structure, type TextRange } from '@pdfx/core';
import { skip } from '@pdfx/languages';
import { byPlace } from '../places.ts';

/** A pipeline's result, or what `detectStructure` gives. */
export type Structured = { blocks: readonly Block[] } & (Structure | { structure: Structure });

export interface ClauseVisit {
  clause: Clause;
  /** Its ancestors, the outermost first. In a walk from a clause, they start with that clause. */
  parents: readonly Clause[];
}

export function structureIn(result: Structured): Structure {
  const structure = (result as { structure?: Structure } | undefined)?.structure ?? (result as Structure | undefined);
  if (Array.isArray(structure?.clauses)) return structure;
  throw new PdfxError('INVALID_OPTIONS', 'Pass a result of extract() or detectStructure().');
}

function* visit(clauses: readonly Clause[], parents: readonly Clause[]): Generator<ClauseVisit> {
  for (const clause of clauses) {
    yield { clause, parents };
    yield* visit(clause.children, [...parents, clause]);
  }
}

/** Every clause of a result, or a clause and all below it, each before its children. */
export const walkClauses = (from: Structured | Clause): Generator<ClauseVisit> =>
  visit(
    Array.isArray((from as Clause | undefined)?.children) ? [from as Clause] : structureIn(from as Structured).clauses,
    [],
  );

/** The clauses and then the recitals. */
export const allCitable = (result: Structured): Clause[] => [
  ...Array.from(walkClauses(result), ({ clause }) => clause),
  ...(structureIn(result).recitals ?? []),
];

/** The stop or colon after a caption that ends its paragraph is in no range. */
const CLOSING_MARKS = /[ .:\]]{1,3}$/y;

/** A clause as it is printed: its label, caption and text with those of all its children, one paragraph to a line. */
export function clauseText(result: Pick<Structured, 'blocks'>, clause: Clause): string {
  if (!Array.isArray(result?.blocks) || !Array.isArray(clause?.ranges)) {
    throw new PdfxError('INVALID_OPTIONS', 'clauseText takes a result with its blocks, and one of its clauses.');
  }
  const stretches = new Map<number, TextRange>();
  for (const range of [...walkClauses(clause)].flatMap((visited) => visited.clause.ranges).sort(byPlace)) {
    stretches.set(range.block, { ...range, start: stretches.get(range.block)?.start ?? range.start });
  }
  const textOf = ({ block, start, end }: TextRange): string => {
    const { text } = result.blocks[block]!;
    return text.slice(start, skip(CLOSING_MARKS, text, end));
  };
  return Array.from(stretches.values(), textOf).join('\n');
}
