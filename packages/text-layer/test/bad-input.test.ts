import { deflateSync } from 'node:zlib';
import { textPdf } from '@pdfx/fixtures';
import { emptyOwnerPdf } from '@pdfx/fixtures/empty-owner';
import { deflated, fileOf, rawPdf, show, stream } from '@pdfx/fixtures/raw';
import { describe, expect, test } from 'vitest';
import { codesOf, open, readInfo, readPage, readWords, using, wordsOf } from './read.ts';

const latin1 = (text) => Buffer.from(text, 'latin1');
const edited = (bytes, edit) => latin1(edit(Buffer.from(bytes).toString('latin1')));
const LEASE = rawPdf(show('lease'));

test.each([
  ['<!DOCTYPE html><html><body>Sign in', /an HTML page/],
  ['PK\x03\x04....[Content_Types].xml....word/document.xml', /a Word document/],
  ['\xd0\xcf\x11\xe0\xa1\xb1', /older Word/],
  ['Dear Sir', /not a PDF\.$/],
])('says what %j is', async (text, message) => {
  await expect(open(latin1(text))).rejects.toMatchObject({ code: 'NOT_PDF', message: expect.stringMatching(message) });
});

test('refuses a form that is only XFA, and reads one that has pages too', async () => {
  const xfa = (text, more = '') => rawPdf(show(text), { catalog: `/AcroForm <</XFA []>> ${more}` });
  await expect(open(xfa('Please wait', '/NeedsRendering true'))).rejects.toMatchObject({ code: 'XFA_ONLY' });
  await expect(open(xfa('Get Adobe Reader'))).rejects.toMatchObject({ code: 'XFA_ONLY' });
  expect(await readWords(xfa('Claim'))).toEqual(['Claim']);
});

describe.each(['1.3', '1.6', '1.7ext3'])('encryption of PDF %s', (pdfVersion) => {
  test('needs the password', async () => {
    const pdf = await textPdf([['sealed']], { userPassword: 'sesame', pdfVersion });
    await expect(open(pdf)).rejects.toMatchObject({ code: 'PASSWORD_REQUIRED' });
    await expect(open(pdf, { password: 'barley' })).rejects.toMatchObject({ code: 'PASSWORD_INCORRECT' });
    expect(await readWords(pdf, { password: 'sesame' })).toEqual(['sealed']);
  });

  test('opens and is drawn with an empty owner password', async () => {
    const pdf = await emptyOwnerPdf('open', pdfVersion);
    expect(await readWords(pdf)).toEqual(['open']);
    expect((await (await open(pdf)).renderPage(1, 72)).data.some((grey) => grey < 128)).toBe(true);
  });

  test('opens with an empty user password, whatever is given', async () => {
    const pdf = await textPdf([['open']], { ownerPassword: 'sesame', pdfVersion });
    expect((await readInfo(pdf)).metadata.encrypted).toBe(true);
    expect(await readWords(pdf, { password: 'for another file' })).toEqual(['open']);
  });
});

test('says when a file is locked with a certificate', async () => {
  await expect(open(rawPdf('', { trailer: '/Encrypt <</Filter /Adobe.PubSec /V 4>>' }))).rejects.toThrow(/certificate/);
});

