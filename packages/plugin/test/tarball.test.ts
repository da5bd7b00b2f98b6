import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { expect, onTestFinished, test } from 'vitest';
import { pagesOf, scan, urlOf, write } from './files.ts';

const run = promisify(execFile);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

test('the tarball, unpacked without an install, serves a host', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pdfx-plugin-'));
  const mistral = await serveMistral(() =>
    mistralPages('Pay to IBAN GB82 WEST 1234 5698 7654 32 or +44 20 7946 0958.'),
  );
  onTestFinished(() => mistral.close().then(() => rmSync(folder, { recursive: true })));
  await run('npm', ['pack', '--offline', '--no-update-notifier', '--pack-destination', folder], { cwd: here('..') });
  await run('tar', ['xzf', readdirSync(folder)[0]], { cwd: folder });
  const unpacked = join(folder, 'package');
  expect(readdirSync(unpacked, { recursive: true }).filter((file) => file.endsWith('.node'))).toEqual([]);
  const notice = readFileSync(join(unpacked, 'dist/NOTICE'), 'utf8');
  for (const work of ['@mistralai/mistralai', 'Mozilla', 'bidi-js', 'faker']) expect(notice).toContain(work);

  const urls = [await urlOf(await pagesOf([write, scan(301)], { info: { Title: 'Lease' } })), await urlOf('Dear Sir')];
  const env = {
    PLUGIN_PDF_EXTRACTOR_API_KEY: 'key',
    PLUGIN_PDF_EXTRACTOR_ALLOW_PRIVATE_URLS: '127.0.0.1',
    MISTRAL_BASE_URL: mistral.url,
  };
  const { stdout } = await run(process.execPath, [here('host.mjs'), unpacked, ...urls], { cwd: folder, env });
  const { results, ...plugin } = JSON.parse(stdout);
  expect(plugin).toMatchObject({
    manifest: { id: 'pdfx', supplementary: true },
    providerName: 'pdfx',
    pricing: null,
  });
  expect(results).toMatchObject([
    {
      success: true,
      url: urls[0],
      title: 'Lease',
      metadata: { extractionMode: 'hybrid' },
      duration: expect.any(Number),
    },
    { success: true, url: urls[1], content: expect.stringMatching(/not a PDF/) },
  ]);
  expect(results[0].content).toMatch(/\[EMAIL_1].*<!-- page 2 -->\s+Pay to IBAN \[IBAN_1] or \[PHONE_1]/s);
  expect(results[0].wordCount).toBeGreaterThan(70);
});
