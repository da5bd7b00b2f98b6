import { textPdf } from '@pdfx/fixtures';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { startServer } from '@pdfx/fixtures/services';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, EMAIL } from './helpers.ts';

test('a file that comes back with its sealed pages needs no OCR, and no other file can use them', async () => {
  const mistral = await serveMistral(() => mistralPages(`The gardener takes all letters at ${EMAIL} today.`));
  const server = await startServer(BIN, {
    PDFX_ALLOW_MISTRAL: true,
    MISTRAL_API_KEY: 'key',
    MISTRAL_BASE_URL: mistral.url,
  });
  onTestFinished(() => Promise.all([server.stop(), mistral.close()]));
  const [pdf, another] = await Promise.all(['One page.', 'Another page.'].map((text) => textPdf([[text]])));

  async function send(path, file, sealed?) {
    const body = new FormData();
    body.set('file', new Blob([file]));
    if (sealed) body.set('sealedPages', new Blob([sealed]));
    return (await fetch(`${server.url}/v1/${path}&ocr=force&ocrEngine=mistral`, { method: 'POST', body })).text();
  }

  const events = (await send('review?', pdf))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const sealed = Buffer.from(events.find(({ type }) => type === 'sealed').pages, 'base64');
  expect(sealed.includes('larkmoor')).toBe(false);
  expect(await send('review?redactTerms=gardener', pdf, sealed)).toContain(
    'The [TERM_1] takes all letters at [EMAIL_1]',
  );
  expect(await send('extract?format=text', pdf, sealed)).toContain('gardener');
  expect(mistral.calls).toHaveLength(1);

  await send('review?', another, sealed);
  await send('review?', pdf, sealed.subarray(1));
  expect(mistral.calls).toHaveLength(3);
});
