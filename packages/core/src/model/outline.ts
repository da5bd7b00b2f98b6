import type { Warning } from '../warnings.ts';
import type { TextRange } from './block.ts';

/** Legal structure as ranges of blocks. It holds no document text, so redaction has nothing to miss here. */
export interface Outline {
  headings: { text: TextRange[]; level: number; intro?: TextRange[] }[];
  clauses: OutlineClause[];
  recitals?: OutlineClause[];
  definitions: { term: TextRange; definition: TextRange[]; clause?: string }[];
  schedules: { title: TextRange[] }[];
  references: { text: TextRange; clause?: string; target?: string; schedule?: number; resolved: boolean }[];
  parties: { name: TextRange; role?: TextRange }[];
  signatureBlocks: { text: TextRange[] }[];
  differences?: {
    clause: string;
    counterpart: string;
    page: number;
    figures: TextRange[];
    counterpartFigures: TextRange[];
  }[];
  /** Where the structure failed its own checks. */
  warnings?: Warning[];
}

export interface OutlineClause {
  id: string;
  path: string;
  citedAs?: string;
  label: TextRange;
  heading?: TextRange;
  /** Its own text, without its label, heading and children. */
  text: TextRange[];
  language: string;
  /** The index of the schedule that it stands in. */
  schedule?: number;
  /** The title of the further instrument that it stands in. */
  instrument?: TextRange[];
  counterpart?: string;
  children: OutlineClause[];
}

export const emptyOutline = (): Outline => ({
  headings: [],
  clauses: [],
  definitions: [],
  schedules: [],
  references: [],
  parties: [],
  signatureBlocks: [],
});
