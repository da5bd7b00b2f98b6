import { once } from 'node:events';
import { makePdf } from '@pdfx/fixtures';
import { letterWith, portfolioOf } from '@pdfx/fixtures/attachments';
import { endlessPdf } from '@pdfx/fixtures/endless';
import { serve } from '@pdfx/fixtures/loopback';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { until } from '@pdfx/fixtures/services';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { calculateTextDensity, MistralOcrService, PdfExtractorPlugin, PdfTextExtractor } from '../dist/index.mjs';
import { EMAIL, pagesOf, scan, TEXT, urlOf, write } from './files.ts';

const LOOPBACK = { allowPrivateUrls: ['127.0.0.1'] };
const mixed = await pagesOf([write, scan(301), write]);
const never = () => new Promise(() => {});
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

async function withMistral(answer, options = {}) {
  const { url, calls, close } = await serveMistral(answer);
  onTestFinished(close);
  return { calls, url, plugin: new PdfExtractorPlugin({ ...LOOPBACK, mistralBaseUrl: url, ...options }) };
}

beforeEach(() => {
  for (const name of ['MISTRAL_API_KEY', 'API_KEY', 'ALLOW_PRIVATE_URLS'])
    vi.stubEnv(`PLUGIN_PDF_EXTRACTOR_${name}`, '');
});
afterEach(() => vi.unstubAllEnvs());

test('describes itself, and is healthy without a key', async () => {
  const plugin = new PdfExtractorPlugin();
  const identity = { id: 'pdf-extractor', name: 'PDF Extractor', version: '1.0.0', category: 'content-extraction' };
  expect(plugin).toMatchObject(identity);
  expect(plugin.getManifest()).toMatchObject({ ...identity, supplementary: true, configurationMode: 'hybrid' });
  expect(plugin.settingsSchema.properties).toMatchObject({
    mistralApiKey: { 'x-secret': true, 'x-envVar': 'PLUGIN_PDF_EXTRACTOR_MISTRAL_API_KEY' },
    ocrModel: { default: 'mistral-ocr-latest' },
    textDensityThreshold: { default: 100 },
    maxPages: { default: 50 },
    timeout: { default: 60_000 },
  });
  expect(await plugin.healthCheck()).toMatchObject({ status: 'healthy' });
});

test.each([
  ['https://example.com/a.PDF', true],
  ['http://example.com/a.pdf?x=1#page=2', true],
  ['https://example.com/view?file=a.pdf', true],
  ['https://example.com/view?file=a.pdf&as=html', false],
  ['file:///a.pdf', false],
  ['a.pdf', false],
])('canExtract(%s) is %s', (url, expected) => {
  expect(new PdfExtractorPlugin().canExtract(url)).toBe(expected);
});

test('counts characters other than white space for each page', () => {
  expect(calculateTextDensity({ text: 'ab c\nd ', numPages: 2 })).toBe(2);
  expect(new PdfExtractorPlugin().calculateTextDensity('abc', 0)).toBe(0);
});

test('without its own key gives the text layer, redacted, and says what it could not read', async () => {
  vi.stubEnv('MISTRAL_API_KEY', 'for-something-else');
  const { plugin, calls } = await withMistral(never);
  const { rawContent, metadata } = await plugin.extract(await urlOf(mixed));
  expect(rawContent).toContain(`<!-- page 3 -->\n\n${TEXT.replace(EMAIL, '[EMAIL_1]')}`);
  expect(metadata).toMatchObject({ numPages: 3, truncated: false, redacted: true });
  expect(metadata.warnings).toContainEqual({ code: 'OCR_NEEDED', page: 2, message: expect.stringMatching('key') });
  expect(calls).toEqual([]);
});

test('with a key sends only the page that needs OCR, and redacts what comes back', async () => {
  vi.stubEnv('PLUGIN_PDF_EXTRACTOR_MISTRAL_API_KEY', 'from-environment');
  const { plugin, calls } = await withMistral(() => mistralPages(`# Annex\n\nReply to ${EMAIL}.`));
  await plugin.onLoad({ getSettings: async () => ({ ocrModel: 'ocr-x', mistralApiKey: '' }) });
  const { rawContent, metadata } = await plugin.extract(await urlOf(mixed));
  expect(rawContent).toContain('<!-- page 2 -->\n\n# Annex\n\nReply to [EMAIL_1].');
  expect(metadata.extractionMode).toBe('hybrid');
  expect(calls).toMatchObject([{ authorization: 'Bearer from-environment', body: { model: 'ocr-x' } }]);
  const sent = Buffer.from(calls[0].body.document.document_url.split(',')[1], 'base64');
  expect(await new PdfTextExtractor().extractText(sent)).toMatchObject({ text: '', numPages: 1 });
});

