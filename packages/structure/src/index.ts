export type {
  Block,
  Clause,
  Definition,
  Difference,
  Heading,
  Party,
  Reference,
  Schedule,
  SignatureBlock,
  Structure,
} from '@pdfx/core';
export type { Citation, Language } from '@pdfx/languages';
export { type DetectedStructure, detectStructure } from './detect.ts';
export { createStructureFinder } from './finder.ts';
export type { StructureOptions } from './options.ts';
export { type Citable, type CiteOptions, cite } from './query/cite.ts';
export { findClause } from './query/find-clause.ts';
export { type Location, locate } from './query/locate.ts';
export { type ClauseVisit, clauseText, type Structured, walkClauses } from './query/walk.ts';
