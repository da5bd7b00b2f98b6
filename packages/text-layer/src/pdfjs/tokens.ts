import { Lexer, Name, Ref, Stream } from 'pdfjs-dist/build/pdf.worker.mjs';
import { BYTE_CLASSES, NUMERIC, nameOf, SPACE } from '../content/syntax.ts';

// pdf.js's lexer makes two calls for each byte, and its parser several for each token. Most of a file's objects are
// plain names, numbers, references and arrays of those, so these are read in place and handed to the parser as one
// token. Each reader gives `undefined` for anything unusual, and pdf.js then reads it.

const pdfjsToken = Lexer.prototype.getObj;

/** Where the next reader starts. `last` is the stream's last byte, which only pdf.js reads as part of a token. */
let at = 0;

function skipSpace(bytes: Uint8Array, last: number): void {
  while (at < last && BYTE_CLASSES[bytes[at]!] === SPACE) at++;
}

function readName(bytes: Uint8Array, last: number): Name | undefined {
  const start = at + 1;
  let end = start;
  while (end < last && BYTE_CLASSES[bytes[end]!]! <= NUMERIC && bytes[end] !== 35) end++;
  at = end;
  return BYTE_CLASSES[bytes[end]!]! > NUMERIC ? Name.get(nameOf(bytes, start, end)) : undefined;
}

function readNumber(bytes: Uint8Array, last: number): number | undefined {
  const negative = bytes[at] === 45;
  const start = negative ? at + 1 : at;
  let end = start;
  let point = -1;
  let value = 0;
  for (; end < last; end++) {
    const byte = bytes[end]!;
    if (byte >= 48 && byte <= 57) value = value * 10 + (byte - 48);
    else if (byte === 46 && point < 0 && end > start) point = end;
    else break;
  }
  at = end;
  if (end === start || BYTE_CLASSES[bytes[end]!]! <= NUMERIC) return undefined;
  if (point >= 0) value /= 10 ** (end - point - 1);
  return negative ? -value : value;
}

/** ` 0 R` follows, and makes the number before it a reference. */
const isReference = (bytes: Uint8Array, last: number): boolean =>
  at + 4 <= last &&
  bytes[at + 3] === 82 &&
  bytes[at] === 32 &&
  bytes[at + 1] === 48 &&
  bytes[at + 2] === 32 &&
  BYTE_CLASSES[bytes[at + 4]!]! > NUMERIC;

function readScalar(bytes: Uint8Array, last: number): unknown {
  if (at >= last) return undefined;
  if (bytes[at] === 47) return readName(bytes, last);
  const number = readNumber(bytes, last);
  if (!isReference(bytes, last) || !Number.isInteger(number)) return number;
  at += 4;
  return Ref.get(number!, 0);
}

function readArray(bytes: Uint8Array, last: number): unknown[] | undefined {
  const items: unknown[] = [];
  at++;
  for (skipSpace(bytes, last); at < last && bytes[at] !== 93; skipSpace(bytes, last)) {
    const item = readScalar(bytes, last);
    if (item === undefined) return undefined;
    items.push(item);
  }
  return at++ < last ? items : undefined;
}

function nextToken(this: Lexer): unknown {
  const { stream } = this;
  if (!(stream instanceof Stream) || this.currentChar < 0) return pdfjsToken.call(this);
  const { bytes } = stream;
  const last = Math.min(stream.end, bytes.length) - 1;
  at = stream.pos - 1;
  if (at >= last || bytes[at] !== this.currentChar) return pdfjsToken.call(this);
  skipSpace(bytes, last);
  const start = at;
  const token = bytes[start] === 91 ? readArray(bytes, last) : readScalar(bytes, last);
  if (token === undefined) at = start;
  stream.pos = at + 1;
  this.currentChar = bytes[at]!;
  return token ?? pdfjsToken.call(this);
}

export function installTokenizer(): void {
  Lexer.prototype.getObj = nextToken;
}