test('sends the URL and the page of a file that is too damaged to cut', async () => {
  const { plugin, calls } = await withMistral(() => mistralPages('Recovered.'), { mistralApiKey: 'key' });
  const damaged = Buffer.from(mixed).toString('latin1').replaceAll('/Pages', '/Pagez');
  const url = await urlOf(Buffer.from(damaged, 'latin1'));
  expect((await plugin.extract(url)).rawContent).toContain('<!-- page 2 -->\n\nRecovered.');
  expect(calls).toMatchObject([{ body: { document: { document_url: url }, pages: [1] } }]);
});

test('textDensityThreshold decides whether a page with ink has enough text', async () => {
  const { plugin, calls } = await withMistral(() => mistralPages('Read.'), { mistralApiKey: 'key' });
  const withFigure = (pdf) => pdf.text(TEXT, 72, 300).scale(0.4) && scan(301)(pdf);
  const url = await urlOf(await pagesOf([withFigure]));
  await plugin.extract(url, { textDensityThreshold: 50 });
  expect(calls).toHaveLength(0);
  await plugin.extract(url);
  expect(calls).toHaveLength(1);
});

test.each([
  [401, 'Invalid Mistral API key'],
  [400, 'Bad request'],
  [429, 'Rate limit exceeded'],
  [500, 'status 500'],
])('falls back to the text layer after a %i', async (status, message) => {
  const { plugin } = await withMistral(() => ({ status, body: {}, headers: { 'retry-after': '0' } }));
  const logger = { warn: vi.fn(), error: vi.fn() };
  await plugin.onLoad({ logger, settings: { mistralApiKey: 'key' } });
  const { rawContent, metadata } = await plugin.extract(await urlOf(mixed));
  expect(rawContent).toContain('The tenant');
  expect(metadata.warnings).toContainEqual({ code: 'OCR_FAILED', page: 2, message: expect.stringMatching(message) });
  expect(logger.warn).toHaveBeenCalledWith(expect.stringMatching(message));
});

test('a page for which Mistral gives nothing is not rated as read', async () => {
  const { plugin } = await withMistral(() => mistralPages(''), { mistralApiKey: 'key' });
  const { metadata } = await plugin.extract(await urlOf(await pagesOf([scan(301)])));
  expect(metadata).toMatchObject({ qualityRating: 'poor', warnings: [{ code: 'OCR_FAILED', page: 1 }] });
});

test('maxPages limits the work, and is reported', async () => {
  const { plugin, calls } = await withMistral(never, { mistralApiKey: 'key' });
  const { rawContent, metadata } = await plugin.extract(await urlOf(mixed), { maxPages: 1, pii: 'off' });
  expect(rawContent).toContain(EMAIL);
  expect(rawContent).toMatch(/Only the first 1 of 3 pages were read/);
  expect(metadata).toMatchObject({ numPages: 3, pagesRead: 1, truncated: true });
  expect(codesOf(metadata)).toEqual(['MAX_PAGES']);
  expect(calls).toEqual([]);
});

test("reads a portfolio's documents within maxPages, and sends OCR the page of the right one", async () => {
  const { plugin, calls } = await withMistral(() => mistralPages('Annex'), { mistralApiKey: 'key' });
  const url = await urlOf(await portfolioOf({ 'a.pdf': mixed, 'b.pdf': mixed }));
  const { rawContent, metadata } = await plugin.extract(url, { maxPages: 3 });
  expect(rawContent).toMatch(/<!-- attachment a\.pdf -->.*\[EMAIL_1].*<!-- page 2 -->\n\nAnnex/s);
  expect(metadata).toMatchObject({ pagesRead: 3, truncated: true });
  expect(metadata.warnings).toContainEqual(expect.objectContaining({ code: 'ATTACHMENT_UNREAD', attachment: 'b.pdf' }));
  const sent = Buffer.from(calls[0].body.document.document_url.split(',')[1], 'base64');
  expect(await new PdfTextExtractor().extractText(sent)).toMatchObject({ text: '', numPages: 1 });
});

test('reads other attachments on request', async () => {
  const letter = await letterWith({ 'a.pdf': mixed });
  expect((await new PdfTextExtractor().extractText(letter)).text).not.toContain('The tenant');
  expect((await new PdfTextExtractor({ attachments: true }).extractText(letter)).text).toContain('The tenant');
});

