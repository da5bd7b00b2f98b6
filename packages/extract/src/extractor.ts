import { DEFAULT_LIMITS, PdfxError, type Result, toPdfxError, unlessAborted } from '@pdfx/core/internal';
import type { ComparisonDraft } from '@pdfx/formats/review';
import pLimit from 'p-limit';
import type { FileAbstract } from './abstract/file.ts';
import { parseComparisonFormat } from './comparison/formats.ts';
import {
  type Compared,
  checked,
  fileOf,
  type HeldVersion,
  isRead,
  readVersions,
  type Version,
} from './comparison/versions.ts';
import type { DraftedCopy } from './copy/work.ts';
import { Caller } from './job/caller.ts';
import { type Comparing, createCounters, type Drawing, type Job } from './job/job.ts';
import { parseLanguages } from './languages.ts';
import { parseOptions } from './options.ts';
import { type Conversion, type EncodedFile, withContent } from './output.ts';
import { WorkerPool } from './pool/pool.ts';
import { defaultJobs } from './pool/size.ts';
import type { Drawer, OpenReview } from './review/open.ts';
import type { DraftedReview } from './review/work.ts';
import type { ExtractOptions, ThreadOptions } from './settings.ts';
import { isRemote, loadSource, type Source } from './source/load.ts';
import { forThreads } from './source/shared.ts';

export interface Extractor {
  extract(source: Source, options?: ExtractOptions): Promise<Result>;
  /** Gives the document in `options.format`, written off the caller's thread. */
  convert(source: Source, options?: ExtractOptions): Promise<Conversion>;
  /** Gives the contract's facts and provisions, found off the caller's thread. A text or a stored result will do. */
  abstract(source: Version, options?: Omit<ExtractOptions, 'format'>): Promise<FileAbstract>;
  /** Gives `use` the review page as soon as its lists are written, and draws its images while `use` takes them. */
  review<T>(source: Source, options: ExtractOptions, use: (review: OpenReview) => Promise<T>): Promise<T>;
  /** The same for the changes between two files, beside the pages of both. */
  reviewComparison(
    before: HeldVersion,
    after: HeldVersion,
    options: ExtractOptions,
  ): Promise<Pick<OpenReview, 'page' | 'fillings'>>;
  /** What changed between two versions, with their results. Under redaction they share one map. */
  compareFiles(before: Version, after: Version, options?: Omit<ExtractOptions, 'format'>): Promise<Compared>;
  /** Gives the changes as Markdown, JSON or HTML, by `options.format`. */
  convertComparison(before: Version, after: Version, options?: ExtractOptions): Promise<Conversion>;
  /** Ends the threads. Idle ones do not keep the process alive, so a program need not call this. */
  close(): Promise<void>;
}

