import { type Block, type Document, isBody } from '@pdfx/core/internal';

import type { Wording } from '../language/vocabulary.ts';
import type { Hints } from '../search.ts';
import { readGrid } from '../tables/cells.ts';
import { Transcript } from '../text/transcript.ts';
import type { Span } from '../types.ts';
import type { Field } from './fields.ts';

/** The blocks `from` up to `to`. */
export interface BlockSpan {
  from: number;
  to: number;
}

/** One character of a URL in percent-encoded UTF-8. */
const ENCODED = /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi;

/** The body reads on over running headers and footnotes, as a value that is broken over a page does. */
function readBlocks(transcript: Transcript, blocks: readonly Block[], { from, to }: BlockSpan): Map<number, number> {
  const offsets = new Map<number, number>();
  const asides: number[] = [];
  const read = (index: number): void => {
    offsets.set(index, transcript.text.length);
    transcript.quote(index);
    transcript.note('\n');
  };
  for (let index = from; index < to; index++) {
    if (isBody(blocks[index]!) && blocks[index]!.kind !== 'footnote') read(index);
    else asides.push(index);
  }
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

/** Only known kinds of file: in `jane.doe`, what follows the dot is a name. An attachment's own follow a slash. */
const EXTENSION =
  /(?:\.(?:pdf|docx?|xls[xm]?|pptx?|od[pst]|rtf|txt|[ct]sv|xml|json|html?|eml|msg|ics|zip|gz|7z|p7[ms]|png|jpe?g|tiff?|gif|bmp|heic|svg|mp[34]|wav|dwg))+(?:\/|$)/gi;

/** The parts of a file's name that can say something: all but its extensions. */
export function stemsOf(name: string): Span[] {
  const stems: Span[] = [];
  let start = 0;
  for (const { index, 0: extension } of name.matchAll(EXTENSION)) {
    stems.push({ start, end: index });
    start = index + extension.length;
  }
  return start < name.length ? [...stems, { start, end: name.length }] : stems;
}

/** Reads `jane_doe-2024` again as "Jane Doe 2024". */
function readAsWords(transcript: Transcript, source: number, { start, end }: Span): void {
  const stem = transcript.sources[source]!.slice(start, end);
  let afterWord = false;
  for (const { index, 0: piece, 1: word, 2: separator } of stem.matchAll(FILE_NAME_PIECE)) {
    if (word && afterWord) transcript.note(' ');
    const read = separator ? ' ' : piece.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
    transcript.quote(source, start + index, start + index + piece.length, read);
    afterWord = word !== undefined;
  }
  transcript.close();
}

function readDecoded(transcript: Transcript, source: number, { start, end }: Span): void {
  let kept = start;
  for (const { index, 0: code } of transcript.sources[source]!.slice(start, end).matchAll(ENCODED)) {
    transcript.quote(source, kept, start + index);
    kept = start + index + code.length;
    transcript.quote(source, start + index, kept, new URLSearchParams(`_=${code}`).get('_')!);
  }
  transcript.quote(source, kept, end);
  transcript.close();
}

function readField(transcript: Transcript, { text, label, isUrl, isFileName }: Field, source: number): void {
  if (isFileName) {
    for (const stem of stemsOf(text)) {
      readAsWords(transcript, source, stem);
      // A file that was downloaded often keeps the encoding of its URL.
      readDecoded(transcript, source, stem);
    }
  } else if (isUrl) readDecoded(transcript, source, { start: 0, end: text.length });
  else {
    if (label) transcript.note(`${label}: `);
    transcript.quote(source);
    transcript.close();
  }
}

/** `offsetOf` gives that of a block in the transcript, if it is there. */
export function hintsOf({ blocks, outline }: Document, offsetOf: (block: number) => number | undefined): Hints {
  const likelyNames = [
    ...outline.parties.map(({ name }) => name),
    ...outline.signatureBlocks.flatMap(({ text }) => text),
  ];
  return {
    definedTerms: outline.definitions.map(({ term }) => blocks[term.block]!.text.slice(term.start, term.end)),
    nameStarts: likelyNames
      .filter(({ block }) => offsetOf(block) !== undefined)
      .map(({ block, start }) => offsetOf(block)! + start),
  };
}

/**
 * Every way in which a reader can meet the text of some blocks, and after the last block that of the fields.
 * The strings are all the blocks' texts and then the fields'.
 */
export function transcribe(
  blocks: readonly Block[],
  fields: readonly Field[],
  span: BlockSpan,
  wording: Wording,
): { transcript: Transcript; offsets: Map<number, number> } {
  const transcript = new Transcript(
    [...blocks, ...fields].map(({ text }) => text),
    wording,
  );
  const offsets = readBlocks(transcript, blocks, span);
  for (let index = span.from; index < span.to; index++) {
    const { table, deletions } = blocks[index]!;
    if (table) readGrid(transcript, index, table);
    if (deletions) readBeforeDeletions(transcript, blocks, index, deletions);
  }
  if (span.to === blocks.length)
    for (const [index, field] of fields.entries()) readField(transcript, field, blocks.length + index);
  return { transcript, offsets };
}
