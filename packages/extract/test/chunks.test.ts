import { extract, extractChunks } from '@pdfx/extract';
import { PdfxLoader } from '@pdfx/extract/langchain';
import { toChunks } from '@pdfx/extract/results';
import { makePdf } from '@pdfx/fixtures';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { expect, test } from 'vitest';

const agreement = await servicesAgreement();
const result = await extract(agreement, { pii: 'off' });
const wordsOf = (text) => text.match(/[\p{L}\d]+/gu) ?? [];
const countTokens = (text) => text.split(/\s+/).length;

test('a chunk is a whole clause where that fits, with its citation, trail and terms', () => {
  expect(toChunks(result).find((chunk) => chunk.clause === '5')).toMatchObject({
    text: expect.stringMatching(/^5\. Termination\n\n5\.1 .*\n\n5\.2 .*afterwards\.$/),
    citation: 'Clause 5 (p. 2)',
    headings: ['SCANNING SERVICES AGREEMENT', '5. Termination'],
    pages: [2],
    language: 'en',
    terms: ['Agreement', 'Provider'],
  });
});

test('a clause that is too long is cut between its sub-clauses, and its heading stays with the first', () => {
  const chunks = toChunks(result, { maxTokens: 70, countTokens }).filter((chunk) => chunk.clause?.startsWith('2'));
  expect(chunks.map((chunk) => chunk.citation)).toEqual([
    'Clause 2.1 (p. 1)',
    'Clause 2.2 (p. 1)',
    'Clause 2.3 (p. 1)',
  ]);
  expect(chunks[0].text).toMatch(/^2\. Services\n\n2\.1 /);
});

test.each([5, 16, 40, 512])('with a budget of %i, chunks keep to it and hold all the text in order', (maxTokens) => {
  const chunks = toChunks(result, { maxTokens, countTokens });
  const beforeTable = (text) => wordsOf(text.slice(0, text.indexOf('Item')));
  expect(Math.max(...chunks.map((chunk) => countTokens(chunk.text)))).toBeLessThanOrEqual(maxTokens);
  const joined = chunks.map((chunk) => chunk.text).join(' ');
  expect(beforeTable(joined)).toEqual(beforeTable(result.fullText));
  expect(new Set(wordsOf(joined))).toEqual(new Set(wordsOf(result.fullText)));
  expect(new Set(chunks.map((chunk) => chunk.id)).size).toBe(chunks.length);
});

test('a long table is cut by rows, each piece under the header', async () => {
  const rows = Array.from({ length: 24 }, (_, index) => [`Crate ${index}`, `${100 + index}`]);
  const pdf = await makePdf((doc) => doc.table({ data: [['Item', 'Sheets'], ...rows] }));
  const pieces = (await extractChunks(pdf, { maxTokens: 60 })).map((chunk) => chunk.text.split('\n'));
  expect(pieces.length).toBeGreaterThan(2);
  for (const [header] of pieces) expect(header).toBe('| Item | Sheets |');
  expect(pieces.flatMap((lines) => lines.slice(2))).toEqual(rows.map((row) => `| ${row.join(' | ')} |`));
});

test('the LangChain loader gives redacted chunks with stable ids', async () => {
  const documents = await new PdfxLoader(new Blob([agreement])).load();
  const incidents = documents.find((document) => document.metadata.clause === '4');
  expect(incidents.pageContent).toMatch(/by email to \[EMAIL_1_\w+\]/);
  expect(JSON.stringify(documents)).not.toMatch(/larkmoor\.example|Thackeray/);
  expect(documents.map(({ id }) => id)).toEqual((await extractChunks(agreement)).map(({ id }) => id));
});
