import type { ExtractOptions, Result } from '@pdfx/extract';
import { toChunks } from '@pdfx/extract/results';
import MiniSearch from 'minisearch';
import { termsOf, wordsOf } from './terms.ts';

export interface Hit {
  path: string;
  citation: string;
  text: string;
}

interface Entry extends Hit {
  id: number;
  headings: string[];
}

const CHUNK_TOKENS = 300;
/** In letters: a shorter word starts too many others. */
const MIN_PREFIX_LENGTH = 4;

/** The passages of all the documents that have been read. They share one index, so that their scores compare. */
export class PassageIndex {
  readonly #documents = new Map<string, { version: string; ids: number[] }>();
  readonly #terms = new Map<string, string[]>();
  readonly #index = new MiniSearch<Entry>({
    fields: ['text', 'headings'],
    storeFields: ['path', 'citation', 'text'],
    tokenize: wordsOf,
    processTerm: (word) => this.#terms.get(word) ?? this.#terms.set(word, termsOf(word)).get(word),
  });
  #count = 0;

  has(path: string, version: string): boolean {
    return this.#documents.get(path)?.version === version;
  }

  add(path: string, version: string, result: Result, { languages }: ExtractOptions): void {
    if (this.has(path, version)) return;
    const entries = toChunks(result, { languages, maxTokens: CHUNK_TOKENS }).map(
      ({ citation, text, headings }): Entry => ({ id: this.#count++, path, citation, text, headings }),
    );
    this.#index.discardAll(this.#documents.get(path)?.ids ?? []);
    this.#index.addAll(entries);
    this.#documents.set(path, { version, ids: entries.map(({ id }) => id) });
  }

  /** The best first. */
  search(query: string, paths: ReadonlySet<string>): Hit[] {
    const hits = this.#index.search(query, {
      prefix: (term) => term.length >= MIN_PREFIX_LENGTH && !term.startsWith('~'),
      filter: ({ path }) => paths.has(path),
    });
    return hits.map(({ path, citation, text }) => ({ path, citation, text }));
  }
}