async function runHere(caller: Caller): Promise<unknown> {
  const { runJob } = await import('./job/run.ts');
  const { job, recognize, detect, keepMap, replacements, write, signal } = caller;
  caller.start();
  const host = {
    supervisor: { watch: () => caller.reportProgress(), recall: () => undefined, keep: () => {} },
    recognize,
    detect,
    keepMap,
    replacements,
    write,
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

  const perform = (caller: Caller): Promise<unknown> => (pool ? pool.run(caller) : runHere(caller));

  /** Each drawing is a job of its own, within the deadline of the one that read the file. */
  function drawerFor({ job, signal }: Caller): Drawer {
    const options = { ...job.options, timeout: undefined };
    async function draw<Drawn>(output: Drawing): Promise<Drawn[]> {
      const caller = new Caller({ ...job, options, output, counters: createCounters() }, { signal });
      return perform(caller).finally(() => caller.end()) as Promise<Drawn[]>;
    }
    return { draw, threads: pool ? jobs : 1 };
  }

  async function run<T>(
    source: Source,
    given: ExtractOptions,
    output: Job['output'],
    finish: (value: never, drawer: Drawer) => T | Promise<T>,
  ): Promise<T> {
    const { signal, onProgress, ocrBackend, detectors, onMap, sharedMap, writeLarge, keptPages, ...data } = given;
    const { allowPrivateUrls = true, languages, langPath, mistral, limits, recognisers, map, ...plain } = data;
    const options = parseOptions({ ...plain, format: plain.format ?? (output === 'result' ? 'json' : 'markdown') });
    if (languages !== undefined) await parseLanguages(languages);
    const { maxBytes = DEFAULT_LIMITS.maxBytes, timeout } = options;
    const load = (): Promise<Uint8Array> =>
      loadSource(source, {
        maxBytes,
        signal,
        forThreads: isolate,
        allowPrivate: allowPrivateUrls,
        timeoutMs: timeout && timeout * 1000,
      });

    async function work(bytes: Uint8Array): Promise<T> {
      const job: Job = {
        bytes: pool ? forThreads(bytes) : bytes,
        options,
        settings: { languages, langPath, mistral, limits, recognisers, map },
        output,
        ocrBackend: ocrBackend && { name: ocrBackend.name, concurrency: ocrBackend.concurrency },
        detectors: detectors?.length ?? 0,
        wantsMap: onMap !== undefined,
        sharedMap: sharedMap && { tag: sharedMap.tag },
        writesLarge: writeLarge !== undefined,
        counters: createCounters(),
      };
      const caller = new Caller(job, {
        signal,
        onProgress,
        ocrBackend,
        detectors,
        onMap,
        sharedMap,
        writeLarge,
        keptPages,
      });
      try {
        const value = await perform(caller);
        await caller.finishOutput();
        caller.reportProgress();
        return await finish(value as never, drawerFor(caller));
      } finally {
        caller.end();
      }
    }

    // A slow download must not hold a place that local files could use.
    return unlessAborted(isRemote(source) ? load().then(work) : inMemory(() => load().then(work)), signal);
  }

  const review: Extractor['review'] = (source, options, use) =>
    run(source, { ...options, format: 'html' }, 'review', async (drafted: DraftedReview, drawer) =>
      use((await import('./review/open.ts')).openReview(drafted, drawer)),
    );

  function encode(source: Source, options: ExtractOptions): Promise<Conversion<EncodedFile>> {
    if (options.format === 'html') return review(source, options, (open) => open.finish());
    if (options.format !== 'pdf')
      return run(source, options, 'conversion', (converted: Conversion<EncodedFile>) => converted);
    return run(source, options, 'copy', async (drafted: DraftedCopy, drawer) =>
      (await import('./copy/finish.ts')).finishCopy(drafted, drawer),
    );
  }

  const extract: Extractor['extract'] = (source, options = {}) =>
    run(source, options, 'result', (result: Result) => result);

  async function compare<T>(
    given: [Version, Version],
    options: ExtractOptions,
    format?: Comparing['format'],
  ): Promise<T> {
    const versions = await readVersions(given, options, extract);
    return run(new Uint8Array(), options, { versions, format }, (value: T) => value);
  }

  return {
    extract,
    compareFiles: (before, after, options = {}) => compare([before, after], options),
    async convertComparison(before, after, options = {}) {
      const format = parseComparisonFormat(options.format);
      const conversion = await compare<Conversion<EncodedFile>>([before, after], options, format);
      return { ...conversion, files: conversion.files.map(withContent) };
    },
    async convert(source, options = {}) {
      const conversion = await encode(source, options);
      return { ...conversion, files: conversion.files.map(withContent) };
    },
    async abstract(version, given) {
      const options: ExtractOptions = { ...given, format: 'json' };
      const found = (abstract: FileAbstract): FileAbstract => abstract;
      if (isRead(version) && options.pages !== undefined)
        throw new PdfxError('INVALID_OPTIONS', 'pages does not apply to a text or a stored result.');
      if (isRead(version)) return run(new Uint8Array(), options, { abstractOf: checked(version) }, found);
      const { source, password = options.password } = fileOf(version);
      return run(source, { ...options, password }, 'abstract', found);
    },
    review,
    async reviewComparison(before, after, options) {
      const draft = await compare<ComparisonDraft>([before, after], options, 'review');
      const { comparisonFillings } = await import('./review/open.ts');
      const drawers = [before, after].map(
        ({ source, password }): Drawer => ({
          draw: (drawing) => run(source, { ...options, password }, drawing, (drawn) => drawn),
          threads: Math.ceil(jobs / 2),
        }),
      );
      return { page: draft.page, fillings: () => comparisonFillings(draft, drawers) };
    },
    close: async () => pool?.close(),
  };
}