test('throws what went wrong, without the URL', async () => {
  const url = await urlOf('Dear Sir');
  const plugin = new PdfExtractorPlugin(LOOPBACK);
  await expect(plugin.extract(url)).rejects.toMatchObject({ code: 'NOT_PDF' });
  await expect(plugin.extract(url, { pii: 'no' })).rejects.toThrow('The setting pii must be one of');
  await expect(plugin.extract(url, { maxPages: 0 })).rejects.toThrow('maxPages must be a whole number, from 1');
  // A user's settings cannot open the private network.
  const refused = new PdfExtractorPlugin().extract(url, { ...LOOPBACK, settings: LOOPBACK });
  await expect(refused).rejects.toMatchObject({ code: 'URL_REFUSED', message: expect.not.stringMatching('secret') });
});

test('timeout ends a download and the reading', async () => {
  const silent = await serve(() => {});
  onTestFinished(silent.close);
  const download = new PdfExtractorPlugin(LOOPBACK).extract(`${silent.url}/a.pdf`, { timeout: 100 });
  await expect(download).rejects.toMatchObject({ code: 'TIMEOUT' });
  const reading = new PdfTextExtractor({ timeout: 1 }).extractText(await endlessPdf());
  await expect(reading).rejects.toMatchObject({ code: 'TIMEOUT' });
});

test('timeout ends OCR, and the text layer is kept', async () => {
  const { plugin } = await withMistral(never, { mistralApiKey: 'key', timeout: 5000 });
  const { rawContent, metadata } = await plugin.extract(await urlOf(mixed));
  expect(rawContent).toContain('The tenant');
  expect(codesOf(metadata)).toContain('OCR_FAILED');
});

test('unloading ends the work that is under way', async () => {
  const { plugin, calls } = await withMistral(never, { mistralApiKey: 'key' });
  const work = plugin.extract(await urlOf(mixed));
  await until(() => calls[0]);
  await plugin.onUnload();
  await expect(work).rejects.toMatchObject({ code: 'ABORTED' });
});

test('unloading ends the threads that are kept warm', async () => {
  const plugin = new PdfExtractorPlugin(LOOPBACK);
  await plugin.onUnload();
  const started = once(process, 'worker');
  await plugin.extract(await urlOf(mixed));
  const [worker] = await started;
  expect(worker.threadId).toBeGreaterThan(0);
  await plugin.onUnload();
  expect(worker.threadId).toBe(-1);
});

test('nothing of one file or key reaches the next on a warm thread', async () => {
  const answers = [{ status: 401, body: {} }, mistralPages('Ask Mr Jack Price at jack@quay.example.')];
  const { plugin, calls } = await withMistral((_, call) => answers[call]);
  const url = await urlOf(mixed);
  await plugin.onUnload();
  const cold = await plugin.extract(url);
  const scanned = await urlOf(await pagesOf([scan(302)], { info: { Title: 'Other' } }));
  await plugin.extract(scanned, { mistralApiKey: 'refused', ocrModel: 'ocr-x', pii: 'off' });
  expect((await plugin.extract(scanned, { mistralApiKey: 'good' })).rawContent).toContain('[EMAIL_1]');
  expect(await plugin.extract(url)).toEqual(cold);
  expect(calls).toMatchObject([
    { authorization: 'Bearer refused', body: { model: 'ocr-x' } },
    { authorization: 'Bearer good', body: { model: 'mistral-ocr-latest' } },
  ]);
});

test('PdfTextExtractor gives the text, the page count and the metadata', async () => {
  const bytes = Buffer.from(await makePdf(write, { info: { Title: 'Lease' } }));
  const { text, numPages, metadata } = await new PdfTextExtractor().extractText(bytes);
  expect([text.split('\n\n')[0], numPages, metadata.title]).toEqual([TEXT.replace(EMAIL, '[EMAIL_1]'), 1, 'Lease']);
  expect(bytes.length).toBeGreaterThan(0);
});

test('MistralOcrService sends the URL, and puts rules between the pages', async () => {
  const answers = [mistralPages('# One', `Two: ${EMAIL}`, 'Three'), { status: 401, body: {} }];
  const { url, calls } = await withMistral((_, call) => answers[call]);
  const service = new MistralOcrService('key', undefined, { mistralBaseUrl: url });
  expect(await service.extractFromUrl(`${url}/a.pdf`, 2)).toBe('# One\n\n---\n\nTwo: [EMAIL_1]');
  expect(calls[0].body).toMatchObject({
    model: 'mistral-ocr-latest',
    document: { type: 'document_url', document_url: `${url}/a.pdf` },
    pages: [0, 1],
  });
  await expect(service.extractFromUrl(`${url}/a.pdf`)).rejects.toThrow('Invalid Mistral API key');
});
