import { type Block, PdfxError, type Structure, type Warning } from '@pdfx/core/internal';
import type { Vocabulary } from '@pdfx/languages';
import { detectStructure, type Structured, type StructureOptions } from '@pdfx/structure';
import { Furniture } from './furniture.ts';
import type { Unit } from './unit.ts';
import { type Source, unitsOf } from './units.ts';

/** A plain text, or a result of `extract` or `detectStructure`. */
export type Version = string | Structured;

export interface Reading {
  units: Unit[];
  furniture: Furniture;
  /** Whether OCR read any of it. */
  isScanned: boolean;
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
  const blocks = sources.flatMap((source) => source.blocks);
  const isScanned = blocks.some(({ confidence }) => confidence !== undefined);
  return { units, furniture: new Furniture(blocks), isScanned, warnings: given.warnings ?? [] };
}
