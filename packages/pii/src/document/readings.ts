import { type Block, type Document, isBody } from '@pdfx/core/internal';

import type { Wording } from '../language/vocabulary.ts';
import type { Hints } from '../search.ts';
import { readGrid } from '../tables/cells.ts';
import { Transcript } from '../text/transcript.ts';
import type { Field } from './fields.ts';

/** One character of a URL in percent-encoded UTF-8. */
const ENCODED = /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi;

/** The body reads on over running headers and footnotes, as a value that is broken over a page does. */
function readBlocks(transcript: Transcript, blocks: readonly Block[]): number[] {
  const offsets: number[] = Array(blocks.length);
  const asides: number[] = [];
  const read = (index: number): void => {
    offsets[index] = transcript.text.length;
    transcript.quote(index);
    transcript.note('\n');
  };
  blocks.forEach((block, index) => {
    if (isBody(block) && block.kind !== 'footnote') read(index);
    else asides.push(index);
  });
  for (const index of asides) {
    transcript.close();
    read(index);
  }
  transcript.close();
  return offsets;
}

/** Reads a block again with its struck text put back, which is where that text has its labels and its other half. */
function readBeforeDeletions(
  transcript: Transcript,
  blocks: readonly Block[],
  index: number,
  deletions: number[],
): void {
  const { text } = blocks[index]!;
  let kept = 0;
  for (const [count, offset] of deletions.entries()) {
    if (blocks[index + count + 1]?.kind !== 'struck') break;
    transcript.quote(index, kept, offset);
    if (offset > kept && text[offset - 1] !== ' ') transcript.note(' ');
    transcript.quote(index + count + 1);
    if (text[offset] !== ' ') transcript.note(' ');
    kept = offset;
  }
  transcript.quote(index, kept);
  transcript.close();
}

/** A word or a number of a file's name, or what parts two. A capital starts a word, as in `JaneDoe`. */
const FILE_NAME_PIECE = /(\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\p{Lu}+(?!\p{Ll}))|\p{N}+|([_.+-]|%20)|./gsu;

/** Reads `jane_doe-2024.pdf` again as "Jane Doe 2024 Pdf". */
function readFileName(transcript: Transcript, name: string, source: number): void {
  let afterWord = false;
  for (const { index, 0: piece, 1: word, 2: separator } of name.matchAll(FILE_NAME_PIECE)) {
    if (word && afterWord) transcript.note(' ');
    const read = separator ? ' ' : piece.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
    transcript.quote(source, index, index + piece.length, read);
    afterWord = word !== undefined;
  }
  transcript.close();
}

function readField(transcript: Transcript, { text, label, isUrl, isFileName }: Field, source: number): void {
  if (isFileName) readFileName(transcript, text, source);
  if (label) transcript.note(`${label}: `);
  let kept = 0;
  // A file that was downloaded often keeps the encoding of its URL.
  for (const { index, 0: code } of isUrl || isFileName ? text.matchAll(ENCODED) : []) {
    transcript.quote(source, kept, index);
    kept = index + code.length;
    transcript.quote(source, index, kept, new URLSearchParams(`_=${code}`).get('_')!);
  }
  transcript.quote(source, kept);
  transcript.close();
}

/** `offsets` are those of the blocks in the transcript. */
export function hintsOf({ blocks, outline }: Document, offsets: readonly number[]): Hints {
  const likelyNames = [
    ...outline.parties.map(({ name }) => name),
    ...outline.signatureBlocks.flatMap(({ text }) => text),
  ];
  return {
    definedTerms: outline.definitions.map(({ term }) => blocks[term.block]!.text.slice(term.start, term.end)),
    nameStarts: likelyNames.map(({ block, start }) => offsets[block]! + start),
  };
}

/** Every way in which a reader can meet the text. The strings are the blocks' texts and then the fields'. */
export function transcribe(
  blocks: readonly Block[],
  fields: readonly Field[],
  wording: Wording,
): { transcript: Transcript; offsets: number[] } {
  const transcript = new Transcript(
    [...blocks, ...fields].map(({ text }) => text),
    wording,
  );
  const offsets = readBlocks(transcript, blocks);
  blocks.forEach(({ table, deletions }, index) => {
    if (table) readGrid(transcript, index, table);
    if (deletions) readBeforeDeletions(transcript, blocks, index, deletions);
  });
  for (const [index, field] of fields.entries()) readField(transcript, field, blocks.length + index);
  return { transcript, offsets };
}
