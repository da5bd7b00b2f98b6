import { textPdf } from '@pdfx/fixtures';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { accessibilityFaults, download, hasBrowser } from '@pdfx/fixtures/browser';
import { until } from '@pdfx/fixtures/services';
import { describe, expect, test } from 'vitest';
import { KEYS, letter, SENTENCE } from './helpers.ts';
import { choose, openTab, visit } from './visit.ts';

const agreement = await servicesAgreement();

const problemOf = (page) => page.locator('#problem:not(:empty)').innerText();
const nameOf = (page) => page.locator('#name').innerText();

async function drop(page, selector, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent(selector, 'drop', { dataTransfer });
}

describe.skipIf(!hasBrowser)('the home page', () => {
  test('opens a dropped file as a redacted review that has the focus, also over another review', async () => {
    const { page } = await visit();
    expect(await accessibilityFaults(page)).toEqual([]);
    await drop(page, '.zone', 'first.pdf', await letter());
    await page.getByRole('tabpanel').waitFor();
    await drop(page, '.pages', '<i>a.pdf', agreement);
    await page.getByText('<i>a.pdf', { exact: true }).waitFor();
    expect(await page.evaluate(() => document.activeElement.role)).toBe('tab');
    await openTab(page, 'Clauses');
    await page.keyboard.type('/[EMAIL_1]\n\n');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Clause 4.2 (p. 1)');
    await openTab(page, 'Personal data');
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('goes back through the form to the first review, and asks before a reload', async () => {
    const { page } = await visit();
    await choose(page, { 'first.pdf': await letter() });
    await page.getByRole('button', { name: 'Open another' }).click();
    await choose(page, { 'second.pdf': agreement });
    expect(await nameOf(page)).toBe('second.pdf');
    await page.goBack();
    await page.getByText('Drop a PDF here').waitFor();
    await page.goBack();
    expect(await nameOf(page)).toBe('first.pdf');
    const asked = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asked).dismiss();
    expect(await page.getByRole('tabpanel').innerText()).toContain('The tenant');
  });

  test('asks for the key, and for the password of each file by its name', async () => {
    const { page } = await visit({ PDFX_API_KEYS: KEYS[0] });
    const locked = await letter({ userPassword: 'sesame' });
    await choose(page, { 'a.pdf': locked });
    await page.getByText('Enter a valid API key.').waitFor();
    await page.keyboard.type(`${KEYS[0]}\n`);
    await page.getByLabel('Password for “a.pdf”').waitFor();
    await page.keyboard.type('wrong\n');
    await page.getByText('The password is wrong for “a.pdf”.').waitFor();
    await choose(page, { 'b.pdf': locked });
    expect(await problemOf(page)).toBe('“b.pdf” is locked. Enter its password.');
    await page.keyboard.type('sesame\n');
    expect(await page.getByRole('tabpanel').innerText()).toContain('The tenant');
  });

  test('says in plain words what is wrong, and tries the same file again', async () => {
    const { page } = await visit({ PDFX_MAX_BYTES: 200_000 });
    for (const [bytes, words] of [
      ['', 'is empty. Save or download it again.'],
      ['x'.repeat(200_001), 'is too large. The limit is 200 kB.'],
      ['%PDF-1.7 and no more', 'is damaged, and cannot be read. Ask for another copy.'],
      ['{\\rtf1}', 'is not a PDF: it is an RTF document. Save it as a PDF, and try again.'],
    ]) {
      await choose(page, { 'a.pdf': bytes });
      expect(await problemOf(page)).toBe(`“a.pdf” ${words}`);
    }
    await page.route('**/v1/review', (route) => route.abort(), { times: 1 });
    await choose(page, { 'a.pdf': agreement });
    expect(await problemOf(page)).toContain('could not be reached');
    expect(await page.inputValue('[type=file]')).toBe('');
    await choose(page, { 'a.pdf': agreement });
    expect(await nameOf(page)).toBe('a.pdf');
  });

  test('shows the lists and the first pages of a long file while it draws the rest, and can cancel that', async () => {
    const { page, server } = await visit();
    await choose(page, { 'long.pdf': await textPdf(Array(1500).fill([SENTENCE])) });
    await page.locator('#page-1 img').waitFor();
    await page.getByText(/Pages drawn: \d+ of 1500/).waitFor();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await page.getByRole('button', { name: 'Draw the other pages' }).waitFor();
    await until(async () => (await (await fetch(`${server.url}/metrics`)).text()).includes('admitted 0'));
    expect(await page.locator('#page-1500 img').count()).toBe(0);
  });

  test('keeps a long name within a narrow window, and saves the page as one file', async () => {
    const { page } = await visit();
    await page.setViewportSize({ width: 400, height: 700 });
    const stem = 'Agreement_'.repeat(12);
    await choose(page, { [`${stem}.pdf`]: agreement });
    const { name, bytes } = await download(page, 'This page');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(400);
    expect([name, String(bytes).match(/<img alt="Page \d"/g).length]).toEqual([`${stem}.html`, 3]);
  });

  test("the docs page has examples that work, and the server's own defaults", async () => {
    const { page } = await visit({ PDFX_MAX_BYTES: 123_456 }, '/docs');
    for (const summary of ['Replace personal data', 'Put the values back']) {
      const operation = page.locator('.opblock', { hasText: summary });
      await operation.locator('.opblock-summary-control').click();
      await operation.getByRole('button', { name: 'Try it out' }).click();
      const [response] = await Promise.all([
        page.waitForResponse('**/v1/*'),
        operation.getByRole('button', { name: 'Execute' }).click(),
      ]);
      expect(response.status()).toBe(200);
    }
    await page.getByText('Extract a PDF').click();
    await page.getByText('personal data (default: redact)').first().waitFor();
    await page.getByText('(default and most: 123456)').first().waitFor();
  });
});
