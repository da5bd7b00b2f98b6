import { brotliCompressSync, deflateSync } from 'node:zlib';
import { deflated, fileOf, form, rawPdf, show, stream } from '@pdfx/fixtures/raw';
import { expect, test } from 'vitest';
import { open, readPage, readWords, using } from './read.ts';

const limits = { maxInflatedBytes: 100_000, maxOperators: 20_000, maxPixels: 1_000_000 };
const BLANKS = Buffer.alloc(200_000, ' ');
const past = (limit) => ({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining(limit) });
const withContent = (content) => rawPdf('', { objects: { 4: content } });
const withXObject = (object, content = '/X Do') =>
  rawPdf(content, { resources: '/XObject <</X 10 0 R>>', objects: { 10: object } });

/** Each form but the last has this content, in which `/X` is the next. */
const nested = (depth, content) =>
  Object.fromEntries(
    Array.from({ length: depth }, (_, level) => [
      10 + level,
      form(level < depth - 1 ? content : '', `/Resources <</XObject <</X ${11 + level} 0 R>>>>`),
    ]),
  );

test.each([
  ['a deflate bomb', 'maxInflatedBytes', withContent(deflated('', BLANKS))],
  [
    'a bomb in a bomb',
    'maxInflatedBytes',
    withContent(stream('/Filter [/FlateDecode /FlateDecode]', deflateSync(deflateSync(BLANKS)))),
  ],
  ['a Brotli bomb', 'maxInflatedBytes', withContent(stream('/Filter /BrotliDecode', brotliCompressSync(BLANKS)))],
  ['a run-length bomb', 'maxInflatedBytes', withContent(stream('/Filter /RunLengthDecode', '\x81 '.repeat(2000)))],
  [
    'a predictor with huge rows',
    'maxInflatedBytes',
    withContent(deflated('/DecodeParms <</Predictor 12 /Columns 9000000>>', '\0 ')),
  ],
  [
    'one stream listed many times',
    'maxInflatedBytes',
    rawPdf('', { objects: { 4: `[${'10 0 R '.repeat(300)}]`, 10: stream('', ' '.repeat(1000)) } }),
  ],
  [
    'a bomb in a font',
    'maxInflatedBytes',
    rawPdf(show('a'), { objects: { 5: '<</Subtype /Type1 /ToUnicode 10 0 R>>', 10: deflated('', BLANKS) } }),
  ],
  ['a flood of operators', 'maxOperators', rawPdf('q '.repeat(30_000))],
  ['a flood of glyphs', 'maxOperators', rawPdf(show('a'.repeat(30_000)))],
  [
    'forms that multiply',
    'maxOperators',
    rawPdf('/X Do', { resources: '/XObject <</X 10 0 R>>', objects: nested(9, '/X Do '.repeat(10)) }),
  ],
  [
    'forms within forms',
    'maxNesting',
    rawPdf('/X Do', { resources: '/XObject <</X 10 0 R>>', objects: nested(100, '/X Do') }),
  ],
])('%s names %s, and the next file is read', async (_, limit, bytes) => {
  await expect(readPage(bytes, { limits })).rejects.toMatchObject(past(limit));
  expect(await readWords(rawPdf(show('next')), { limits })).toEqual(['next']);
});

test.each([
  [
    'a bomb in an inline image',
    'maxInflatedBytes',
    rawPdf(`BI /W 9 /H 9 /BPC 8 /CS /G /F /Fl ID ${deflateSync(BLANKS).toString('latin1')} EI`),
  ],
  [
    'a flood in a pattern',
    'maxOperators',
    rawPdf('', {
      resources: '/Pattern <</P 10 0 R>>',
      objects: { 10: stream('/PatternType 1', 'n '.repeat(21_000)) },
    }),
  ],
])('%s is not rendered', async (_, limit, bytes) => {
  await expect(using(bytes, (file) => file.renderPage(1, 72), { limits })).rejects.toMatchObject(past(limit));
});

const looping = (next) =>
  form(
    `${show(`form${next}`, 72, 500 + next * 20)} /X Do`,
    `/Resources <</Font <</C 5 0 R>> /XObject <</X ${next} 0 R>>>>`,
  );

test.each([
  ['a form that draws itself', '/X Do', '', { 10: looping(10) }, ['form10']],
  ['two forms that draw each other', '/X Do', '', { 10: looping(11), 11: looping(10) }, ['form11', 'form10']],
  [
    'a stamp that draws itself',
    '',
    '/Annots [<</Subtype /Stamp /Rect [0 0 612 792] /AP <</N 10 0 R>>>>]',
    { 10: looping(10) },
    ['form10'],
  ],
])('%s is drawn once, and costs nothing of the page', async (_, content, page, objects, words) => {
  const pdf = rawPdf(show('body', 72, 100) + content, { resources: '/XObject <</X 10 0 R>>', page, objects });
  expect(await readWords(pdf)).toEqual(['body', ...words]);
  expect(await using(pdf, (file) => file.renderPage(1, 36))).toMatchObject({ width: 306 });
});

test('20,000 underlined words are within the default limits', async () => {
  const word = (x, y) => `${show('ab', x, y, '/C 3 Tf')} ${x} ${y - 0.5} 3.6 0.1 re f `;
  const { spans } = await readPage(
    rawPdf(Array.from({ length: 20_000 }, (_, i) => word((i % 100) * 6, 5 + Math.floor(i / 100) * 3.9)).join('')),
  );
  expect(spans.filter(({ underlined }) => underlined)).toHaveLength(20_000);
});

test('a bomb among the objects refuses the file', async () => {
  const pdf = fileOf({ 9: deflated('/Type /ObjStm /N 1 /First 4', `3 0 [${'<<>>'.repeat(5000)}]`) });
  await expect(open(pdf, { limits })).rejects.toMatchObject(past('maxInflatedBytes'));
});

const GREY = '/Subtype /Image /BitsPerComponent 8 /ColorSpace /DeviceGray';
const JPEG_OF_60000_SQUARE = '\xff\xd8\xff\xc0\x00\x0b\x08\xea\x60\xea\x60\x01\x01\x11\x00';

test.each([
  ['a huge image', 'maxPixels', stream(`${GREY} /Width 50000 /Height 50000`, 'ab')],
  [
    'a JPEG that is larger than it says',
    'maxPixels',
    stream(`${GREY} /Width 9 /Height 9 /Filter /DCTDecode`, JPEG_OF_60000_SQUARE),
  ],
  ['a bomb in an image', 'maxInflatedBytes', deflated(`${GREY} /Width 9 /Height 9`, BLANKS)],
])('%s is neither rendered nor decoded', async (_, limit, image) => {
  const pdf = withXObject(image, `${show('a', 72, 700, '3 Tr')} 612 0 0 792 0 0 cm /X Do`);
  await expect(using(pdf, (file) => file.renderPage(1, 72), { limits })).rejects.toMatchObject(past(limit));
  await expect(readPage(pdf, { limits })).rejects.toMatchObject(past(limit));
});
