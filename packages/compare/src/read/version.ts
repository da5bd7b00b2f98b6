import { type Block, isBody, PdfxError, type Structure, type Warning } from '@pdfx/core/internal';
import type { Vocabulary } from '@pdfx/languages';
import { detectStructure, type Structured, type StructureOptions } from '@pdfx/structure';
import { keyOfText } from './tokens.ts';
import type { Unit } from './unit.ts';
import { type Source, unitsOf } from './units.ts';

/** A plain text, or a result of `extract` or `detectStructure`. */
export type Version = string | Structured;

export interface Reading {
  units: Unit[];
  /** The keys of its headers, footers and watermarks. */
  asides: Set<string>;
  warnings: Warning[];
}

interface Given {
  blocks?: readonly Block[];
  structure?: Structure;
  warnings?: Warning[];
  attachments?: { name: string; document?: Given }[];
}

function sourceOf(given: Given | null | undefined, name?: string): Source {
  const structure = given?.structure ?? (given as Structure | undefined);
  if (!Array.isArray(given?.blocks) || !Array.isArray(structure?.clauses))
    throw new PdfxError('INVALID_OPTIONS', 'A version must be a text, or a result of extract() or detectStructure().');
  return { blocks: given.blocks, structure, name };
}

export function readVersion(version: Version, vocabulary: Vocabulary, options?: StructureOptions): Reading {
  const given: Given = typeof version === 'string' ? detectStructure(version, options) : version;
  const sources = [sourceOf(given)];
  for (const { name, document } of given.attachments ?? []) if (document) sources.push(sourceOf(document, name));
  let units: Unit[] = [];
  for (const source of sources) units = units.concat(unitsOf(source, units.length, vocabulary));
  const asides = sources.flatMap(({ blocks }) =>
    blocks.filter((block) => !isBody(block) && block.kind !== 'struck' && block.kind !== 'comment'),
  );
  return { units, asides: new Set(asides.map(({ text }) => keyOfText(text))), warnings: given.warnings ?? [] };
}
