import type { Block, Clause, TextRange } from '@pdfx/core';

/** A word, a number or a mark. */
export interface Token extends TextRange {
  /** What its spellings in any layout have in common. */
  key: string;
  /** Set on a cross-reference, which is one token. */
  reference?: {
    /** The clause or schedule that it points to. */
    target: string;
    /** Its key without the target's number. */
    rest: string;
  };
}

/** What is aligned: a clause's own text, or else a definition, a table's row or a paragraph. */
export interface Unit {
  /** Its place among the units of its version. */
  index: number;
  blocks: readonly Block[];
  /** With its number. */
  ranges: TextRange[];
  /** Without its number. */
  tokens: Token[];
  /** The keys of its number and of those of any list in it, by the index of the token that follows each. */
  labels: Map<number, string>;
  /** The clause that it is or stands in. */
  clause?: Clause;
  /** Whether it has the clause's number. */
  opensClause: boolean;
  isRow: boolean;
  /** The title of the schedule that it stands in, or the name of the attachment. */
  schedule?: string;
  attachment?: string;
  /** What a reference can call the schedule and the clauses that it stands in, the outermost first. */
  places: string[];
  /** The nearest unit that opens a clause or a schedule around it. */
  parent?: Unit;
  /** One more than the index of the last unit under it. */
  end: number;
}

/** Stands between the cells of a row. */
export const CELL_BORDER = '\t';
