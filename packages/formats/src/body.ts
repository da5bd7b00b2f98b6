import {
  type Attachment,
  type Block,
  documentsOf,
  isBody,
  type NamedDocument,
  PdfxError,
  type Result,
} from '@pdfx/core/internal';
import { tableSide } from './table-side.ts';

/** What the text formats need of a result. */
export interface Formattable {
  blocks: readonly Block[];
  pages: readonly Pick<Result['pages'][number], 'pageNum'>[];
  attachments?: readonly Attachment<Formattable>[];
}

export interface TextOptions {
  /** Keeps one language's side of a bilingual document. */
  language?: string;
  /** Shows a redline's deletions and insertions. */
  redline?: boolean;
}

export interface BodyBlock {
  block: Block;
  /** Its index in the result's blocks. */
  index: number;
  /** The text to show at each of the block's `deletions`. */
  deleted: string[];
}

/** A block of no known language belongs to both sides, and so does what is left of a table. */
const inLanguage = (block: Block, language: string | undefined): boolean =>
  language === undefined || block.language === language || block.language === 'und' || block.kind === 'table';

/** Scripts that are read from the right, by the codes of their main languages. */
const RIGHT_TO_LEFT = ['ar', 'fa', 'he', 'ur'];

/** The document with only one language's side of each bilingual table. Its blocks keep their indexes. */
function withTableSides<File extends Formattable>(document: File, language: string): File {
  const wanted = { language, rightToLeft: RIGHT_TO_LEFT.includes(language) };
  return { ...document, blocks: document.blocks.map((block) => tableSide(block, wanted)) };
}

/** Otherwise the output would be empty, or tables alone, with nothing to say why. */
function checkLanguage(blocks: readonly Block[], wanted: string): void {
  const languages = new Set(blocks.filter(isBody).map(({ language }) => language));
  languages.delete('und');
  if (languages.size === 0 || languages.has(wanted)) return;
  throw new PdfxError(
    'INVALID_OPTIONS',
    `The document has no text in ${wanted}, only in ${[...languages].join(', ')}.`,
  );
}

/** The file and its attachments, of which one at least has the language that is asked for. */
export function documentsToWrite<File extends Formattable & { attachments?: readonly Attachment<File>[] }>(
  file: File,
  { language }: TextOptions,
): NamedDocument<File>[] {
  if (language === undefined) return documentsOf(file);
  const documents = documentsOf(file).map((named) => ({
    ...named,
    document: withTableSides(named.document, language),
  }));
  checkLanguage(
    documents.flatMap(({ document }) => document.blocks),
    language,
  );
  return documents;
}

/** The blocks to write, in reading order. */
export function bodyBlocks(blocks: readonly Block[], { language, redline }: TextOptions): BodyBlock[] {
  const body: BodyBlock[] = [];
  let host: BodyBlock | undefined;
  for (const [index, block] of blocks.entries()) {
    if (block.kind !== 'struck') {
      host = { block, index, deleted: [] };
      if (isBody(block) && inLanguage(block, language)) body.push(host);
    } else if (redline) {
      if (host && host.deleted.length < (host.block.deletions?.length ?? 0)) host.deleted.push(block.text);
      else if (inLanguage(block, language)) body.push({ block, index, deleted: [] });
    }
  }
  return body;
}
