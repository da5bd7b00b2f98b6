import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import Plugin, { PdfExtractorPlugin } from '../dist/index.mjs';
import { pagesOf, scan, urlOf, write } from './files.ts';

const LOOPBACK = { allowPrivateUrls: ['127.0.0.1'] };
const plugin = new Plugin(LOOPBACK);

beforeEach(() => {
  for (const name of ['MISTRAL_API_KEY', 'API_KEY']) vi.stubEnv(`PLUGIN_PDF_EXTRACTOR_${name}`, '');
});
afterEach(() => vi.unstubAllEnvs());

test.each([
  ['a file that is no PDF', () => 'Dear Sir', {}, /^\[The PDF could not be read\. .*not a PDF/],
  ['a wrong setting', () => pagesOf([write]), { pii: 'no' }, /^\[The PDF could not be read\. The setting pii/],
  ['a scan', () => pagesOf([scan(301), scan(302)]), {}, /^\[Pages 1, 2 could not be read in full\. .*needs OCR/],
  ['a scan among text', () => pagesOf([write, scan(301)]), {}, /The tenant.*\[Page 2 could not be read/s],
  ['a blank file', () => pagesOf([() => {}]), {}, /^\[The PDF holds no text/],
  ['text past maxPages', () => pagesOf([() => {}, write]), { maxPages: 1 }, /Only the first 1 of 2 pages/],
])('for %s the host gets content, and so tries no other extractor', async (_, make, settings, content) => {
  const result = await plugin.extract({ url: await urlOf(await make()), settings });
  expect(result).toMatchObject({ success: true, content: expect.stringMatching(content) });
  expect(JSON.stringify([result.content, result.metadata])).not.toContain('secret');
});

test('a file that is read whole gets no note', async () => {
  expect((await plugin.extract({ url: await urlOf(await pagesOf([write])) })).content).not.toContain('could not');
});

test('the named class reports a failure as one', async () => {
  const result = await new PdfExtractorPlugin(LOOPBACK).extract({ url: await urlOf('Dear Sir') });
  expect(result).toMatchObject({ success: false, error: expect.stringMatching('not a PDF') });
});

test('only an administrator sets redaction and the timeouts, and no timeout passes 300 s', async () => {
  const { pii, timeout, pageTimeout } = plugin.getManifest().settingsSchema.properties;
  expect([pii, timeout, pageTimeout].map((field) => field['x-adminOnly'])).toEqual([true, true, true]);
  const url = await urlOf(await pagesOf([write]));
  const deadline = vi.spyOn(AbortSignal, 'timeout');
  await plugin.extract({ url, settings: { timeout: 86_400_000 } });
  expect(deadline.mock.calls).toEqual([[300_000]]);
});
