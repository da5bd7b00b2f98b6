import type { Chunk, ChunkOptions } from '@pdfx/formats';
import { extract } from './extract.ts';
import type { ExtractOptions, ThreadOptions } from './settings.ts';
import type { Source } from './source/load.ts';

export type { Chunk };
export type ExtractChunksOptions = Omit<ExtractOptions, 'format'> & ThreadOptions & Pick<ChunkOptions, 'countTokens'>;

/** Reads a PDF into chunks for retrieval. They are redacted unless `pii` says otherwise. */
export async function extractChunks(
  source: Source,
  { countTokens, ...options }: ExtractChunksOptions = {},
): Promise<Chunk[]> {
  const result = await extract(source, { ...options, format: 'chunks' });
  const { toChunks } = await import('./results.ts');
  const { maxTokens, language, languages } = options;
  return toChunks(result, { countTokens, maxTokens, language, languages });
}
