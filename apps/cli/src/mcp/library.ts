import { realpathSync, statSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { extract, type Options, PdfxError, type Result } from '@pdfx/extract';
import { LRUCache } from 'lru-cache';
import { walkFolder } from '../folders.ts';
import { DOCUMENTS } from '../inputs.ts';
import { usageError } from '../report.ts';

/** A model asks many questions of the same few documents. */
const RESULTS_KEPT = 8;

function realFolder(folder: string): string {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw usageError(`${folder} is not a folder.`);
  // The same call as `realpath` makes: Node's own version leaves a mapped drive as it is.
  return realpathSync.native(folder);
}

function holds(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** The documents in the folders that a model may read. */
export class Library {
  readonly #folders: string[];
  readonly #options: Options;
  readonly #results = new LRUCache<string, Promise<Result>>({ max: RESULTS_KEPT });

  constructor(folders: readonly string[], options: Options) {
    this.#folders = folders.map(realFolder);
    this.#options = options;
  }

  async list(): Promise<string[]> {
    const paths = this.#folders
      .flatMap((folder) => walkFolder(Buffer.from(folder), { followLinks: false }).files.map(String))
      .filter((path) => DOCUMENTS.test(path));
    const found = await Promise.all(paths.map((path) => this.#find(path)));
    return paths.filter((_, index) => found[index] !== undefined);
  }

  async read(given: string): Promise<Result> {
    const path = await this.#find(given);
    // One answer for both, so that a model learns nothing about what is outside.
    if (!path) throw new PdfxError('FILE_NOT_FOUND', 'There is no such file in the folders that are served.');
    const { size, mtimeMs } = await stat(path);
    const version = `${size} ${mtimeMs} ${path}`;
    const result = this.#results.get(version) ?? extract(path, this.#options);
    this.#results.set(version, result);
    result.catch(() => this.#results.delete(version));
    return result;
  }

  /** Links are followed first, so that none leads out. */
  async #find(given: string): Promise<string | undefined> {
    for (const folder of this.#folders) {
      const path = await realpath(resolve(folder, given)).catch(() => undefined);
      if (path && this.#folders.some((served) => holds(served, path)) && (await stat(path)).isFile()) return path;
    }
    return undefined;
  }
}
