import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { hasBrowser, launchBrowser } from '@pdfx/fixtures/browser';
import { serve } from '@pdfx/fixtures/loopback';
import { expect, test } from 'vitest';
import { detectStructure } from '../src/index.ts';
import { ARABIC, ENGLISH } from './samples.ts';

const { resolve } = createRequire(import.meta.url);
const FOLDERS = Object.fromEntries(
  ['core', 'languages', 'structure'].map((name) => [name, dirname(resolve(`@pdfx/${name}`))]),
);
const PAGE = `<!doctype html><script type="importmap">{ "imports": { "@pdfx/core": "/core/index.mjs", "@pdfx/core/internal": "/core/internal.mjs", "@pdfx/languages": "/languages/index.mjs" } }</script>
<script type="module">import * as structure from '/structure/index.mjs'; window.structure = structure;</script>`;

test.skipIf(!hasBrowser)('the built package runs in Chromium, with no bundler', async ({ onTestFinished }) => {
  const server = await serve(async (request, response) => {
    const [, folder, name] = request.url.split('/');
    const file = FOLDERS[folder] && join(FOLDERS[folder], name);
    response.setHeader('content-type', `text/${file ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(file ? await readFile(file) : PAGE);
  });
  onTestFinished(() => server.close());
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.url);

  for (const text of [ENGLISH, ARABIC]) {
    expect(await page.evaluate((text) => window.structure.detectStructure(text), text)).toEqual(detectStructure(text));
  }
  const citation = await page.evaluate((text) => {
    const { cite, detectStructure, locate } = window.structure;
    return cite(locate(detectStructure(text), 'keep the tracks open').clause);
  }, ENGLISH);
  expect(citation).toBe('Section 2.2(a) (p. 1)');
});
