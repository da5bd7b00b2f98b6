import { createReadStream, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { convert, createExtractor, extract } from '@pdfx/extract';
import { makePdf, textPdf } from '@pdfx/fixtures';
import { endlessPdf } from '@pdfx/fixtures/endless';
import { describe, expect, test, vi } from 'vitest';

const url = new URL('../../../docs/examples/services-agreement.pdf', import.meta.url);
const path = fileURLToPath(url);
const bytes = readFileSync(path);
const code = (work) =>
  work.then(
    () => 'none',
    (error) => error.code,
  );
const longPdf = await textPdf(
  Array.from({ length: 300 }, (_, index) => [
    `${index + 1}. Delivery`,
    `The carrier shall bring lot ${index * 7} to the yard and shall unload it with care.`,
  ]),
);

test('a contract gives page-anchored text and structure, as plain data', async () => {
  const result = await extract(path);
  expect(result.metadata).toMatchObject({
    title: 'Scanning Services Agreement',
    pages: 3,
    language: 'en',
    textLayerPresent: true,
  });
  expect(result.pages[1].text).toContain('Either party may end this Agreement');
  expect(result.structure.clauses[4].children[0]).toMatchObject({ path: '5.1', heading: 'Notice', page: 2 });
  expect(result.structure.tables[0]).toMatchObject({ page: 3, headers: ['Item', 'Unit', 'Rate (GBP)'] });
  expect(result.fullText).not.toContain('Page 2 of 3');
  expect(result).toMatchObject({ extractionMode: 'text-layer', qualityRating: 'excellent' });
  expect(JSON.parse((await convert(path, { format: 'json' })).files[0].content)).toEqual(result);
});

test('every kind of source gives the same result, and bytes are left as they were', async () => {
  const padded = Buffer.concat([Buffer.alloc(9), bytes]);
  const sources = [
    url,
    bytes,
    padded.subarray(9),
    new Uint8Array(bytes).buffer,
    new Blob([bytes]),
    createReadStream(path),
  ];
  const expected = await extract(path, { isolate: false });
  for (const source of sources) expect(await extract(source)).toEqual(expected);
  expect(bytes).toEqual(readFileSync(path));
});

test('the result is the same for any number of threads', async () => {
  const [one, three] = [await extract(longPdf, { jobs: 1 }), await extract(longPdf, { jobs: 3 })];
  expect(three).toEqual(one);
  expect(one.pages.map((page) => page.pageNum)).toEqual(Array.from({ length: 300 }, (_, index) => index + 1));
});

test('a large output arrives whole', async () => {
  const line = 'It is up to us to do as we say, and to pay on the day. '.repeat(70);
  const pdf = await textPdf(Array(160).fill([line]));
  const { files } = await convert(pdf, { format: 'json', pii: 'off', jobs: 3 });
  expect(files[0].bytes.length).toBeGreaterThan(4_000_000);
  expect(files[0].content === `${JSON.stringify(await extract(pdf, { pii: 'off', jobs: 1 }))}\n`).toBe(true);
});

test('progress rises to the pages that were asked for', async () => {
  const events = [];
  const result = await extract(longPdf, { pages: '11-110,200', onProgress: (event) => events.push(event) });
  const done = events.map((event) => event.pagesDone);
  expect(done).toEqual([...new Set(done)].sort((a, b) => a - b));
  expect(events.at(-1)).toEqual({ pagesDone: 101, pagesTotal: 101 });
  expect(result.pages.at(-1).pageNum).toBe(200);
});

describe.each([true, false])('with isolate %s', (isolate) => {
  test.each([
    ['EMPTY_FILE', new Uint8Array(), {}],
    ['NOT_PDF', Buffer.from('<!doctype html><title>Sign in</title>'), {}],
    ['FILE_NOT_FOUND', `${path}.missing`, {}],
    ['TOO_LARGE', path, { maxBytes: 100 }],
    ['TOO_MANY_PAGES', path, { maxPages: 2 }],
    ['INVALID_OPTIONS', path, { ocr: 'maybe' }],
    ['INVALID_OPTIONS', path, { pagse: '1' }],
    ['INVALID_OPTIONS', path, { language: 'fr' }],
    ['INVALID_OPTIONS', 42, {}],
    ['ABORTED', path, { signal: AbortSignal.abort() }],
  ])('%s', async (expected, source, options) => {
    expect(await code(extract(source, { ...options, isolate }))).toBe(expected);
  });

  test("the caller's own OCR backend reads the pages that need it", async () => {
    const style = { font: '', size: 12, bold: false, italic: false, monospace: false, color: 0, opacity: 1, angle: 0 };
    const ocrBackend = {
      name: 'ink-counter',
      async recognize(page) {
        const { data } = await page.render(36);
        const text = data.some((grey) => grey < 128) ? 'inked' : 'blank';
        const span = { text, x0: 72, y0: 300, x1: 120, y1: 312, baseline: 310, style, order: 0, confidence: 85 };
        return { spans: [span], rules: [], precision: 'word', confidence: 85 };
      },
    };
    const result = await extract(path, { ocr: 'force', pages: '2', ocrBackend, isolate });
    expect(result.pages[0]).toMatchObject({ source: 'ink-counter', text: 'inked' });
    expect(result.qualityRating).toBe('good');
  });

  test("the caller's own detector adds to redaction, and its failure fails the extraction", async () => {
    const vans = (text) =>
      [...text.matchAll(/\bvan\b/g)].map(({ index }) => ({ kind: 'VEHICLE', start: index, end: index + 3 }));
    const onMap = vi.fn();
    const result = await extract(path, { detectors: [vans], onMap, isolate });
    expect(result.fullText).toContain('before the [VEHICLE_1] leaves');
    expect(onMap.mock.lastCall[0].values['[VEHICLE_1]']).toBe('van');
    const broken = () => Promise.reject(new Error('no model'));
    expect(await code(extract(path, { pii: 'redact', detectors: [broken], isolate }))).toBe('REDACTION_FAILED');
  });
});

test('naming a term to redact is enough to have it redacted', async () => {
  expect((await extract(path, { redactTerms: ['Tidewell'] })).fullText).not.toContain('Tidewell');
});

test('a password opens an encrypted file, and no error repeats it', async () => {
  const locked = await makePdf((pdf) => pdf.text('The deposit is returned in May.'), { userPassword: 'sesame' });
  expect((await extract(locked, { password: 'sesame' })).fullText).toBe('The deposit is returned in May.');
  expect(await code(extract(locked))).toBe('PASSWORD_REQUIRED');
  await expect(extract(locked, { password: 'barley' })).rejects.toMatchObject({
    code: 'PASSWORD_INCORRECT',
    message: expect.not.stringContaining('barley'),
  });
});

describe('a page that never ends', async () => {
  const endless = await endlessPdf();
  const limits = { maxOperators: Number.MAX_SAFE_INTEGER };

  test('is unread, with a warning, under the default limits', async () => {
    expect(await extract(endless)).toMatchObject({
      pages: [{ source: 'unread' }],
      warnings: [{ code: 'PAGE_LIMIT', page: 1 }],
      qualityRating: 'poor',
    });
  });

  test('is stopped by the deadline or the signal, and the files behind it are read', async () => {
    const extractor = createExtractor({ jobs: 1 });
    const outcomes = await Promise.all([
      code(extractor.extract(endless, { limits, timeout: 0.5 })),
      code(extractor.extract(endless, { limits, signal: AbortSignal.timeout(1500) })),
      code(extractor.extract(path)),
    ]);
    await extractor.close();
    expect(outcomes).toEqual(['TIMEOUT', 'ABORTED', 'none']);
  });
});

test.each([
  ['language', 'en', ['json', 'csv', 'html'], 'chunks'],
  ['redline', true, ['json', 'csv', 'html', 'chunks'], 'text'],
  ['emphasis', true, ['json', 'csv', 'html', 'chunks', 'text'], 'markdown'],
])('%s is refused by the formats that cannot follow it', async (name, value, refusing, following) => {
  for (const format of refusing) {
    const refusal = { code: 'INVALID_OPTIONS', message: expect.stringMatching(`^${name} .* ${format},`) };
    await expect(convert(bytes, { format, [name]: value })).rejects.toMatchObject(refusal);
  }
  expect(await code(convert(bytes, { format: following, [name]: value }))).toBe('none');
});
