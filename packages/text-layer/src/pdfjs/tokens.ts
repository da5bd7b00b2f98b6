import { Lexer, Name, Stream } from 'pdfjs-dist/build/pdf.worker.mjs';
import { BYTE_CLASSES, NUMERIC, nameOf, SPACE } from '../content/syntax.ts';

const pdfjsToken = Lexer.prototype.getObj;

/** Makes `at` the lexer's current byte. */
function moveTo(lexer: Lexer, stream: Stream, at: number): void {
  stream.pos = at + 1;
  lexer.currentChar = stream.bytes[at]!;
}

/** Most tokens are plain names and whole numbers. Those are read in place, and pdf.js reads the rest byte by byte. */
function nextToken(this: Lexer): unknown {
  const { stream } = this;
  if (!(stream instanceof Stream) || this.currentChar < 0) return pdfjsToken.call(this);
  const { bytes } = stream;
  const last = Math.min(stream.end, bytes.length) - 1;
  let start = stream.pos - 1;
  if (start >= last || bytes[start] !== this.currentChar) return pdfjsToken.call(this);
  while (start < last && BYTE_CLASSES[bytes[start]!] === SPACE) start++;

  let at = start;
  let token: unknown;
  if (bytes[at] === 47) {
    do at++;
    while (at < last && BYTE_CLASSES[bytes[at]!]! <= NUMERIC && bytes[at] !== 35);
    if (at <= last && BYTE_CLASSES[bytes[at]!]! > NUMERIC) token = Name.get(nameOf(bytes, start + 1, at));
  } else {
    let value = 0;
    for (; at < last && bytes[at]! >= 48 && bytes[at]! <= 57; at++) value = value * 10 + (bytes[at]! - 48);
    if (at > start && BYTE_CLASSES[bytes[at]!]! > NUMERIC) token = value;
  }
  moveTo(this, stream, token === undefined ? start : at);
  return token ?? pdfjsToken.call(this);
}

export function installTokenizer(): void {
  Lexer.prototype.getObj = nextToken;
}
