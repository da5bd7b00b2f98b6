/** What a font's embedded program is asked when the PDF does not say what a glyph stands for. */
import { readFileSync } from 'node:fs';
import { FONTS } from '@pdfx/fixtures';
import { rawPdf, stream } from '@pdfx/fixtures/raw';
import { expect, test } from 'vitest';
import { readWords } from './read.ts';
import { toUnicode } from './samples.ts';

const DEJAVU = readFileSync(FONTS.serif);

const pdfOf = (font, text, objects) =>
  rawPdf(`BT /F 10 Tf 72 700 Td ${text} Tj ET`, { fonts: `/F <<${font}>>`, objects });

/** As a subset is: with its table of codes, and none of Unicode characters. */
function withoutUnicodeTable(font) {
  const copy = Buffer.from(font);
  const cmap = copy.readUInt32BE(copy.indexOf('cmap') + 8);
  copy.writeUInt16BE(9, copy.indexOf(Buffer.from([0, 3, 0, 1]), cmap + 4));
  return copy;
}

test('a Type 1 program gives its own encoding', async () => {
  const program = '%!PS-AdobeFont-1.0\n/Encoding 256 array\ndup 11 /alpha put\ndup 12 /f_f put\nreadonly def\n';
  const font = '/Subtype /Type1 /BaseFont /Own /FontDescriptor <</FontFile 10 0 R>>';
  expect(await readWords(pdfOf(font, '<0b0c>', { 10: stream('', program) }))).toEqual(['αff']);
});

test('a TrueType program gives the characters of its glyphs, where it has kept them', async () => {
  const font =
    '/Subtype /Type0 /Encoding /Identity-H /DescendantFonts [<</Subtype /CIDFontType2 /FontDescriptor <</FontFile2 10 0 R>>>>]';
  const glyphs = '<002400030025>';
  expect(await readWords(pdfOf(font, glyphs, { 10: stream('', DEJAVU) }))).toEqual(['A', 'B']);
  expect(await readWords(pdfOf(font, glyphs, { 10: stream('', withoutUnicodeTable(DEJAVU)) }))).toEqual([
    '\ufffd',
    '\ufffd',
  ]);
});

test.each([
  ['an Arabic font', '0628', ['ب', 'ـ']],
  ['no other font', '0062', ['b.']],
])('an unnamed glyph that lies on the baseline is a kashida in %s', async (_, letter, words) => {
  const font =
    '/Subtype /TrueType /FirstChar 45 /Widths [500 300] /ToUnicode 11 0 R /FontDescriptor <</FontFile2 10 0 R>>';
  const objects = {
    10: stream('', withoutUnicodeTable(DEJAVU)),
    11: toUnicode(`1 beginbfchar <2d> <${letter}> endbfchar`),
  };
  expect(await readWords(pdfOf(font, '<2d2e>', objects))).toEqual(words);
});
