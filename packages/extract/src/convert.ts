import {
  allPages,
  type Document,
  deriveInParts,
  deriveResult,
  deriveTable,
  documentsOf,
  wholeRating,
  withStructureWarnings,
} from '@pdfx/core/internal';
import { toCsv, toMarkdown, toText } from '@pdfx/formats';
import { encodedParts, encodePieces, jsonLines } from './encode.ts';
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
  json: (document) => [jsonLines([deriveInParts(document)])],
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

/** Gives a small output whole. A large one goes to the caller part by part, and nothing is given. */
async function encodeOrSend(pieces: Pieces, { host }: OpenJob): Promise<Uint8Array | undefined> {
  let held: Uint8Array<ArrayBuffer> | undefined;
  let isLarge = false;
  for (const part of encodedParts(pieces)) {
    if (held) {
      // The pace is now that of whoever takes the output.
      host.supervisor.watch(Infinity);
      await host.write(held.buffer);
      isLarge = true;
    }
    held = part;
  }
  if (!isLarge) return held;
  await host.write(held!.buffer);
  return undefined;
}

export async function convertDocument(document: Document, open: OpenJob): Promise<Conversion<EncodedFile>> {
  const { format = 'markdown' } = open.job.options;
  const files: EncodedFile[] = [];
  for (const pieces of await WRITERS[format as keyof typeof WRITERS](document, open)) {
    const bytes = open.job.writesLarge && format !== 'csv' ? await encodeOrSend(pieces, open) : encodePieces(pieces);
    if (bytes) files.push({ suffix: FIRST_SUFFIXES[format].replace('1', `${files.length + 1}`), bytes });
  }
  const showsStructure = format === 'json' || format === 'chunks';
  return { files, ...summaryOf(showsStructure ? withStructureWarnings(document) : document) };
}