describe('damage', () => {
  const PAGE = '<</Type /Page /Contents 4 0 R /Resources <</Font <</C <</Subtype /Type1 /BaseFont /Courier>>>>>>>>';
  const packed = fileOf({ 4: stream('', show('lease')), 9: deflated('/Type /ObjStm /N 1 /First 4', `3 0 ${PAGE}`) });

  test.each([
    ['a lost cross-reference', edited(LEASE, (text) => text.slice(0, text.indexOf('xref')))],
    ['wrong offsets', edited(LEASE, (text) => text.replace('1 0 obj', '% a comment that shifts all\n1 0 obj'))],
    ['a lost catalog', edited(LEASE, (text) => text.replace('1 0 obj', '       '))],
    ['a lost page tree', edited(LEASE, (text) => text.replace('2 0 obj', '       '))],
    ['a page in an object stream that nothing lists', edited(packed, (text) => text.slice(0, text.indexOf('xref')))],
    [
      'a revision that is cut short',
      edited(rawPdf(show('draft')), (text) => `${text}4 0 obj\n${latin1(stream('', show('lease')))}\nendobj\nxr`),
    ],
  ])('%s gives the page and a warning', async (_, bytes) => {
    expect(await readWords(bytes)).toEqual(['lease']);
    expect(codesOf(await readInfo(bytes))).toEqual(['DAMAGED_FILE']);
  });

  test.each([
    ['bytes before the header', edited(LEASE, (text) => `HTTP/1.1 200 OK\r\n\r\n${text}`)],
    ['padding after the end', edited(LEASE, (text) => text + '\0'.repeat(5000))],
    [
      'a page tree that holds itself and miscounts',
      rawPdf(show('lease'), { objects: { 2: '<</Type /Pages /Kids [2 0 R 3 0 R] /Count 900>>' } }),
    ],
    [
      'a wrong offset for the content alone',
      edited(LEASE, (text) => text.replace(/\n4 1\n\d{10}/, '\n4 1\n0000000012')),
    ],
  ])('%s loses nothing', async (_, bytes) => {
    expect(await using(bytes, async (file) => [file.pageCount, wordsOf(await file.readPage(1))])).toEqual([
      1,
      ['lease'],
    ]);
  });

  test('a lost page keeps its number, and is reported', async () => {
    const file = await open(
      rawPdf(show('lease'), { objects: { 2: '<</Type /Pages /Kids [40 0 R 3 0 R] /Count 2>>' } }),
    );
    await expect(file.readPage(1)).rejects.toMatchObject({ code: 'DAMAGED_PDF' });
    expect(wordsOf(await file.readPage(2))).toEqual(['lease']);
  });

  test('a file with no page is refused', async () => {
    await expect(open(LEASE.subarray(0, 60))).rejects.toMatchObject({ code: 'DAMAGED_PDF' });
  });

  const long = deflateSync(
    Array.from({ length: 400 }, (_, line) => show(`line${line * 7919}`, 72, 780 - 1.9 * line)).join(''),
  );

  test.each([
    ['is missing', 'null'],
    ['does not inflate', stream('/Filter /FlateDecode', 'this is not deflated')],
    ['is in an unknown filter', stream('/Filter /Rot13Decode', 'OG /P 10 Gs RG')],
    ['is a form that is missing', stream('', '/Lost Do')],
  ])('a page whose content %s is not silently empty', async (_, content) => {
    await expect(readPage(rawPdf('', { objects: { 4: content } }))).rejects.toMatchObject({ code: 'DAMAGED_PDF' });
  });

  test('content that breaks off gives its start and a warning', async () => {
    const page = await readPage(
      rawPdf('', { objects: { 4: stream('/Filter /FlateDecode', long.subarray(0, long.length >> 1)) } }),
    );
    expect(wordsOf(page)[0]).toBe('line0');
    expect(codesOf(page)).toContain('DAMAGED_FILE');
  });

  test("a font's lost map is reported", async () => {
    const pdf = rawPdf(show('lease'), { objects: { 5: '<</Subtype /Type1 /BaseFont /Courier /ToUnicode 40 0 R>>' } });
    expect(codesOf(await readPage(pdf))).toEqual(['DAMAGED_FILE']);
  });

  test('a lost font is reported, and a blank page is not', async () => {
    expect(await readPage(rawPdf(show('lease'), { objects: { 5: 'null' } }))).toMatchObject({
      spans: [{ text: 'lease' }],
      warnings: [{ code: 'DAMAGED_FILE' }],
    });
    expect(await readPage(rawPdf('', { objects: { 4: deflated('', '') } }))).toMatchObject({ spans: [], warnings: [] });
  });
});

test('reads a view on shared memory, leaves it as it is, and gives a page alike in any order', async () => {
  const pdf = await textPdf([['first'], ['second']]);
  const view = new Uint8Array(new SharedArrayBuffer(pdf.length + 20), 7, pdf.length);
  view.set(pdf);
  const alone = await using(view, (file) => file.readPage(2));
  const afterFirst = await using(view, (file) => file.readPage(1).then(() => file.readPage(2)));
  expect(wordsOf(alone)).toEqual(['second']);
  expect(afterFirst).toEqual(alone);
  expect(Buffer.compare(view, pdf)).toBe(0);
});

test('a linearised file that has lost its page tree starts with its first page', async () => {
  const page = (content) =>
    `<</Type /Page /MediaBox [0 0 612 792] /Contents ${content} 0 R /Resources <</Font <</C 5 0 R>>>>>>`;
  const bytes = fileOf({
    1: page(2),
    2: stream('', show('second')),
    3: '<</Linearized 1 /O 6>>',
    4: stream('', show('first')),
    5: '<</Type /Font /Subtype /Type1 /BaseFont /Courier>>',
    6: page(4),
  });
  expect(await readWords(bytes)).toEqual(['first']);
});
