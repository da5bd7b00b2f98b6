import { open } from 'node:fs/promises';
import { isPdfxError, PdfxError, tooLarge, withinDeadline } from '@pdfx/core/internal';
import { collectBytes } from './collect.ts';
import type { FetchOptions } from './fetch.ts';
import { readShared, SHARED_FROM_BYTES } from './shared.ts';

/** A path, an http(s) or file URL, bytes, a Blob or a stream. */
export type Source = string | URL | Uint8Array | ArrayBuffer | Blob | AsyncIterable<Uint8Array>;

export interface LoadOptions extends FetchOptions {
  maxBytes: number;
  /** A large file is then read into shared memory. */
  forThreads?: boolean;
}

export const isRemote = (source: Source): source is string | URL =>
  source instanceof URL ? source.protocol !== 'file:' : typeof source === 'string' && /^https?:\/\//i.test(source);

function fileError(error: unknown): PdfxError {
  if (isPdfxError(error)) return error;
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') return new PdfxError('FILE_NOT_FOUND', 'There is no such file.');
  return new PdfxError(
    'FILE_UNREADABLE',
    code === 'EISDIR' ? 'This is a folder.' : `The file cannot be read (${code}).`,
  );
}

async function readFile(
  path: string | URL,
  { maxBytes, forThreads }: LoadOptions,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const stats = await file.stat();
    // A pipe does not know its size.
    if (!stats.isFile()) return await collectBytes(file.createReadStream({ autoClose: false }), maxBytes, signal);
    if (stats.size > maxBytes) throw tooLarge(maxBytes);
    return await (forThreads && stats.size >= SHARED_FROM_BYTES ? readShared(file, stats.size) : file.readFile());
  } finally {
    await file.close();
  }
}

async function loadLocal(source: Source, options: LoadOptions, signal: AbortSignal): Promise<Uint8Array> {
  const { maxBytes } = options;
  if (typeof source === 'string' || source instanceof URL) {
    return readFile(source, options, signal).catch((error) => Promise.reject(fileError(error)));
  }
  if (source instanceof Uint8Array || source instanceof ArrayBuffer) {
    if (source.byteLength > maxBytes) throw tooLarge(maxBytes);
    return source instanceof Uint8Array ? source : new Uint8Array(source);
  }
  if (source instanceof Blob) {
    if (source.size > maxBytes) throw tooLarge(maxBytes);
    return new Uint8Array(await source.arrayBuffer());
  }
  if (source?.[Symbol.asyncIterator]) return collectBytes(source, maxBytes, signal);
  throw new PdfxError('INVALID_OPTIONS', 'The source must be a path, a URL, bytes, a Blob or a stream.');
}

const inputTooSlow = (seconds: number): PdfxError =>
  new PdfxError('TIMEOUT', `The input did not end within the limit (timeout) of ${seconds} s.`);

export async function loadSource(source: Source, options: LoadOptions): Promise<Uint8Array> {
  if (isRemote(source)) return (await import('./fetch.ts')).fetchPdf(source, options);
  const { timeoutMs, signal } = options;
  const deadline = { seconds: timeoutMs && timeoutMs / 1000, late: inputTooSlow, signal };
  return withinDeadline(deadline, (signal) => loadLocal(source, options, signal));
}
