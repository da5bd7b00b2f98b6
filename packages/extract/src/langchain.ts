import { BaseDocumentLoader } from '@langchain/core/document_loaders/base';
import { Document } from '@langchain/core/documents';
import { type Chunk, type ExtractChunksOptions, extractChunks } from './chunks.ts';
import type { Source } from './source/load.ts';

type Described = Omit<Chunk, 'id' | 'text'>;
type MayBeEmpty = 'clause' | 'headings' | 'terms';

/** A chunk's fields, without those that are null or an empty list. */
export type ChunkMetadata = Omit<Described, MayBeEmpty> & { chunkId: string } & {
  [Name in MayBeEmpty]?: NonNullable<Described[Name]>;
};

/** Qdrant takes no other text as an id. This is a UUID of version 8, whose free digits hold the chunk's id. */
const asUuid = (id: string): string =>
  id.padEnd(30, '0').replace(/^(.{8})(.{4})(.{3})(.{3})(.{12})$/, '$1-$2-8$3-8$4-$5');

/** Chroma refuses an empty list, and a null. */
const hasValue = ([, value]: [string, unknown]): boolean =>
  Array.isArray(value) ? value.length > 0 : value !== null && value !== undefined;

function toDocument({ id, text, ...described }: Chunk): Document<ChunkMetadata> {
  const metadata = Object.fromEntries(Object.entries({ chunkId: id, ...described }).filter(hasValue)) as ChunkMetadata;
  return new Document({ id: asUuid(id), pageContent: text, metadata });
}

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
    return (await extractChunks(this.#source, this.#options)).map(toDocument);
  }
}
