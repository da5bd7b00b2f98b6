import { type Comparison, isPdfxError, PdfxError, type Progress, type Result } from '@pdfx/core';
import type { ExtractOptions } from '../settings.ts';
import type { Source } from '../source/load.ts';

type File = { source: Source; password?: string };
type Stored = Result | { text: string };

/** A file, with a password of its own if need be; a plain text; or a stored result. */
export type Version = Source | File | Stored;

/** A version in memory, which can be opened again to draw its pages. */
export type HeldVersion = { source: Uint8Array; password?: string };

/** A version once it is read, as plain data. */
export type ReadVersion = Result | string;

/** Two results that were redacted together, with what changed between them. */
export interface Compared {
  comparison: Comparison;
  before: Result;
  after: Result;
}

/** A failure to read one of the two versions says which. */
export type VersionError = PdfxError & { version?: 'before' | 'after' };

/** Characters on a full page. */
const PAGE_LENGTH = 3000;

export const pagesIn = (version: ReadVersion): number =>
  typeof version === 'string' ? Math.ceil(version.length / PAGE_LENGTH) : version.pages.length;

type Extract = (source: Source, options: ExtractOptions) => Promise<Result>;

const has = <Name extends string>(version: unknown, name: Name): version is Record<Name, unknown> =>
  typeof version === 'object' && version !== null && Object.hasOwn(version, name);

/** Whether it is a text or a stored result, and no file. */
export const isRead = (version: Version): version is Stored => has(version, 'schemaVersion') || has(version, 'text');

export function checked(version: Stored): ReadVersion {
  if (!('schemaVersion' in version)) {
    if (typeof version.text === 'string') return version.text;
    throw new PdfxError('INVALID_TEXT', 'The text must be a string.');
  }
  const isWhole = [version.blocks, version.pages, version.warnings, version.structure?.clauses].every(Array.isArray);
  if (version.schemaVersion === 1 && isWhole && version.metadata && version.pii) return version;
  throw new PdfxError('INVALID_TEXT', 'This is not a result of pdfx, or it is one of a newer version.');
}

export const fileOf = (version: Source | File): File =>
  has(version, 'source') ? (version as File) : { source: version };

async function read(version: Version, options: ExtractOptions, extract: Extract): Promise<ReadVersion> {
  if (isRead(version)) return checked(version);
  const { source, password = options.password } = fileOf(version);
  return extract(source, { ...options, password });
}

function naming(error: unknown, version: 'before' | 'after'): unknown {
  if (!isPdfxError(error) || error.code === 'ABORTED' || error.code === 'INVALID_OPTIONS') return error;
  const named = new PdfxError(
    error.code,
    `The ${version === 'before' ? 'earlier' : 'later'} version: ${error.message}`,
  );
  return Object.assign(named, { version });
}

/** Reads both versions side by side. Neither is redacted yet: what one gives away must go from the other too. */
export async function readVersions(
  versions: readonly [Version, Version],
  given: ExtractOptions,
  extract: Extract,
): Promise<[ReadVersion, ReadVersion]> {
  const {
    map: _map,
    onMap: _onMap,
    sharedMap: _sharedMap,
    keptPages: _keptPages,
    detectors: _detectors,
    ...options
  } = given;
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, ...(given.signal ? [given.signal] : [])]);
  const progress: Progress[] = [];
  const total = (name: keyof Progress): number => progress.reduce((sum, own) => sum + own[name], 0);
  const readOne = (index: 0 | 1): Promise<ReadVersion> => {
    const onProgress = (own: Progress): void => {
      progress[index] = own;
      given.onProgress?.({ pagesDone: total('pagesDone'), pagesTotal: total('pagesTotal') });
    };
    return read(versions[index], { ...options, format: 'json', pii: 'off', signal, onProgress }, extract).catch(
      (error) => Promise.reject(naming(error, index === 0 ? 'before' : 'after')),
    );
  };
  return Promise.all([readOne(0), readOne(1)]).finally(() => failed.abort());
}
