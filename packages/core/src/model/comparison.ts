import type { Warning } from '../warnings.ts';
import type { PageBox } from './box.ts';

/** A clause, definition, paragraph or table row as one version has it. */
export interface ComparedPassage {
  /** The id of the clause that it is or stands in. */
  id: string | null;
  /** Such as `Clause 14.2 (p. 8)`, or `p. 1` outside the clauses. */
  citation: string;
  page: number;
  /** As printed, with its number. A line feed parts paragraphs, and a tab the cells of a row. */
  text: string;
  /** One for each page and column. Plain text has none. */
  boxes: PageBox[];
}

/** Words that only one version has. */
export interface WordEdit {
  op: 'delete' | 'insert';
  text: string;
  /** Offsets into `before.text` for a deletion, and into `after.text` for an insertion. */
  start: number;
  end: number;
  /** The offset in the other version's text at which the words would stand. */
  at: number;
  page: number;
  /** One for each printed line. */
  boxes: PageBox[];
  /** OCR may have caused it. */
  doubtful?: true;
}

export interface Change {
  kind: 'added' | 'removed' | 'changed' | 'moved';
  before: ComparedPassage | null;
  after: ComparedPassage | null;
  /** In order. A passage that was only moved has none. */
  edits: WordEdit[];
  /** OCR may have caused all of it. */
  doubtful?: true;
}

/** What changed between two versions of a document, in the order of the later one. */
export interface Comparison {
  changes: Change[];
  /** Those of the two versions, if they have any: what was not read was not compared. */
  warnings?: (Warning & { version: 'before' | 'after' })[];
}
