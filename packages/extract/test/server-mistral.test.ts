import { textPdf } from '@pdfx/fixtures';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { expect, onTestFinished, test } from 'vitest';
import { extract } from '../dist/index.mjs';

const SENTENCE = 'The tenant shall keep the premises in good repair.';
const FORCED = { ocr: 'force', ocrEngine: 'mistral' };

async function throughMock(answer, pages) {
  const server = await serveMistral(answer);
  onTestFinished(server.close);
  const pdf = await textPdf(Array(pages).fill(Array(4).fill(SENTENCE)));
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

// It sends one page of made-up text to the service, which bills for it.
test.skipIf(!process.env.MISTRAL_API_KEY)('the real service reads a page', async () => {
  const { pages } = await extract(await textPdf([Array(4).fill(SENTENCE)]), FORCED);
  expect(pages).toMatchObject([{ source: 'mistral', text: expect.stringContaining(SENTENCE) }]);
});
