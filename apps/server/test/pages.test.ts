import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { hasBrowser, launchBrowser } from '@pdfx/fixtures/browser';
import { startServer } from '@pdfx/fixtures/services';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BIN, KEYS, letter } from './helpers.ts';

async function visit(path, env?) {
  const [server, browser] = await Promise.all([startServer(BIN, env), launchBrowser()]);
  const page = await browser.newPage({ permissions: ['clipboard-read'] });
  const elsewhere = [];
  page.on('request', (request) => new URL(request.url()).host.startsWith('127.') || elsewhere.push(request.url()));
  onTestFinished(async () => {
    await Promise.all([browser.close(), server.stop()]);
    expect(elsewhere.filter((url) => url.startsWith('http'))).toEqual([]);
  });
  await page.goto(server.url + path);
  return page;
}

describe.skipIf(!hasBrowser)('in a browser', () => {
  test('a dropped file opens as a redacted review', async () => {
    const page = await visit('/');
    const bytes = [...(await servicesAgreement())];
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], '<i>a.pdf'));
      return transfer;
    }, bytes);
    await page.dispatchEvent('.zone', 'drop', { dataTransfer });
    await page.frameLocator('iframe').getByRole('tabpanel').getByText('[EMAIL_1]').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Clause 4.2 (p. 1)');
    expect(await page.locator('#name').innerText()).toBe('<i>a.pdf');
  });

  test('the page asks for the key and the password', async () => {
    const page = await visit('/', { PDFX_API_KEYS: KEYS[0] });
    const buffer = Buffer.from(await letter({ userPassword: 'sesame' }));
    await page.setInputFiles('[name=file]', { name: 'a.pdf', mimeType: 'application/pdf', buffer });
    await page.getByText('Enter a valid API key.').waitFor();
    await page.keyboard.type(`${KEYS[0]}\n`);
    await page.getByLabel('Password').waitFor();
    await page.keyboard.type('sesame\n');
    expect(await page.frameLocator('iframe').getByRole('tabpanel').innerText()).toContain('The tenant');
  });

  test('the docs page lists the routes without another host', async () => {
    const page = await visit('/docs');
    await page.getByText('Extract a PDF').click();
    await page.getByText('the password of an encrypted file').first().waitFor();
    expect(await page.locator('.opblock').count()).toBe(10);
  });
});
