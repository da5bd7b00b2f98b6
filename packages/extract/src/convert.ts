import { type Document, deriveResult, deriveTable, type QualityRating, qualityRating, type Warning } from '@pdfx/core';
import { toCsv, toMarkdown, toText } from '@pdfx/formats';
import { FIRST_SUFFIXES, type Format } from './formats.ts';
import type { OpenJob } from './job/share.ts';
import { toChunks } from './results.ts';
import { reviewPage } from './review.ts';

export interface OutputFile {
  /** What follows the input's name, such as `.md` or `.table-2.csv`. */
  suffix: string;
  content: string;
}

/** A document in one format. */
export interface Conversion {
  /** One file; for CSV, one for each table. */
  files: OutputFile[];
  pages: number;
  qualityRating: QualityRating;
  warnings: Warning[];
}

/** Gives the content of each of a format's files. */
type Writer = (document: Document, open: OpenJob) => string[] | Promise<string[]>;

const WRITERS: Record<Format, Writer> = {
  markdown: (document, { job }) => [toMarkdown(document, job.options)],
  text: (document, { job }) => [toText(document, job.options)],
  json: (document) => [`${JSON.stringify(deriveResult(document))}\n`],
  csv: ({ blocks }) => blocks.flatMap(({ text, table }) => (table ? [toCsv(deriveTable(text, table))] : [])),
  chunks(document, { job }) {
    const chunks = toChunks(deriveResult(document), job.options);
    return [chunks.map((chunk) => `${JSON.stringify(chunk)}\n`).join('')];
  },
  html: async (document, open) => [await reviewPage(document, open)],
};

export async function convertDocument(document: Document, open: OpenJob): Promise<Conversion> {
  const { format = 'markdown' } = open.job.options;
  const contents = await WRITERS[format](document, open);
  return {
    files: contents.map((content, index) => ({ suffix: FIRST_SUFFIXES[format].replace('1', `${index + 1}`), content })),
    pages: document.pages.length,
    qualityRating: qualityRating(document),
    warnings: document.warnings,
  };
}
