import {
  allPages,
  type Document,
  deriveResult,
  deriveTable,
  documentsOf,
  wholeRating,
  withStructureWarnings,
} from '@pdfx/core/internal';
import { toCsv, toMarkdown, toText } from '@pdfx/formats';
import { encodePieces, jsonLines } from './encode.ts';
import { FIRST_SUFFIXES, type Format } from './formats.ts';
import type { OpenJob } from './job/share.ts';
import type { Conversion, EncodedFile } from './output.ts';
import { toChunks } from './results.ts';

/** A file's text, in pieces. */
type Pieces = Iterable<string>;

/** Gives each of a format's files. */
type Writer = (document: Document, open: OpenJob) => Pieces[] | Promise<Pieces[]>;

/** The review page and the PDF are not here, since all the threads draw them. */
const WRITERS: Record<Exclude<Format, 'html' | 'pdf'>, Writer> = {
  markdown: (document, { job }) => [[toMarkdown(document, job.options)]],
  text: (document, { job }) => [[toText(document, job.options)]],
  json: (document) => [jsonLines([deriveResult(document)])],
  csv: (file) =>
    documentsOf(file)
      .flatMap(({ document }) => document.blocks)
      .flatMap(({ text, table }) => (table ? [[toCsv(deriveTable(text, table))]] : [])),
  chunks: (document, { job }) => [
    jsonLines(toChunks(deriveResult(document), { ...job.options, languages: job.settings.languages })),
  ],
};

export const summaryOf = (document: Document): Omit<Conversion, 'files'> => ({
  pages: allPages(document).length,
  qualityRating: wholeRating(document),
  warnings: document.warnings,
});

export async function convertDocument(document: Document, open: OpenJob): Promise<Conversion<EncodedFile>> {
  const { format = 'markdown' } = open.job.options;
  const files = (await WRITERS[format as keyof typeof WRITERS](document, open)).map((pieces, index) => ({
    suffix: FIRST_SUFFIXES[format].replace('1', `${index + 1}`),
    bytes: encodePieces(pieces),
  }));
  const showsStructure = format === 'json' || format === 'chunks';
  return { files, ...summaryOf(showsStructure ? withStructureWarnings(document) : document) };
}
