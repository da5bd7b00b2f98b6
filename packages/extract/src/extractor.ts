import { DEFAULT_LIMITS, PdfxError, type Result, toPdfxError, unlessAborted } from '@pdfx/core/internal';
import pLimit from 'p-limit';
import { Caller } from './job/caller.ts';
import { createCounters, type Job } from './job/job.ts';
import { parseLanguages } from './languages.ts';
import { parseOptions } from './options.ts';
import { type Conversion, type EncodedFile, withContent } from './output.ts';
import { WorkerPool } from './pool/pool.ts';
import { defaultJobs } from './pool/size.ts';
import type { ExtractOptions, ThreadOptions } from './settings.ts';
import { isRemote, loadSource, type Source } from './source/load.ts';

export interface Extractor {
  extract(source: Source, options?: ExtractOptions): Promise<Result>;
  /** Gives the document as text in `options.format`, written off the caller's thread. */
  convert(source: Source, options?: ExtractOptions): Promise<Conversion>;
  /** Ends the threads. Idle ones do not keep the process alive, so a program need not call this. */
  close(): Promise<void>;
}

/** From this size, threads share one copy of a file. Below it they get their own, which is freed sooner. */
const SHARED_FROM_BYTES = 8_000_000;

function forThreads(bytes: Uint8Array): Uint8Array {
  const large = bytes.length >= SHARED_FROM_BYTES;
  // A view would take all of its buffer along.
  if (!large && bytes.length === bytes.buffer.byteLength) return bytes;
  const copy = new Uint8Array(large ? new SharedArrayBuffer(bytes.length) : new ArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

async function runHere(caller: Caller): Promise<unknown> {
  const { runJob } = await import('./job/run.ts');
  const { job, recognize, detect, keepMap, signal } = caller;
  caller.start();
  const host = {
    supervisor: { watch: () => caller.reportProgress(), recall: () => undefined, keep: () => {} },
    recognize,
    detect,
    keepMap,
  };
  return runJob(job, host, signal).catch((error) =>
    Promise.reject(toPdfxError(error, 'INTERNAL', 'The extraction failed')),
  );
}

export function createExtractor({ jobs = defaultJobs(), isolate = true }: ThreadOptions = {}): Extractor {
  if (!Number.isInteger(jobs) || jobs < 1)
    throw new PdfxError('INVALID_OPTIONS', 'jobs must be a whole number, 1 or more.');
  const pool = isolate ? new WorkerPool(jobs) : undefined;
  // Each thread has its next file ready, and the rest of a large batch stays on the disk.
  const inMemory = pLimit(2 * jobs);

  async function run(source: Source, given: ExtractOptions, output: Job['output']): Promise<unknown> {
    const { signal, onProgress, ocrBackend, detectors, onMap, allowPrivateUrls = true, ...data } = given;
    const { languages, langPath, mistral, limits, recognisers, map, ...plain } = data;
    const options = parseOptions({ ...plain, format: plain.format ?? (output === 'result' ? 'json' : 'markdown') });
    if (languages !== undefined) await parseLanguages(languages);
    const { maxBytes = DEFAULT_LIMITS.maxBytes, timeout } = options;
    const load = (): Promise<Uint8Array> =>
      loadSource(source, { maxBytes, signal, allowPrivate: allowPrivateUrls, timeoutMs: timeout && timeout * 1000 });

    async function work(bytes: Uint8Array): Promise<unknown> {
      const job: Job = {
        bytes: pool ? forThreads(bytes) : bytes,
        options,
        settings: { languages, langPath, mistral, limits, recognisers, map },
        output,
        ocrBackend: ocrBackend && { name: ocrBackend.name, concurrency: ocrBackend.concurrency },
        detectors: detectors?.length ?? 0,
        wantsMap: onMap !== undefined,
        counters: createCounters(),
      };
      const caller = new Caller(job, { signal, onProgress, ocrBackend, detectors, onMap });
      try {
        const value = await (pool ? pool.run(caller) : runHere(caller));
        caller.reportProgress();
        return value;
      } finally {
        caller.end();
      }
    }

    // A slow download must not hold a place that local files could use.
    return unlessAborted(isRemote(source) ? load().then(work) : inMemory(() => load().then(work)), signal);
  }

  return {
    extract: (source, options = {}) => run(source, options, 'result') as Promise<Result>,
    async convert(source, options = {}) {
      const conversion = (await run(source, options, 'conversion')) as Conversion<EncodedFile>;
      return { ...conversion, files: conversion.files.map(withContent) };
    },
    close: async () => pool?.close(),
  };
}
