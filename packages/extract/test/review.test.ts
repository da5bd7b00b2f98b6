import { encodePng } from '@pdfx/core';
import { makePdf, textPdf } from '@pdfx/fixtures';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { portfolioOf } from '@pdfx/fixtures/attachments';
import { accessibilityFaults, download, hasBrowser, launchBrowser } from '@pdfx/fixtures/browser';
import { serve } from '@pdfx/fixtures/loopback';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { scanPdf, scanSheet } from '@pdfx/fixtures/scan';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { convert, extract } from '../dist/index.mjs';

const FILLER = 'The parties have read this agreement, and each of them has taken advice on its terms.';

let browser: Awaited<ReturnType<typeof launchBrowser>>;

async function review(pdf, options = {}, tab = 'Clauses') {
  const { files } = await convert(pdf, { format: 'html', ...options });
  const server = await serve((_, response) => response.setHeader('content-type', 'text/html').end(files[0].content));
  const page = await browser.newPage({ permissions: ['clipboard-read'] });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error)).on('console', (message) => faults.push(message.text()));
  onTestFinished(async () => {
    await Promise.all([page.close(), server.close()]);
    expect(faults).toEqual([]);
  });
  await page.goto(server.url);
  if (tab) await page.getByRole('tab', { name: tab }).click();
  return { page, html: files[0].content };
}

/** The shades in a box of the first page's image, from the darkest. */
const shadesIn = (page, box) =>
  page.locator('#page-1 img').evaluate(async (image, { x0, y0, x1, y1 }) => {
    await image.decode();
    const context = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(...[x0, y0, x1 - x0, y1 - y0].map((at) => (at * image.naturalWidth) / 612));
    return [...new Set(data.filter((_, index) => index % 4 === 0))].sort((a, b) => a - b);
  }, box);

const imagesIn = (html) =>
  Array.from(html.matchAll(/<img alt="Page \d+" src="[^,]+,([^"]+)"/g), ([, png]) => Buffer.from(png, 'base64'));
const shownTitles = (page) => page.getByRole('tabpanel').locator('.entry > b:visible').allInnerTexts();
const marks = (page) => page.getByRole('tabpanel').locator('mark').allInnerTexts();

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** A page that is only a picture. */
const drawScan = (pdf) => {
  const data = Uint8Array.from({ length: 612 * 792 }, (_, at) => (at % 7 === 0 ? 0 : 255));
  pdf.image(Buffer.from(encodePng({ data, width: 612, height: 792 })), 0, 0);
};

