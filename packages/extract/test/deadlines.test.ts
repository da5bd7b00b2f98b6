import { PassThrough } from 'node:stream';
import { createExtractor } from '@pdfx/extract';
import { endlessPdf } from '@pdfx/fixtures/endless';
import { afterAll, describe, expect, test } from 'vitest';

const limits = { maxOperators: Number.MAX_SAFE_INTEGER };
const pageTimeout = 3;
const lot = (number) => `The carrier shall bring lot ${number} to the yard and shall unload it with care.`;
const unreadPages = ({ pages }) => pages.filter(({ source }) => source === 'unread').map(({ pageNum }) => pageNum);
const never = () => new Promise(() => {});
const [one, two] = [createExtractor({ jobs: 1 }), createExtractor({ jobs: 2 })];
afterAll(() => Promise.all([one.close(), two.close()]));

function readingOf(text) {
  const style = { font: '', size: 12, bold: false, italic: false, monospace: false, color: 0, opacity: 1, angle: 0 };
  const span = { text, x0: 72, y0: 300, x1: 120, y1: 312, baseline: 310, style, order: 0, confidence: 95 };
  return { spans: [span], rules: [], precision: 'word', confidence: 95 };
}

describe('a page that passes its deadline', () => {
  test('costs that page alone, also when the file has a timeout', async () => {
    const pdf = await endlessPdf([lot(1), undefined, lot(3)]);
    const result = await one.extract(pdf, { limits, pageTimeout, timeout: 600 });
    expect(result.pages.map(({ text }) => text)).toEqual([lot(1), '', lot(3)]);
    expect(result.warnings).toEqual([{ code: 'PAGE_LIMIT', page: 2, message: expect.stringMatching('pageTimeout') }]);
    expect(result.qualityRating).toBe('poor');
  });

  test('is found on whichever thread reads it, and progress never goes back', async () => {
    const texts = Array.from({ length: 60 }, (_, index) => ([4, 40].includes(index) ? undefined : lot(index)));
    const done = [];
    const onProgress = ({ pagesDone }) => done.push(pagesDone);
    const result = await two.extract(await endlessPdf(texts), { limits, pageTimeout, onProgress });
    expect(unreadPages(result)).toEqual([5, 41]);
    expect(result.pages.map(({ pageNum }) => pageNum)).toEqual(texts.map((_, index) => index + 1));
    expect(done).toEqual([...new Set([...done, 60])].sort((a, b) => a - b));
  });

  test('sends no page to OCR a second time', async () => {
    const asked = [];
    const ocrBackend = { name: 'own', recognize: async ({ pageNum }) => asked.push(pageNum) && readingOf('read') };
    const pdf = await endlessPdf([lot(1), undefined, lot(3)]);
    const result = await one.extract(pdf, { limits, pageTimeout, ocr: 'force', ocrBackend });
    expect(result.pages.map(({ source }) => source)).toEqual(['own', 'unread', 'own']);
    expect(asked).toEqual([1, 3]);
  });

  test.each([true, false])('in OCR keeps its text layer, and cancels the backend (isolate %s)', async (isolate) => {
    const signals = [];
    const recognize = async ({ pageNum }, { signal }) =>
      pageNum === 1 ? signals.push(signal) && never() : readingOf('read');
    const options = { pageTimeout, ocr: 'force', ocrBackend: { name: 'own', recognize } };
    const extractor = isolate ? one : createExtractor({ isolate });
    const result = await extractor.extract(await endlessPdf([lot(1), lot(2)]), options);
    expect(result.pages.map(({ text }) => text)).toEqual([lot(1), 'read']);
    expect(result.warnings).toMatchObject([{ code: 'PAGE_LIMIT', page: 1 }]);
    expect(signals).toMatchObject([{ aborted: true }]);
  });
});

test.each([
  ['fails', () => Promise.reject(new Error('down')), 'OCR_FAILED'],
  ['passes its deadline', never, 'PAGE_LIMIT'],
])('a page whose OCR %s is not kept, so that the next job reads it', async (_, fail, code) => {
  const asked = [];
  const recognize = async ({ pageNum }) => (asked.push(pageNum) === 1 ? fail() : readingOf('read'));
  const options = { pageTimeout, ocr: 'force', ocrBackend: { name: 'own', recognize }, keptPages: new Map() };
  const pdf = await endlessPdf([lot(1), lot(2)]);
  expect((await one.extract(pdf, options)).warnings).toMatchObject([{ code, page: 1 }]);
  expect(await one.extract(pdf, options)).toMatchObject({ pages: [{ text: 'read' }, { text: 'read' }], warnings: [] });
  expect(asked).toEqual([1, 2, 1]);
});

describe('a source that stalls gives up its place', async () => {
  const pdf = await endlessPdf([lot(1)]);

  test.each([
    ['TIMEOUT', () => ({ timeout: 0.05 })],
    ['ABORTED', () => ({ signal: AbortSignal.timeout(50) })],
  ])('with %s', async (code, options) => {
    const stream = new PassThrough();
    const cancelled = [];
    const web = new ReadableStream({ pull: never, cancel: () => void cancelled.push('web') });
    const iterable = { [Symbol.asyncIterator]: () => ({ next: never }) };
    const stalled = [stream, web, iterable].map((source) => one.extract(source, options()).catch((error) => error));
    expect(await Promise.all(stalled)).toMatchObject([{ code }, { code }, { code }]);
    expect((await one.extract(pdf)).fullText).toBe(lot(1));
    expect([stream.destroyed, cancelled]).toEqual([true, ['web']]);
  });
});
