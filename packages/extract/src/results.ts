// What works on a result that you already have.
import type { Result } from '@pdfx/core';
import { type Chunk, type ChunkOptions, toChunks as cutIntoChunks } from '@pdfx/formats';
import { cite } from '@pdfx/structure';

export { toCsv, toMarkdown, toText } from '@pdfx/formats';
export { cite, findClause, locate } from '@pdfx/structure';

/** The chunks are as redacted as the result is. */
export const toChunks = (result: Result, options?: Partial<ChunkOptions>): Chunk[] =>
  cutIntoChunks(result, { cite, ...options });
