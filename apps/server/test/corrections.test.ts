import { extract } from '@pdfx/extract';
import { textPdf } from '@pdfx/fixtures';
import { download, hasBrowser } from '@pdfx/fixtures/browser';
import { scanSheet } from '@pdfx/fixtures/scan';
import { describe, expect, test } from 'vitest';
import { EMAIL, expectProblem, post, SENTENCE } from './helpers.ts';
import { choose, openTab, visit } from './visit.ts';

const pdf = await textPdf([[`${SENTENCE} ${EMAIL} today.`, 'The keys are with the gardener, who lives at the lodge.']]);

async function open(env?) {
  const visited = await visit(env);
  await choose(visited.page, { 'a.pdf': pdf });
  await visited.page.locator('#page-1 img').waitFor();
  return visited;
}

const markdownOf = async (page) => String((await download(page, 'Markdown')).bytes);

describe.skipIf(!hasBrowser)('correcting the redaction', () => {
  test('a word that is selected on the page goes from the image and from every download', async () => {
    const { page } = await open();
    await page.locator('#page-1 text', { hasText: 'gardener' }).dblclick();
    await page.getByRole('button', { name: 'Redact “gardener”' }).click();
    await page.getByText('Redacted “gardener” everywhere.').waitFor();
    for (const label of ['Markdown', 'JSON', 'This page']) {
      const text = String((await download(page, label)).bytes);
      expect([text.includes('gardener'), text.includes('[TERM_1]')]).toEqual([false, true]);
    }
    const copy = await extract((await download(page, 'Redacted PDF')).bytes, { pii: 'off' });
    expect([/gardener|larkmoor/.test(copy.fullText), copy.fullText.includes('lodge')]).toEqual([false, true]);
    const image = Buffer.from((await page.locator('#page-1 img').getAttribute('src')).split(',')[1], 'base64');
    const { fullText } = await extract(image, { pii: 'off', lang: 'eng' });
    expect([/gardener|larkmoor/.test(fullText), fullText.includes('lodge')]).toEqual([false, true]);

    await openTab(page, 'Personal data');
    await page.getByRole('button', { name: 'Take back' }).click();
    await page.getByText('The correction is taken back.').waitFor();
    expect(await markdownOf(page)).toContain('gardener');
  });

  test('a name that is typed is redacted, and one that is not there is said to change nothing', async () => {
    const { page } = await open();
    await openTab(page, 'Personal data');
    for (const [typed, notice] of [
      ['garden', 'Nothing changed.'],
      ['Lodge', '“Lodge” everywhere'],
    ]) {
      await page.getByLabel('A name to redact').fill(typed);
      await page.keyboard.press('Enter');
      await page.getByText(notice).waitFor();
    }
    expect(await markdownOf(page)).toContain('lives at the [TERM_1]');
  });

  test('a false alarm is undone where the server allows it, and that is logged', async () => {
    const { page, server } = await open({ PDFX_ALLOW_UNREDACTED: true });
    await openTab(page, 'Personal data');
    expect(await page.content()).not.toContain(EMAIL);
    await page.getByRole('button', { name: 'Show the redacted values' }).click();
    await page.getByText(EMAIL).waitFor();
    expect(String((await download(page, 'This page')).bytes)).not.toContain(EMAIL);
    await page.getByRole('button', { name: 'Do not redact', exact: true }).click();
    await page.getByText('is no longer redacted').waitFor();
    expect(await markdownOf(page)).toContain(EMAIL);
    expect(server.lines.filter((line) => line.includes('relaxed redaction'))).toHaveLength(2);
    expect(server.lines.join()).not.toContain('larkmoor');
  });

  test('a correction of a scan sends back what OCR read', async () => {
    const { page } = await visit();
    await page.addInitScript(() => {
      const { fetch } = window;
      window.fetch = (path, request) => {
        document.body.dataset.sent = [...request.body.keys()].join();
        return fetch(path, request);
      };
    });
    await page.reload();
    const scan = scanSheet((pen) => pen.write(['The keys are with the gardener at the lodge.'], 40, 80, '14px Serif'));
    await choose(page, { 'a.png': scan.toBuffer('image/png') });
    await openTab(page, 'Personal data');
    await page.getByLabel('A name to redact').fill('lodge');
    await page.keyboard.press('Enter');
    await page.getByText('“lodge” everywhere').waitFor();
    expect(await page.locator('body').getAttribute('data-sent')).toBe('file,sealedPages,redactTerms');
    expect(await markdownOf(page)).toContain('gardener at the [TERM_1]');
  });

  test('elsewhere no value is given out', async () => {
    const { page, server } = await open();
    await openTab(page, 'Personal data');
    expect(await page.getByRole('tabpanel').innerText()).toContain('This server lets no finding be undone.');
    await expectProblem(post(`${server.url}/v1/review/values`, pdf), 403, 'FORBIDDEN');
  });
});