describe.skipIf(!hasBrowser)('the review page', () => {
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  test('highlights a clause on its page and copies its citation', async () => {
    const pdf = await servicesAgreement();
    const { page } = await review(pdf);
    await page.getByRole('tabpanel').getByText('Either party may end').click();
    expect(await clipboard(page)).toBe('Clause 5.1 (p. 2)');
    const [box] = (await extract(pdf)).structure.clauses[4].children[0].boxes;
    const sheet = await page.locator('#page-2 svg').boundingBox();
    const mark = await page.locator('#page-2 rect').boundingBox();
    expect(((mark.y + mark.height / 2 - sheet.y) * 612) / sheet.width).toBeCloseTo((box.y0 + box.y1) / 2, 0);
    expect(mark.y).toBeLessThan(page.viewportSize().height);
  });

  test('opens on the abstract, where each fact leads to its passage', async () => {
    const { page } = await review(await servicesAgreement(), {}, '');
    expect(await page.getByRole('tab', { selected: true }).innerText()).toMatch(/^Abstract/);
    await page.getByRole('treeitem', { name: /^England/ }).click();
    expect([await clipboard(page), await page.locator('#page-2 .shown').count()]).toEqual(['Clause 6.1 (p. 2)', 1]);
    expect(await page.locator('blockquote:visible').innerText()).toContain('governed by the law of England');
  });

  test("shows a clause's counterpart, and where the two languages differ", async () => {
    const english = (days) =>
      `The Tenant shall pay the rent to the Landlord within ${days} days after the date of the invoice.`;
    const french = (days) =>
      `Le Preneur doit payer le loyer au Bailleur dans les ${days} jours qui suivent la date de la facture.`;
    const numbered = (write, days) => days.map((count, index) => `${index + 1}. ${write(count)}`);
    const { page } = await review(
      await textPdf([numbered(english, [10, 20, 30, 40]), numbered(french, [10, 20, 35, 40])]),
    );
    const clause = page.locator('[data-path="3"]').first();
    await clause.locator('b').click();
    expect(await clause.innerText()).toMatch(/30 days. here, .35 jours. there/);
    expect(await clause.locator('blockquote').innerText()).toContain('35 jours');
    await clause.getByRole('link').click();
    expect(await page.locator('[role=treeitem][aria-selected]').getAttribute('lang')).toBe('fr');
  });

  test('marks a doubt about the numbering in the list and on its page', async () => {
    const { page } = await review(await textPdf([[1, 2, 3, 6, 7].map((number) => `${number}. ${FILLER}`)]));
    const [inList, onPage] = [page.getByRole('tabpanel'), page.locator('#page-1')].map((part) =>
      part.locator('.doubt-note'),
    );
    expect(await inList.innerText()).toBe(await onPage.innerText());
  });

  test('works from the keyboard', async () => {
    const { page } = await review(await servicesAgreement());
    const press = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await press('/ Tab ArrowLeft ArrowDown ArrowRight ArrowDown Enter');
    expect(await clipboard(page)).toBe('Clause 2.2 (p. 1)');
    await press('/ w a l e s Enter End Space');
    expect(await clipboard(page)).toBe('Clause 6.1 (p. 2)');
    await press('/ Backspace Shift+Tab ArrowRight');
    expect(await page.getByRole('tabpanel').innerText()).toContain('Deliverables');
    await press('ArrowRight');
    expect(await page.getByRole('tabpanel').locator('td').allInnerTexts()).toContain('62.50');
  });

  test("copies a definition's citation, and the notice goes", async () => {
    const { page } = await review(await servicesAgreement());
    await page.getByRole('tab', { name: 'Definitions' }).click();
    await page.getByRole('treeitem', { name: 'Deliverables' }).press('Enter');
    expect(await clipboard(page)).toBe('Clause 1.2 (p. 1)');
    await page.getByText('Copied').waitFor({ state: 'detached' });
  });

  test('gives the same downloads as the library, and copies a table', async () => {
    const pdf = await servicesAgreement();
    const { page } = await review(pdf, { pii: 'redact' });
    for (const [label, format] of [
      ['Markdown', 'markdown'],
      ['JSON', 'json'],
      ['CSV', 'csv'],
    ]) {
      const { files } = await convert(pdf, { format, pii: 'redact' });
      expect((await download(page, label)).bytes.toString()).toBe(files[0].content);
    }
    await page.getByRole('tab', { name: 'Tables' }).click();
    expect((await download(page, 'Download CSV')).name).toBe('document.table-1.csv');
    await page.getByRole('button', { name: 'Copy table' }).click();
    await page.getByText('Copied').waitFor();
    expect(await clipboard(page)).toContain('Scanning and indexing\t1,000 sheets\t62.50');
  });

  test('prints as its redacted pages, one to a sheet', async () => {
    const { page } = await review(await servicesAgreement(), { pii: 'redact' });
    const { metadata, fullText } = await extract(await page.pdf(), { pages: '2', pii: 'off', lang: 'eng' });
    expect([metadata.pages, fullText.includes('Termination'), fullText.includes('Thackeray')]).toEqual([
      3,
      true,
      false,
    ]);
  });

  test('copies no cell as a formula', async () => {
    const { page } = await review(
      await makePdf((pdf) =>
        pdf.table({
          data: [
            ['Item', 'Fee'],
            ['Crate', '=1+2'],
            ['Van', '-4'],
          ],
        }),
      ),
    );
    await page.getByRole('tab', { name: 'Tables' }).click();
    await page.getByRole('button', { name: 'Copy table' }).click();
    await page.getByText('Copied').waitFor();
    expect(await clipboard(page)).toContain("Crate\t'=1+2\nVan\t-4");
  });

  test('filters by words, quotes and citations, and keeps sub-clauses', async () => {
    const lines = [`1. The loser pays the attorney’s fee within 30 days. ${FILLER}`, `2. This ends in 2030. ${FILLER}`];
    const { page } = await review(await textPdf([lines]));
    const filter = page.getByRole('searchbox');
    for (const [typed, marked] of [
      ["ATTORNEY'S  fee", 'attorney’s fee'],
      ['٣٠', '30'],
      ['Clause 2', expect.stringMatching(/^2\./)],
    ]) {
      await filter.fill(typed);
      expect(await marks(page)).toEqual([marked]);
    }
    await filter.fill('zebra');
    expect(await page.getByRole('tabpanel').innerText()).toContain('Nothing matches “zebra”.');

    const agreement = (await review(await servicesAgreement())).page;
    await agreement.getByRole('searchbox').fill('termination');
    expect(await shownTitles(agreement)).toEqual(['5. Termination', '5.1 Notice', '5.2 Return']);
  });

  test('leads from a reference to its clause, and back', async () => {
    const { page } = await review(await servicesAgreement());
    const selected = () => page.locator('[role=treeitem][aria-selected]').getAttribute('data-path');
    await page.getByRole('tabpanel').getByText('5.2 Return').click();
    await page.getByRole('link', { name: 'Clause 4', exact: true }).click();
    expect([await selected(), await page.locator('#page-1 .shown').count()]).toEqual(['4', 1]);
    await page.getByRole('button', { name: 'Back to 5.2' }).click();
    expect(await selected()).toBe('5.2');
  });

  test('shows each finding in its sentence, or says where it is in words', async () => {
    const pdf = await makePdf((pdf) =>
      pdf.text(`${FILLER} Write to imogen@larkmoor.example today. ${FILLER}`, {
        link: 'mailto:imogen@larkmoor.example',
      }),
    );
    const { page } = await review(pdf, { pii: 'redact' });
    await page.getByRole('tab', { name: 'Personal data' }).click();
    const texts = await page.getByRole('tabpanel').locator('[role=group] .body').allInnerTexts();
    expect(texts.slice(0, 2)).toEqual(['Write to [EMAIL_1] today.', 'In the address of a link: mailto:[EMAIL_1]']);
  });

  test.each([
    [1280, 720, 'light'],
    [1280, 720, 'dark'],
    [400, 700, 'light'],
    [640, 360, 'light'],
  ])('is readable and accessible at %i by %i, %s', async (width, height, colorScheme) => {
    const { page } = await review(await servicesAgreement(), { pii: 'redact' });
    await Promise.all([page.setViewportSize({ width, height }), page.emulateMedia({ colorScheme })]);
    for (const tab of (await page.getByRole('tab').all()).toReversed()) {
      await tab.click();
      expect(await accessibilityFaults(page)).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await page.getByRole('tab', { name: 'Clauses' }).click();
    await page.getByRole('tabpanel').getByText('Either party may end').click();
    const sheetWidth = async () => (await page.locator('#page-2 img').boundingBox()).width;
    const before = await sheetWidth();
    expect(before).toBeGreaterThan(600);
    expect((await page.locator('.shown').boundingBox()).y).toBeLessThan(height);
    await page.getByRole('button', { name: 'Zoom in' }).click();
    expect(await sheetWidth()).toBeCloseTo(1.25 * before, 0);
  });

  test('shows OCR none of the redacted values, on a digital page and on a sideways scan that it sets upright', async () => {
    const lines = [
      'The tenant is Mrs Imogen Thackeray of this town.',
      'Write to imogen@larkmoor.example about the garden.',
      'The landlord shall insure the whole building.',
    ];
    const sideways = scanSheet((pen) => pen.write(lines, 30, 60, '14px Serif'), { turn: 90 });
    for (const pdf of [await textPdf([lines]), await scanPdf(sideways)]) {
      const [image] = imagesIn((await convert(pdf, { format: 'html', pii: 'redact' })).files[0].content);
      const { fullText, blocks } = await extract(image, { pii: 'off', lang: 'eng' });
      expect(fullText).toContain('landlord shall insure');
      expect(fullText).not.toMatch(/imogen|thack|larkm/i);
      const [{ x0, y0, x1, y1 }] = blocks.at(-1).boxes;
      expect(x1 - x0).toBeGreaterThan(y1 - y0);
    }
  });

  test('has the same images from any number of threads', async () => {
    const pdf = await textPdf([...'abcdefg'].map((letter) => [`${letter.repeat(9)} ${FILLER}`]));
    const [alone, shared] = await Promise.all(
      [{ isolate: false }, { jobs: 2 }].map((threads) => convert(pdf, { format: 'html', ...threads })),
    );
    expect(imagesIn(shared.files[0].content)).toHaveLength(7);
    expect(shared.files[0].content).toBe(alone.files[0].content);
  });

  test('shows each document of a portfolio with its own pages', async () => {
    const pdf = await portfolioOf({ 'note.pdf': await textPdf([[FILLER]]), 'terms.pdf': await servicesAgreement() });
    const { page, html } = await review(pdf);
    await page.locator('[data-path="5.1"] b').click();
    expect(await clipboard(page)).toBe('terms.pdf, Clause 5.1 (p. 2)');
    expect([imagesIn(html).length, await page.locator('#document-2-page-2 .shown').count()]).toEqual([5, 1]);
    expect(String((await download(page, 'CSV')).bytes)).toContain('62.50');
  });

  test('keeps document text as text', async () => {
    const markup = `"><img src=x onerror=alert(1)></title></script><b id="loose">`;
    const pdf = await textPdf([[`1. ${markup} ${FILLER}`, `2. ${FILLER}`]], { info: { Title: markup } });
    const { page } = await review(pdf);
    expect(await page.title()).toBe(markup);
    expect(await page.getByRole('tabpanel').innerText()).toContain(markup);
    expect(await page.locator('#loose, img[src=x]').count()).toBe(0);
  });

  test('under redaction shows checked words and rules, and neither values nor pictures', async () => {
    const pdf = await makePdf((pdf) => {
      pdf.text(FILLER, 72, 100).text('imogen@larkmoor.example', 72, 150);
      pdf.rect(72, 200, 300, 1).fill('black');
      for (let bar = 0; bar < 30; bar++) pdf.rect(72 + bar * 3.5, 300, 1 + (bar % 2), 60).fill('black');
    });
    const boxes = {
      words: { x0: 72, y0: 100, x1: 200, y1: 110 },
      email: { x0: 72, y0: 150, x1: 200, y1: 160 },
      rule: { x0: 100, y0: 198, x1: 300, y1: 203 },
      barcode: { x0: 74, y0: 304, x1: 170, y1: 356 },
    };
    const { page, html } = await review(pdf, { pii: 'redact' });
    expect(html).not.toContain('larkmoor');
    expect(await shadesIn(page, boxes.email)).toEqual([0]);
    expect(await shadesIn(page, boxes.barcode)).toEqual([221]);
    expect((await shadesIn(page, boxes.words)).length).toBeGreaterThan(8);
    expect((await shadesIn(page, boxes.rule))[0]).toBeLessThan(100);
    const plain = await review(pdf, { pii: 'off' });
    expect((await shadesIn(plain.page, boxes.email)).length).toBeGreaterThan(8);
  });

  test('paints out the whole line of a searchable scan', async () => {
    const pdf = await makePdf((pdf) => {
      drawScan(pdf);
      pdf.addContent('3 Tr').text(`Write to imogen@larkmoor.example today. ${FILLER} ${FILLER} ${FILLER}`, 72, 300);
    });
    const { page } = await review(pdf, { pii: 'redact' });
    expect(await shadesIn(page, { x0: 72, y0: 300, x1: 500, y1: 309 })).toEqual([0]);
  });

  test('under redaction shows no image of a page that was not read', async () => {
    const pdf = await makePdf(drawScan);
    expect((await review(pdf, { ocr: 'off', pii: 'redact' })).html).not.toContain('<img');
    expect((await review(pdf, { ocr: 'off', pii: 'off' })).html).toContain('<img');
  });

  test('paints out the whole block where boxes are coarse, and sets Arabic from the right', async () => {
    const block = (content, y) => ({
      ...{ type: 'text', content, top_left_x: 200, top_left_y: y, bottom_right_x: 1500, bottom_right_y: y + 200 },
    });
    const blocks = [
      block('Write to imogen@larkmoor.example today.', 400),
      block('يلتزم المستأجر بدفع الأجرة كل شهر.', 900),
    ];
    const mistral = await serveMistral((_, call) => mistralPages(call === 0 ? { blocks } : FILLER));
    onTestFinished(mistral.close);
    const options = { pii: 'redact', ocrEngine: 'mistral', mistral: { apiKey: 'key', baseUrl: mistral.url } };
    const { page } = await review(await makePdf(drawScan), options, 'Text');
    expect(await shadesIn(page, { x0: 72, y0: 144, x1: 540, y1: 216 })).toEqual([0]);
    expect(await page.getByText('المستأجر').evaluate((node) => getComputedStyle(node).direction)).toBe('rtl');
    expect((await review(await makePdf(drawScan), options)).html).not.toContain('<img');
  });
});
