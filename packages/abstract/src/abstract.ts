import type { Structured, StructureOptions } from '@pdfx/structure';
import { findFacts } from './facts/index.ts';
import { findHits } from './provisions/find.ts';
import { kindTest } from './provisions/kinds.ts';
import { provisionsOf } from './provisions/passages.ts';
import { readContract } from './read.ts';
import type { Abstract } from './types.ts';

/** The facts and provisions of a contract, from its plain text or from a result, also a stored one. */
export function abstract(input: string | Structured, options?: StructureOptions): Abstract {
  const contract = readContract(input, options);
  const hits = findHits(contract);
  return { ...findFacts(contract, kindTest(hits)), provisions: provisionsOf(contract, hits) };
}
