/** In characters: pieces are encoded together up to this length, since each call has a cost of its own. */
const RUN_LENGTH = 1 << 16;

/** The pieces as UTF-8, in a buffer of their own, without ever being one string. */
export function encodePieces(pieces: Iterable<string>): Uint8Array {
  const runs: Buffer[] = [];
  let run = '';
  for (const piece of pieces) {
    if (run.length + piece.length > RUN_LENGTH) {
      runs.push(Buffer.from(run));
      run = '';
    }
    run += piece;
  }
  runs.push(Buffer.from(run));
  const bytes = new Uint8Array(runs.reduce((length, { byteLength }) => length + byteLength, 0));
  let written = 0;
  for (const encoded of runs) {
    bytes.set(encoded, written);
    written += encoded.length;
  }
  return bytes;
}

function* jsonPieces(value: unknown): Generator<string> {
  if (typeof value !== 'object' || value === null) return yield JSON.stringify(value);
  const isList = Array.isArray(value);
  let separator = '';
  yield isList ? '[' : '{';
  for (const [key, item] of Object.entries(value)) {
    if (item === undefined) continue;
    if (isList) yield separator + JSON.stringify(item);
    else {
      yield `${separator}${JSON.stringify(key)}:`;
      yield* jsonPieces(item);
    }
    separator = ',';
  }
  yield isList ? ']' : '}';
}

/** Each value as a line of JSON, in pieces no larger than one item of its lists. */
export function* jsonLines(values: readonly object[]): Generator<string> {
  for (const value of values) {
    yield* jsonPieces(value);
    yield '\n';
  }
}
