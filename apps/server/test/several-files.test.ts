import { textPdf } from '@pdfx/fixtures';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { accessibilityFaults, download, hasBrowser } from '@pdfx/fixtures/browser';
import { describe, expect, test } from 'vitest';
import { EMAIL, expectProblem, letter, post } from './helpers.ts';
import { choose, visit } from './visit.ts';

const RENT = (days) => `1. The Tenant shall pay the rent within ${days} days after the date of each invoice.`;
const NOTICES = `2. The Tenant shall send every notice under this lease by email to ${EMAIL} first.`;
const GARDEN = '3. The Tenant shall keep the garden tidy, and shall cut its hedges twice in each year.';
const PETS = '4. No animal may be kept in the house without the written consent of the Landlord.';

const earlier = await textPdf([[RENT(30)], [NOTICES, GARDEN]]);
const later = (options?) => textPdf([[RENT(45)], [NOTICES, GARDEN, PETS]], options);

describe.skipIf(!hasBrowser)('several files', () => {
  test('two give their comparison, where each change leads to both pages', async () => {
    const { page } = await visit();
    await choose(page, { 'draft.pdf': earlier, 'signed.pdf': await later({ userPassword: 'sesame' }) });
    await page.getByLabel('Password for “signed.pdf”').fill('sesame');
    await page.keyboard.press('Enter');
    const saved = String((await download(page, 'This page')).bytes);
    expect([saved.match(/<img alt="Page \d"/g).length, saved.includes(EMAIL)]).toEqual([4, false]);
    expect(await page.getByRole('tabpanel').locator('del, ins').allInnerTexts()).toEqual(['30', '45', PETS]);
    await page.getByRole('treeitem', { name: /^Changed/ }).click();
    expect(await page.locator('#page-1 .shown, #document-1-page-1 .shown').count()).toBe(2);
    await page.getByRole('treeitem', { name: /^Added/ }).click();
    expect(
      await page
        .getByLabel('Earlier version')
        .last()
        .evaluate((column) => column.scrollTop),
    ).toBeGreaterThan(300);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(JSON.parse((await download(page, 'JSON')).bytes).changes).toHaveLength(2);

    await page.getByRole('button', { name: 'Swap the versions' }).click();
    await page.getByRole('treeitem', { name: /^Removed/ }).waitFor();
  });

  test('more give a table of abstracts, which a bad or locked file does not stop', async () => {
    const { page, server } = await visit();
    const locked = await letter({ userPassword: 'sesame' });
    await choose(page, { 'empty.pdf': '', 'services.pdf': await servicesAgreement(), 'locked.pdf': locked });
    const csv = String((await download(page, 'CSV')).bytes);
    expect(csv).toMatch(/empty\.pdf,Failed.*services\.pdf,.*England.*locked\.pdf,Failed/s);
    expect(String((await download(page, 'Excel')).bytes.subarray(0, 2))).toBe('PK');
    expect(await page.getByRole('table').innerText()).toContain('“empty.pdf” is empty.');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByLabel('Password for “locked.pdf”').fill('sesame');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'locked.pdf' }).waitFor();

    await page
      .getByRole('button', { name: /^England/ })
      .first()
      .click();
    await page.locator('#page-2 .shown').first().waitFor();
    await page.goBack();
    await page.getByRole('table').waitFor();
    await expectProblem(post(`${server.url}/v1/review/abstracts.csv`, [{}]), 400, 'BAD_REQUEST');
  });
});
