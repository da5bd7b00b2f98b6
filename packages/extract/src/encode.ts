import { Paragraphs } from '@pdfx/core/internal';

/** A larger output is not worth holding whole. */
const PART_BYTES = 2_000_000;

const encoder = new TextEncoder();
/** All outputs share it, as it holds nothing while one of them waits. */
const scratch = new Uint8Array(PART_BYTES);

/** The pieces as UTF-8, in one part or more. Each has a buffer of its own, which can leave its thread without a copy. */
export function* encodedParts(pieces: Iterable<string>): Generator<Uint8Array<ArrayBuffer>> {
  let used = 0;
  for (let piece of pieces) {
    for (;;) {
      const { read, written } = encoder.encodeInto(piece, scratch.subarray(used));
      used += written;
      if (read === piece.length) break;
      yield scratch.slice(0, used);
      used = 0;
      piece = piece.slice(read);
    }
  }
  yield scratch.slice(0, used);
}

/** The pieces as UTF-8, without ever being one string. */
export function encodePieces(pieces: Iterable<string>): Uint8Array {
  const parts = [...encodedParts(pieces)];
  // No part is so small that the whole would come from Node's shared pool.
  return parts.length === 1 ? parts[0]! : new Uint8Array(Buffer.concat(parts).buffer);
}

function* textPieces({ texts, gap }: Paragraphs): Generator<string> {
  yield '"';
  for (const [index, text] of texts.entries()) yield JSON.stringify(index > 0 ? gap + text : text).slice(1, -1);
  yield '"';
}

function* jsonPieces(value: unknown): Generator<string> {
  if (value instanceof Paragraphs) return yield* textPieces(value);
  if (typeof value !== 'object' || value === null) return yield JSON.stringify(value);
  let separator = '';
  if (Symbol.iterator in value) {
    yield '[';
    for (const item of value as Iterable<unknown>) {
      yield separator + JSON.stringify(item);
      separator = ',';
    }
    return yield ']';
  }
  yield '{';
  for (const [key, item] of Object.entries(value)) {
    if (item === undefined) continue;
    yield `${separator}${JSON.stringify(key)}:`;
    yield* jsonPieces(item);
    separator = ',';
  }
  yield '}';
}

/** Each value as a line of JSON, in pieces no larger than one item of its lists. */
export function* jsonLines(values: readonly object[]): Generator<string> {
  for (const value of values) {
    yield* jsonPieces(value);
    yield '\n';
  }
}
