import {
  type Block,
  deriveStructure,
  PdfxError,
  type Structure,
  type StructureContext,
  type Warning,
} from '@pdfx/core/internal';
import { findOutline } from './finder.ts';
import { type StructureOptions, vocabularyFor } from './options.ts';
import { blocksOfText } from './plain/blocks.ts';

/** A structure, with the blocks that it was found in. */
export interface DetectedStructure extends Structure {
  blocks: Block[];
  /** Where the structure failed its own checks. */
  warnings: Warning[];
}

/** The longest text that is read, in characters: some 15,000 pages. */
const MAX_TEXT_LENGTH = 50_000_000;

function checkText(text: string): string {
  if (text.length > MAX_TEXT_LENGTH) {
    throw new PdfxError('TOO_LARGE', `The text is longer than the limit of ${MAX_TEXT_LENGTH} characters.`);
  }
  if (text.startsWith('%PDF-')) {
    throw new PdfxError('INVALID_TEXT', 'This is a PDF file, not its text. Read it with @pdfx/extract.');
  }
  if (/\0.\0.\0/s.test(text.slice(0, 200))) {
    throw new PdfxError(
      'INVALID_TEXT',
      'The text is full of NUL characters. If its file is UTF-16, decode it as such.',
    );
  }
  return text;
}

function checkBlocks(blocks: unknown): Block[] {
  if (!Array.isArray(blocks) || !blocks.every((block) => typeof block?.text === 'string')) {
    throw new PdfxError('INVALID_TEXT', 'detectStructure takes a string, or an array of blocks that each have a text.');
  }
  return blocks.map((block) => ({ kind: 'paragraph', words: '', page: 1, language: 'und', ...block }));
}

/** Finds the legal structure of a plain text, in which form feeds mark pages, or of the blocks of a result. */
export function detectStructure(
  input: string | readonly Block[],
  options?: StructureOptions & StructureContext,
): DetectedStructure {
  const vocabulary = vocabularyFor(options);
  const blocks = typeof input === 'string' ? blocksOfText(checkText(input), vocabulary) : checkBlocks(input);
  const outline = findOutline(blocks, vocabulary, { bookmarks: options?.bookmarks, isPartial: options?.isPartial });
  return { ...deriveStructure(blocks, outline), blocks, warnings: outline.warnings! };
}
