import { convert } from '@pdfx/extract';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { hasFirefox, launchFirefox } from '@pdfx/fixtures/firefox';
import { serve } from '@pdfx/fixtures/loopback';
import { expect, onTestFinished, test } from 'vitest';

test.skipIf(!hasFirefox)('Firefox copies a citation and a table from the review page', async () => {
  const { files } = await convert(await servicesAgreement(), { format: 'html' });
  const server = await serve((_, response) => response.setHeader('content-type', 'text/html').end(files[0].bytes));
  const browser = await launchFirefox();
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(server.url);
  await page.evaluate(() =>
    document.addEventListener('paste', (event) => {
      document.title = JSON.stringify(event.clipboardData.getData('text/plain'));
      event.preventDefault();
    }),
  );
  async function paste() {
    await page.focus('[type=search]');
    await page.keyboard.down('Control');
    await page.keyboard.press('v');
    await page.keyboard.up('Control');
    return JSON.parse(await page.title());
  }
  const openTab = (name) => page.click(`[role=tab]::-p-text(${name})`);

  await openTab('Clauses');
  await page.click('[data-path="5.1"] b');
  expect(await paste()).toBe('Clause 5.1 (p. 2)');
  await openTab('Tables');
  await page.click('[data-action=copy-table]');
  await page.waitForSelector('.notice ::-p-text(table 1)');
  expect(await paste()).toContain('1,000 sheets\t62.50');
});
