import { PdfxError, type Structure } from '@pdfx/core';
import { faultOfLanguages, vocabularyOf } from '@pdfx/languages';
import { detectStructure, type Structured, type StructureOptions } from '@pdfx/structure';
import { Contract } from './text/contract.ts';

export function readContract(input: string | Structured, options?: StructureOptions): Contract {
  const fault = options?.languages && faultOfLanguages(options.languages);
  if (fault) throw new PdfxError('INVALID_OPTIONS', fault);
  const result = typeof input === 'string' ? detectStructure(input, options) : input;
  const structure =
    result && 'structure' in Object(result) ? (result as { structure: Structure }).structure : (result as Structure);
  if (!Array.isArray(result?.blocks) || !Array.isArray(structure?.clauses))
    throw new PdfxError('INVALID_OPTIONS', 'Pass a text, or a result of extract() or detectStructure().');
  return new Contract(result.blocks, structure, vocabularyOf(options?.languages), options);
}
