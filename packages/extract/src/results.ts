// What works on a result that you already have.
import type { Result } from '@pdfx/core';
import { type Chunk, type ChunkOptions, toChunks as cutIntoChunks } from '@pdfx/formats';
import { cite, type StructureOptions } from '@pdfx/structure';

export { toCsv, toMarkdown, toText } from '@pdfx/formats';
export { cite, clauseText, findClause, locate, walkClauses } from '@pdfx/structure';

/** The chunks are as redacted as the result is. */
export const toChunks = (result: Result, options?: Partial<ChunkOptions> & StructureOptions): Chunk[] =>
  cutIntoChunks(result, { cite: (place) => cite(place, options), ...options });
