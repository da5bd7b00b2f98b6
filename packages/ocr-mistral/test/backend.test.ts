import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { inflateSync } from 'node:zlib';
import { checkOcrBackend } from '@pdfx/core/testing';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { serveProxy } from '@pdfx/fixtures/proxy';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createMistralOcr } from '../src/index.ts';

const KEY = 'key-0123456789';
const image = { data: Uint8Array.of(0, 128, 255, 255, 64, 0), width: 3, height: 2, dpi: 200 };
const page = { pageNum: 7, width: 612, height: 792, render: async () => image };

async function setUp(answer, options = {}) {
  const server = await serveMistral(answer);
  onTestFinished(server.close);
  const backend = createMistralOcr({ apiKey: KEY, baseUrl: server.url, ...options });
  return { calls: server.calls, read: (signal?) => backend.recognize(page, { languages: [], signal }) };
}

const refusal = (status, body = {}, wait = '0') => ({ status, body, headers: { 'retry-after': wait } });
const CORNERS = { top_left_x: 200, top_left_y: 200, bottom_right_x: 1500, bottom_right_y: 300 };
const never = () => new Promise(() => {});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('sends an image of the page, and prints nothing under MISTRAL_DEBUG', async () => {
  vi.stubEnv('MISTRAL_DEBUG', '1');
  const log = vi.spyOn(console, 'log');
  const { calls, read } = await setUp(() => mistralPages('Hello'), { model: 'ocr-x' });
  expect((await read()).spans[0].text).toBe('Hello');
  expect(calls).toMatchObject([{ path: '/v1/ocr', authorization: `Bearer ${KEY}`, body: { model: 'ocr-x' } }]);
  const png = Buffer.from(calls[0].body.document.image_url.replace('data:image/png;base64,', ''), 'base64');
  expect([...inflateSync(png.subarray(png.indexOf('IDAT') + 4))]).toEqual([0, 0, 128, 255, 0, 255, 64, 0]);
  expect(log).not.toHaveBeenCalled();
});

test('maps blocks, tables and confidence to points and percentages', async () => {
  const block = (type, content, y, more = {}) => ({
    ...{ type, content, top_left_x: 200, top_left_y: y, bottom_right_x: 1500, bottom_right_y: y + 100 },
    ...more,
  });
  const { read } = await setUp(() =>
    mistralPages({
      confidence_scores: { average_page_confidence_score: 0.97, minimum_page_confidence_score: 0.5 },
      tables: [{ id: 't.html', format: 'html', content: '<table><tr><td>Fee</td></tr></table>' }],
      blocks: [
        block('header', 'Draft', 0),
        block('title', 'Lease', 200, { confidence_scores: { average_content_confidence_score: 0.6 } }),
        block('table', '[t.html](t.html)', 400, { table_id: 't.html' }),
      ],
    }),
  );
  expect(await read()).toMatchObject({
    precision: 'block',
    confidence: 97,
    spans: [
      { text: 'Draft', tag: { role: 'Header' } },
      { text: 'Lease', tag: { role: 'H' }, confidence: 60, x0: 72, y0: 72, x1: 540, y1: 108 },
      { text: 'Fee', tag: { role: 'TD', cell: { table: 0, row: 0, column: 0 } }, confidence: 97 },
    ],
  });
});

test('reads the Markdown, with its tables, when a block is of an unknown type', async () => {
  const tables = [{ id: 't.html', format: 'html', content: '<table><tr><td>Fee</td></tr></table>' }];
  const { read } = await setUp(() =>
    mistralPages({ markdown: 'Sealed\n[t.html](t.html)', tables, blocks: [{ type: 'seal', content: 'Sealed' }] }),
  );
  expect(await read()).toMatchObject({
    precision: 'page',
    spans: [{ text: 'Sealed', x1: 612, y1: 792 }, { text: 'Fee' }],
  });
});

test("keeps the backends' contract", async () => {
  const server = await serveMistral(({ body }) => {
    const png = Buffer.from(body.document.image_url.split(',')[1], 'base64');
    const pixels = inflateSync(png.subarray(png.indexOf('IDAT') + 4));
    // Each row starts with a zero, which is no pixel.
    const hasInk = pixels.filter((shade) => shade === 0).length > png.readUInt32BE(20);
    return mistralPages(hasInk ? 'The tenant pays 450 euros on the first day of each month' : '');
  });
  onTestFinished(server.close);
  await expect(checkOcrBackend(createMistralOcr({ apiKey: KEY, baseUrl: server.url }))).resolves.toBeUndefined();
});

test('retries a 429 and a 5xx', async () => {
  const { calls, read } = await setUp((_, index) => [refusal(429), refusal(503), mistralPages('Hello')][index]);
  expect((await read()).spans).toHaveLength(1);
  expect(calls).toHaveLength(3);
});

test.each(['3600', 'Fri, 01 Jan 2100 00:00:00 GMT'])('gives up when Retry-After (%s) is too late', async (wait) => {
  const { calls, read } = await setUp(() => refusal(429, {}, wait));
  await expect(read()).rejects.toMatchObject({ code: 'OCR_RATE_LIMITED' });
  expect(calls).toHaveLength(1);
});

