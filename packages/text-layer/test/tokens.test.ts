import fc from 'fast-check';
import { Lexer, Parser, Stream } from 'pdfjs-dist/build/pdf.worker.mjs';
import { expect, test } from 'vitest';
import { setUpPdfjs } from '../src/pdfjs/xref.ts';

const pdfjsToken = Lexer.prototype.getObj;
setUpPdfjs();

const PIECES = [
  ...'0 1 12 007 3.25 0.1234567 4. .5 - + . # #41 / /A /Name R obj null [ [ ] ] (a) <41> %'.split(' '),
  ...[' ', ' ', ' ', ' ', '\n', '\0', ' 0 R', ' 0 R '],
];

function parseAll(source, getObj) {
  const lexer = Object.assign(new Lexer(new Stream(Buffer.from(source, 'latin1'))), { getObj });
  const objects = [];
  try {
    const parser = new Parser({ lexer });
    for (let object = parser.getObj(); typeof object !== 'symbol'; object = parser.getObj()) objects.push(object);
  } catch {
    return 'refused';
  }
  return objects;
}

test('names, numbers, references and arrays are parsed as pdf.js alone parses them', () => {
  expect(Lexer.prototype.getObj).not.toBe(pdfjsToken);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 14, size: 'max' }), (pieces) => {
      const source = pieces.join('');
      expect(parseAll(source, Lexer.prototype.getObj)).toEqual(parseAll(source, pdfjsToken));
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 3000) },
  );
});
