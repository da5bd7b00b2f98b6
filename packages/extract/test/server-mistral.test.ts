import { makePdf, textPdf } from '@pdfx/fixtures';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { expect, onTestFinished, test } from 'vitest';
import { extract } from '../dist/index.mjs';

const SENTENCE = 'The tenant shall keep the premises in good repair.';
const FORCED = { ocr: 'force', ocrEngine: 'mistral' };

async function throughMock(answer, pages, given?) {
  const server = await serveMistral(answer);
  onTestFinished(server.close);
  const pdf = given ?? (await textPdf(Array(pages).fill(Array(4).fill(SENTENCE))));
  return extract(pdf, { ...FORCED, mistral: { apiKey: 'key', baseUrl: server.url } });
}

test("Mistral's Markdown becomes clauses and tables", async () => {
  const markdown = `## 1. Rent\n\n1.1 The tenant pays:\n- (a) the rent;\n- (b) the charges.\n\n## 2. Rates\n\n| Year | Rent |\n|---|---|\n| 2026 | 900 |`;
  const { structure, pages, qualityRating } = await throughMock(() => mistralPages(markdown), 1);
  expect(structure.clauses[0].children[0].children.map(({ path }) => path)).toEqual(['1.1(a)', '1.1(b)']);
  expect(structure.tables).toMatchObject([{ headers: ['Year', 'Rent'], rows: [['2026', '900']] }]);
  expect([pages[0].source, qualityRating]).toEqual(['mistral', 'good']);
});

test('several pages are sent at a time', async () => {
  const waiting = [];
  const answerInThrees = () =>
    new Promise((resolve) => waiting.push(resolve) === 3 && waiting.map((answer) => answer(mistralPages(SENTENCE))));
  expect((await throughMock(answerInThrees, 3)).pages.map(({ source }) => source)).toEqual(Array(3).fill('mistral'));
});

test('when Mistral fails, Tesseract reads the page', async () => {
  const { pages, warnings } = await throughMock(() => ({ status: 401, body: {} }), 1);
  expect(pages).toMatchObject([{ source: 'tesseract', text: expect.stringContaining(SENTENCE) }]);
  expect(warnings).toMatchObject([{ code: 'OCR_FAILED', message: expect.stringContaining('Invalid Mistral API key') }]);
});

const LINK = '![img-0.jpeg](img-0.jpeg)';
const picture = (top, bottom) => ({
  id: 'img-0.jpeg',
  top_left_x: 150,
  top_left_y: top,
  bottom_right_x: 1500,
  bottom_right_y: bottom,
});
const form = await makePdf((pdf) => pdf.text(SENTENCE, 72, 100).text('Nine hundred and fifty', 72, 300));

test('what Mistral takes for a picture is read by Tesseract, in its place', async () => {
  const answer = mistralPages({ markdown: `The rent is ${LINK} euros.`, images: [picture(800, 900)] });
  const { pages, warnings } = await throughMock(() => answer, 1, form);
  expect(pages).toMatchObject([{ source: 'mistral', text: 'The rent is Nine hundred and fifty euros.' }]);
  expect(warnings).toMatchObject([{ code: 'OCR_FAILED', page: 1 }]);
});

test('a picture in which Tesseract finds no text gets a warning', async () => {
  const answer = mistralPages({ markdown: `${SENTENCE}\n\n${LINK}`, images: [picture(1500, 1700)] });
  const { fullText, warnings } = await throughMock(() => answer, 1, form);
  expect([fullText, warnings]).toMatchObject([SENTENCE, [{ code: 'PICTURE_UNREAD', page: 1 }]]);
});

test.each([
  ['nothing', ''],
  ['only a picture', { markdown: LINK, images: [picture(0, 2200)] }],
  ['a picture with no place', `Rent ${LINK}`],
])('a page for which Mistral gives %s is read by Tesseract', async (_, page) => {
  const { pages, warnings } = await throughMock(() => mistralPages(page), 1, form);
  expect(pages).toMatchObject([{ source: 'tesseract', text: expect.stringContaining(SENTENCE) }]);
  expect(warnings).toMatchObject([{ code: 'OCR_FAILED', page: 1 }]);
});

test('a blank page gets no warning', async () => {
  expect((await throughMock(() => mistralPages(''), 1, await makePdf(() => {}))).warnings).toEqual([]);
});

// It sends one page of made-up text to the service, which bills for it.
test.skipIf(!process.env.MISTRAL_API_KEY)('the real service reads a page', async () => {
  const { pages } = await extract(await textPdf([Array(4).fill(SENTENCE)]), FORCED);
  expect(pages).toMatchObject([{ source: 'mistral', text: expect.stringContaining(SENTENCE) }]);
});