test.each([
  [401, 'OCR_AUTH', 'Invalid Mistral API key.', 1],
  [400, 'OCR_BAD_REQUEST', 'Bad request to Mistral OCR: Unknown model.', 1],
  [429, 'OCR_RATE_LIMITED', 'Rate limit exceeded at Mistral OCR.', 3],
  [404, 'OCR_FAILED', 'Mistral OCR failed with status 404.', 1],
  [500, 'OCR_FAILED', 'Mistral OCR failed with status 500.', 3],
  [200, 'OCR_FAILED', 'Mistral OCR gave an answer that does not follow its schema.', 1],
])('names the cause of a %i', async (status, code, message, attempts) => {
  const { calls, read } = await setUp(() => refusal(status, { message: 'Unknown model' }), { retries: 2 });
  await expect(read()).rejects.toMatchObject({ code, message });
  expect(calls).toHaveLength(attempts);
});

test('waits out a 429 for as long as its budget lasts', async () => {
  const answer = (_, index) => (index < 7 ? refusal(429, {}, '0.001') : mistralPages('Hello'));
  expect((await (await setUp(answer)).read()).spans).toHaveLength(1);
  vi.spyOn(Math, 'random').mockReturnValue(-0.499);
  const unadvised = await setUp((_, index) => (index < 7 ? { status: 429, body: {} } : mistralPages('Hello')));
  expect((await unadvised.read()).spans).toHaveLength(1);
});

test.each([401, 402, 403])(
  'sends no more pages after a %i, from any client that shares the refusal',
  async (status) => {
    const options = { refusal: new Int32Array(1) };
    const [first, second] = [await setUp(() => refusal(status), options), await setUp(never, options)];
    const { message } = await first.read().catch((error) => error);
    await expect(first.read()).rejects.toThrow(message);
    await expect(second.read()).rejects.toThrow(message);
    expect([first.calls.length, second.calls.length]).toEqual([1, 0]);
  },
);

test.each([
  ['in a line', { markdown: 'Sum: ![img-0.jpeg](img-0.jpeg) euros' }, { span: 0, offset: 5 }],
  ['in a cell', { markdown: '<table><tr><td>Sum</td><td><img src="img-0.jpeg"></td></tr></table>' }, { span: 1 }],
  ['that the text does not link to', { markdown: 'Sum' }, { span: 1 }],
  ['that is a block', { blocks: [{ ...CORNERS, type: 'image', content: '', image_id: 'img-0.jpeg' }] }, { span: 0 }],
])('a picture %s is a gap in the reading', async (_, answer, place) => {
  const { read } = await setUp(() => mistralPages({ images: [{ id: 'img-0.jpeg', ...CORNERS }], ...answer }));
  expect((await read()).gaps).toEqual([{ box: { x0: 72, y0: 72, x1: 540, y1: 108 }, offset: 0, ...place }]);
});

test('goes through the proxy that the environment names, unless NO_PROXY lists the host', async () => {
  const proxy = await serveProxy();
  onTestFinished(proxy.close);
  const { read } = await setUp(() => mistralPages('Hello'));
  vi.stubEnv('http_proxy', proxy.url);
  vi.stubEnv('no_proxy', 'other.test');
  expect((await read()).spans[0].text).toBe('Hello');
  vi.stubEnv('no_proxy', '127.0.0.1');
  await read();
  expect(proxy.requests).toEqual([expect.stringMatching(/^POST http:.*\/v1\/ocr$/)]);
});

test('passes on neither the key nor the document when the service echoes them', async () => {
  const { read } = await setUp(({ body }) =>
    refusal(422, { detail: [{ loc: [], type: 'x', input: body, msg: `${KEY} sent ${body.document.image_url}` }] }),
  );
  await expect(read()).rejects.toMatchObject({ message: 'Bad request to Mistral OCR: … sent ….' });
});

test('stops at the deadline, and when it is cancelled', async () => {
  await expect((await setUp(never, { timeoutMs: 200 })).read()).rejects.toMatchObject({ code: 'TIMEOUT' });
  const cancel = new AbortController();
  const { read } = await setUp(() => {
    setTimeout(() => cancel.abort(), 50);
    return refusal(503, {}, '50');
  });
  await expect(read(cancel.signal)).rejects.toMatchObject({ code: 'ABORTED' });
});

test('can still be cancelled after a garbage collection', async () => {
  setFlagsFromString('--expose-gc');
  const cancel = new AbortController();
  const { read } = await setUp(() => {
    runInNewContext('gc')();
    cancel.abort();
    return never();
  });
  await expect(read(cancel.signal)).rejects.toMatchObject({ code: 'ABORTED' });
});

test('refuses to start without a key, or with a base URL that is not one', () => {
  vi.stubEnv('MISTRAL_API_KEY', '');
  expect(() => createMistralOcr()).toThrow('set MISTRAL_API_KEY');
  expect(() => createMistralOcr({ apiKey: KEY, baseUrl: 'localhost:80' })).toThrow('http or https URL');
});
