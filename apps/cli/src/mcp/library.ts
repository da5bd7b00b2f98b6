import { realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { compareFiles, type ExtractOptions, extract, PdfxError, type Progress, type Result } from '@pdfx/extract';
import { LRUCache } from 'lru-cache';
import { pathsReading, statsOf, walkFolder } from '../folders.ts';
import { DOCUMENTS, fileInput } from '../inputs.ts';
import { usageError } from '../report.ts';

/** A document as it is on the disk now. */
export interface Entry {
  path: string;
  rawPath: Buffer;
  size: number;
  /** Changes when the file does. */
  version: string;
}

interface Reading {
  result: Promise<Result>;
  listeners: Set<(progress: Progress) => void>;
}

/** A model asks many questions of the same few documents. */
const RESULTS_KEPT = 8;

/** Folders and files go through the same call: Node's own `realpathSync` leaves a mapped drive as it is. */
const realPathOf = (path: string | Buffer): Buffer => realpathSync.native(path, 'buffer');

function realFolder(folder: string): Buffer {
  if (!statsOf(folder)?.isDirectory()) throw usageError(`${folder} is not a folder.`);
  return realPathOf(folder);
}

function holds(folder: Buffer, path: Buffer): boolean {
  const route = relative(folder.toString('latin1'), path.toString('latin1'));
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** The documents in the folders that a model may read. */
export class Library {
  readonly options: ExtractOptions;
  readonly #folders: Buffer[];
  readonly #readings = new LRUCache<string, Reading>({ max: RESULTS_KEPT });
  #lastComparison: { versions: string; markdown: string } | undefined;

  constructor(folders: readonly string[], options: ExtractOptions) {
    this.#folders = folders.map(realFolder);
    this.options = options;
  }

  list(): Entry[] {
    const files = this.#folders.flatMap((folder) => walkFolder(folder, { followLinks: false }).files);
    const entries = files
      .filter((file) => DOCUMENTS.test(file.toString()))
      .flatMap((file) => this.#entryAt(file) ?? []);
    return [...new Map(entries.map((entry) => [entry.version, entry])).values()];
  }

  find(given: string): Entry {
    const paths = this.#folders.flatMap((folder) => pathsReading(resolve(folder.toString(), given)));
    const [entry] = paths.flatMap((path) => this.#entryAt(path) ?? []);
    // One answer for both, so that a model learns nothing about what is outside.
    if (!entry) throw new PdfxError('FILE_NOT_FOUND', 'There is no such file in the folders that are served.');
    return entry;
  }

  async read({ rawPath, version }: Entry, onProgress: (progress: Progress) => void): Promise<Result> {
    const { result, listeners } = this.#readings.get(version) ?? this.#startReading(rawPath, version);
    listeners.add(onProgress);
    return result.finally(() => listeners.delete(onProgress));
  }

  /** The changes as Markdown. The last comparison is kept, since a long one is asked for in parts. */
  async compare(before: Entry, after: Entry, onProgress: (progress: Progress) => void): Promise<string> {
    const versions = JSON.stringify([before.version, after.version]);
    if (this.#lastComparison?.versions === versions) return this.#lastComparison.markdown;
    const [older, newer] = [fileInput(before.rawPath).source, fileInput(after.rawPath).source];
    const { comparison } = await compareFiles(older, newer, { ...this.options, onProgress });
    const { comparisonToMarkdown } = await import('@pdfx/extract/compare');
    this.#lastComparison = { versions, markdown: comparisonToMarkdown(comparison) };
    return this.#lastComparison.markdown;
  }

  #startReading(rawPath: Buffer, version: string): Reading {
    const listeners: Reading['listeners'] = new Set();
    const onProgress = (progress: Progress): void => {
      for (const listener of listeners) listener(progress);
    };
    const reading = { result: extract(fileInput(rawPath).source, { ...this.options, onProgress }), listeners };
    this.#readings.set(version, reading);
    reading.result.catch(() => this.#readings.delete(version));
    return reading;
  }

  /** Links are followed first, so that none leads out. */
  #entryAt(path: Buffer): Entry | undefined {
    const stats = statsOf(path);
    if (!stats?.isFile()) return undefined;
    const rawPath = realPathOf(path);
    if (!this.#folders.some((folder) => holds(folder, rawPath))) return undefined;
    return {
      path: rawPath.toString(),
      rawPath,
      size: stats.size,
      version: `${stats.size} ${stats.mtimeMs} ${rawPath.toString('latin1')}`,
    };
  }
}
