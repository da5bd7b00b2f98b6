import { BaseDocumentLoader } from '@langchain/core/document_loaders/base';
import { Document } from '@langchain/core/documents';
import { type Chunk, type ExtractChunksOptions, extractChunks } from './chunks.ts';
import type { Source } from './source/load.ts';

export type ChunkMetadata = Omit<Chunk, 'id' | 'text'>;

/** Gives one LangChain document for each chunk, redacted unless `pii` says otherwise. */
export class PdfxLoader extends BaseDocumentLoader {
  readonly #source: Source;
  readonly #options: ExtractChunksOptions;

  constructor(source: Source, options: ExtractChunksOptions = {}) {
    super();
    this.#source = source;
    this.#options = options;
  }

  async load(): Promise<Document<ChunkMetadata>[]> {
    const chunks = await extractChunks(this.#source, this.#options);
    return chunks.map(({ id, text, ...metadata }) => new Document({ id, pageContent: text, metadata }));
  }
}
