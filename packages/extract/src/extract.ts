import type { Result } from '@pdfx/core';
import type { FileAbstract } from './abstract/file.ts';
import type { Compared, Version } from './comparison/versions.ts';
import { createExtractor, type Extractor } from './extractor.ts';
import type { Conversion } from './output.ts';
import type { ExtractOptions, ThreadOptions } from './settings.ts';
import type { Source } from './source/load.ts';

const extractors = new Map<string, Extractor>();

function sharedExtractor({ jobs, isolate = true }: ThreadOptions): Extractor {
  const key = `${jobs} ${isolate}`;
  if (!extractors.has(key)) extractors.set(key, createExtractor({ jobs, isolate }));
  return extractors.get(key)!;
}

/** Reads a PDF into text, blocks and legal structure, each piece with its page. */
export async function extract(
  source: Source,
  { jobs, isolate, ...options }: ExtractOptions & ThreadOptions = {},
): Promise<Result> {
  return sharedExtractor({ jobs, isolate }).extract(source, options);
}

/** Reads a PDF and gives it in `options.format`. */
export async function convert(
  source: Source,
  { jobs, isolate, ...options }: ExtractOptions & ThreadOptions = {},
): Promise<Conversion> {
  return sharedExtractor({ jobs, isolate }).convert(source, options);
}

/** What changed between two versions, with their results. Under redaction they share one map. */
export async function compareFiles(
  before: Version,
  after: Version,
  { jobs, isolate, ...options }: Omit<ExtractOptions, 'format'> & ThreadOptions = {},
): Promise<Compared> {
  return sharedExtractor({ jobs, isolate }).compareFiles(before, after, options);
}

/** Reads a contract, and gives its facts and provisions, each with its quote and citation. */
export async function extractAbstract(
  source: Version,
  { jobs, isolate, ...options }: Omit<ExtractOptions, 'format'> & ThreadOptions = {},
): Promise<FileAbstract> {
  return sharedExtractor({ jobs, isolate }).abstract(source, options);
}
