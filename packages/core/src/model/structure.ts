import type { TextRange } from './block.ts';
import type { PageBox } from './box.ts';
import type { CellPlace } from './geometry.ts';

export interface Heading {
  text: string;
  level: number;
  page: number;
  /** Where it stands in `blocks`. */
  ranges: TextRange[];
  /** The text under it that is in no clause, as between a chapter's title and its first article. */
  intro?: string;
}

export interface Clause {
  /** Unique in the document, which `path` is not. */
  id: string;
  /** The full citation, such as `7.2(a)(i)`. */
  path: string;
  /** In the document's own word and numeral, such as `Section 7.2(a)` or `Article II`. */
  citedAs?: string;
  /** As printed. */
  label: string;
  heading: string | null;
  /** Its own text, without its children's. */
  text: string;
  page: number;
  endPage: number;
  boxes: PageBox[];
  /** Where its label, heading and own text stand in `blocks`, in that order. */
  ranges: TextRange[];
  language: string;
  /** The title of the schedule that it stands in. */
  schedule?: string;
  /** The title of the instrument that it stands in, where that follows another in the same file. */
  instrument?: string;
  /** The id of the same clause in the other language of a bilingual document. */
  counterpart?: string;
  children: Clause[];
}

export interface Definition {
  term: string;
  definition: string;
  page: number;
  /** The path of the clause that defines it. */
  clause: string | null;
}

export interface TableCell extends CellPlace {
  text: string;
  page: number;
  box: PageBox;
}

export interface Table {
  page: number;
  endPage: number;
  headers: string[];
  rows: string[][];
  cells: TableCell[];
}

export interface Schedule {
  title: string;
  page: number;
}

/** A cross-reference within the document. One to a statute or another contract is not listed. */
export interface Reference {
  text: string;
  page: number;
  /** The id of the clause that it stands in. */
  clause: string | null;
  /** The id of the clause that it points to. */
  target: string | null;
  /** The title of the schedule that it points to. */
  schedule: string | null;
  /** False when the document has no such clause or schedule. */
  resolved: boolean;
}

export interface Party {
  name: string;
  role: string | null;
  page: number;
}

export interface SignatureBlock {
  text: string;
  page: number;
  boxes: PageBox[];
}

/** Numbers, dates or amounts on which the two languages of a clause disagree. */
export interface Difference {
  /** The id of the clause in the language that comes first. */
  clause: string;
  counterpart: string;
  page: number;
  /** What the clause says and its counterpart does not, as printed. */
  figures: string[];
  counterpartFigures: string[];
}

export interface Structure {
  headings: Heading[];
  clauses: Clause[];
  recitals?: Clause[];
  definitions: Definition[];
  tables: Table[];
  schedules: Schedule[];
  references: Reference[];
  parties: Party[];
  signatureBlocks: SignatureBlock[];
  differences?: Difference[];
}
