import { extract, extractChunks } from '@pdfx/extract';
import { PdfxLoader } from '@pdfx/extract/langchain';
import { toChunks } from '@pdfx/extract/results';
import { makePdf, textPdf } from '@pdfx/fixtures';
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
  const joined = chunks.map(({ text, overlap }) => text.slice(overlap)).join(' ');
  expect(beforeTable(joined)).toEqual(beforeTable(result.fullText));
  expect(new Set(wordsOf(joined))).toEqual(new Set(wordsOf(result.fullText)));
  expect(new Set(chunks.map((chunk) => chunk.id)).size).toBe(chunks.length);
});

const DUTY = 'keep every crate dry, sealed and labelled from the day of its collection until the day of its return';
const chunksOf = async (pages, options) => toChunks(await extract(await textPdf(pages), { pii: 'off' }), options);

test('a limb repeats its lead-in within the budget, and a sentence before it is not repeated', async () => {
  const limbs = [...'abcd'].map((letter) => `(${letter}) ${DUTY}, and ${DUTY};`);
  const sentences = [1, 2, 3].map((number) => `2.${number} The Carrier shall ${DUTY}, and ${DUTY}.`);
  const pages = [
    ['1. The Provider shall at its own cost:', ...limbs, '2. The Carrier is a subcontractor.', ...sentences],
  ];
  const chunks = await chunksOf(pages, { maxTokens: 60, countTokens });
  const limb = chunks.find(({ clause }) => clause === '1(c)');
  expect(limb.text.slice(0, limb.overlap + 3)).toBe('1. The Provider shall at its own cost:\n\n(c)');
  expect(chunks[0]).toMatchObject({ clause: '1(a)', overlap: 0 });
  expect(chunks.find(({ clause }) => clause === '2.3').overlap).toBe(0);
  expect(Math.max(...chunks.map(({ text }) => countTokens(text)))).toBeLessThanOrEqual(60);
});

test('small neighbours are one chunk, which cites them all', async () => {
  const long = (number) => `${number}. The Provider shall ${DUTY}, and shall ${DUTY}.`;
  const short = [
    '2. Time is of the essence in all things that the Provider does here.',
    '3. No waiver binds a party unless it is in writing and signed by one of the directors of that party.',
  ];
  const chunks = await chunksOf([[long(1), ...short, long(4), long(5)]]);
  expect(chunks.map(({ citation }) => citation)).toEqual([
    'Clause 1 (p. 1)',
    'Clause 2–3 (p. 1)',
    'Clause 4 (p. 1)',
    'Clause 5 (p. 1)',
  ]);
});

test('no chunk is a heading alone, even before a paragraph that fills the budget', () => {
  const headings = result.structure.headings.map(({ text }) => text);
  for (const maxTokens of [24, 30, 40]) {
    const texts = toChunks(result, { maxTokens, countTokens }).map(({ text }) => text);
    expect(texts.filter((text) => headings.includes(text))).toEqual([]);
  }
});

test.each([
  ['a table of contents is left out', [2, 2, 2], false],
  ['a price list with leaders stays', [120, 450, 900], true],
])('%s', async (_, numbers, isKept) => {
  const entries = ['Crates', 'Vans', 'Drivers'].map((name, at) => `${name} ${'.'.repeat(90)} ${numbers[at]}`);
  const chunks = await chunksOf([entries, [`The Provider shall ${DUTY}.`]]);
  expect(chunks.some(({ text }) => text.includes('Vans'))).toBe(isKept);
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
  expect(documents.map(({ metadata }) => metadata.chunkId)).toEqual(
    (await extractChunks(agreement)).map(({ id }) => id),
  );
});
