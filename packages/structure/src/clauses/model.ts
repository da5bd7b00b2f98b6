import type { OutlineClause, TextRange } from '@pdfx/core';
import type { Reading } from '@pdfx/languages';
import type { Marker } from '../markers.ts';
import type { Zone } from '../zones.ts';

/** Words after a label that may be its caption. */
export interface Caption {
  range: TextRange;
  /** Where the text after it starts, in the same block. */
  next: number;
  /** Whether its type or its case marks it as a caption. Otherwise it is one only if its siblings have one too. */
  isMarked: boolean;
}

/** A label that may start a clause. */
export interface Candidate {
  marker: Marker;
  caption: Caption | undefined;
  /** What its surroundings say for it, apart from the sequence of numbers. Above 0, it looks like a clause. */
  evidence: number;
  page: number;
  indent: number;
  isBold: boolean;
  /** Whether OCR read it, so that its number may be wrong. */
  isScanned: boolean;
  /** The candidate on whose label or caption it follows straight, as the (a) of "5.1 Fees. (a) The...". */
  host: Candidate | undefined;
  /** The indent of the paragraph before it, if that has no label. */
  proseIndent: number | undefined;
  /** Whether the text before it ends in a colon. */
  isAnnounced: boolean;
  /** Counts up at the operative words, at a division and at a closing formula. No list runs on from one part into the next. */
  part: number;
  /** Whether it is named, and the next labels with its word count on from it. */
  leadsRun: boolean;
  /** Whether it is out of sequence, and yet set exactly as the clauses around it are. */
  isStray: boolean;
}

/** A clause in one reading of the document. With its parents it is the stack of open lists. */
export interface Placed {
  candidate: Candidate;
  reading: Reading;
  parent: Placed | undefined;
  /** The number that the next sibling follows: its own, unless that is a slip. */
  counts: number[];
  /** Whether it is the first of its list. */
  isFirst: boolean;
}

/** A clause of the outline, with what is known of its place on the page. */
export interface Node {
  clause: OutlineClause;
  candidate: Candidate;
  reading: Reading;
  caption: Caption | undefined;
  parent: Node | undefined;
  children: Node[];
  /** Whether it is the first of its list. A clause can hold several lists. */
  startsList: boolean;
  zone: Zone;
  /** The line at which its numbering last started at the top. */
  run: number;
  /** The indent of its label or of its second line, whichever is less. */
  textIndent: number;
}

/** Finds the clause whose label, caption or own text a place is in. */
export type NodeAt = (place: TextRange) => Node | undefined;
