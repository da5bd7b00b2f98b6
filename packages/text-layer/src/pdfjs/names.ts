import { Lexer, Name } from 'pdfjs-dist/build/pdf.worker.mjs';
import { BYTE_CLASSES, NUMERIC, nameOf } from '../content/syntax.ts';

const pdfjsGetName = Lexer.prototype.getName;
const ESCAPE = 35;

function getName(this: Lexer): Name {
  const { stream } = this;
  const { bytes, pos: start, end } = stream;
  if (!bytes) return pdfjsGetName.call(this);
  let at = start;
  for (; at < end && BYTE_CLASSES[bytes[at]!]! <= NUMERIC; at++)
    if (bytes[at] === ESCAPE) return pdfjsGetName.call(this);
  stream.pos = at;
  this.nextChar();
  return Name.get(nameOf(bytes, start, at));
}

/** Most of a file's objects is names, each of which pdf.js would join from a list of its characters. */
export function installNames(): void {
  Lexer.prototype.getName = getName;
}
