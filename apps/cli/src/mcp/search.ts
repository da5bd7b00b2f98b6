import { setTimeout as sleep } from 'node:timers/promises';
import { defaultJobs, documentsOf, type Progress, toPdfxError } from '@pdfx/extract';
import { cite, locate } from '@pdfx/extract/results';
import type { Entry, Library } from './library.ts';
import { PassageIndex } from './passages.ts';
import { inPages, type Report } from './reply.ts';

/** Clients give a call a minute. After this long a search answers from what has been read, and the reading goes on. */
const PATIENCE_MS = 45_000;
const MOST_FAILURES_NAMED = 10;
const NO_MATCH = 'Nothing matches.';

export class Search {
  readonly #library: Library;
  readonly #index = new PassageIndex();
  /** The error code of each version that cannot be read, so that it is not tried at every search. */
  readonly #failures = new Map<string, string>();

  constructor(library: Library) {
    this.#library = library;
  }

  async inFile(file: string, query: string, limit: number, report: Report): Promise<string> {
    const entry = this.#library.find(file);
    const result = await this.#library.read(entry, inPages(report));
    this.#index.add(entry.path, entry.version, result, this.#library.options);
    const hits = this.#index.search(query, new Set([entry.path])).slice(0, limit);
    const answers = hits.map(({ citation, text }) => `${citation}\n${text}`);
    const [place] = documentsOf(result).flatMap(({ name, document }) => {
      const exact = locate(document, query);
      const cited = exact && cite({ ...exact.clause, page: exact.page, endPage: exact.endPage }, this.#library.options);
      return cited ? [name, cited].filter(Boolean).join(', ') : [];
    });
    if (place) answers.unshift(`These words first stand at ${place}.`);
    return answers.join('\n\n') || NO_MATCH;
  }

  async inFolders(query: string, limit: number, report: Report): Promise<string> {
    const entries = this.#library.list();
    await Promise.race([this.#readAll(entries, report), sleep(PATIENCE_MS, undefined, { ref: false })]);
    const read = entries.filter(({ path, version }) => this.#index.has(path, version));
    const hits = this.#index.search(query, new Set(read.map(({ path }) => path))).slice(0, limit);
    const failed = entries.filter(({ version }) => this.#failures.has(version));
    const named = failed
      .slice(0, MOST_FAILURES_NAMED)
      .map(({ path, version }) => `${path} (${this.#failures.get(version)})`);
    const waiting = entries.length - read.length - failed.length;
    return [
      waiting > 0 &&
        `${waiting} of ${entries.length} documents are still being read. Repeat this call to search them too.`,
      failed.length > 0 && `Not searched, since they cannot be read: ${failed.length}. ${named.join(', ')}`,
      hits.map(({ path, citation, text }) => `${path}: ${citation}\n${text}`).join('\n\n') || NO_MATCH,
    ]
      .filter(Boolean)
      .join('\n\n');
  }

  /** Small files go first, so that an early answer covers the most. */
  async #readAll(entries: readonly Entry[], report: Report): Promise<void> {
    const isKnown = ({ path, version }: Entry): boolean =>
      this.#index.has(path, version) || this.#failures.has(version);
    const unread = entries.filter((entry) => !isKnown(entry)).sort((a, b) => a.size - b.size);
    const waiting = unread.values();
    let done = 0;
    const takeEntries = async (): Promise<void> => {
      for (const entry of waiting) {
        let counted = 0;
        const count = (share: number): void => {
          done += share - counted;
          counted = share;
          report(done, unread.length, `Reading ${unread.length} documents`);
        };
        if (!isKnown(entry)) await this.#add(entry, ({ pagesDone, pagesTotal }) => count(pagesDone / pagesTotal));
        count(1);
      }
    };
    await Promise.all(Array.from({ length: defaultJobs() }, takeEntries));
  }

  async #add(entry: Entry, onProgress: (progress: Progress) => void): Promise<void> {
    try {
      this.#index.add(entry.path, entry.version, await this.#library.read(entry, onProgress), this.#library.options);
    } catch (error) {
      this.#failures.set(entry.version, toPdfxError(error, 'INTERNAL', 'It failed').code);
    }
  }
}
