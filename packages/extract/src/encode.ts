import { Paragraphs } from '@pdfx/core/internal';

/** In characters: pieces are encoded together up to this length, since each call has a cost of its own. */
const RUN_LENGTH = 1 << 16;

/** The pieces as UTF-8, in runs of moderate length. */
export function* encodedRuns(pieces: Iterable<string>): Generator<Uint8Array> {
  let run = '';
  for (const piece of pieces) {
    if (run.length + piece.length > RUN_LENGTH) {
      yield Buffer.from(run);
      run = '';
    }
    run += piece;
  }
  yield Buffer.from(run);
}

/** In a buffer of their own, which can leave its thread without a copy. */
export function joinRuns(runs: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(runs.reduce((length, { byteLength }) => length + byteLength, 0));
  let written = 0;
  for (const run of runs) {
    bytes.set(run, written);
    written += run.length;
  }
  return bytes;
}

/** The pieces as UTF-8, without ever being one string. */
export const encodePieces = (pieces: Iterable<string>): Uint8Array => joinRuns([...encodedRuns(pieces)]);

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
