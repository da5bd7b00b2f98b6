import { encodePng } from '@pdfx/core';
import { makePdf, textPdf } from '@pdfx/fixtures';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { hasBrowser, launchBrowser } from '@pdfx/fixtures/browser';
import { serve } from '@pdfx/fixtures/loopback';
import { mistralPages, serveMistral } from '@pdfx/fixtures/mistral';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { convert, extract } from '../dist/index.mjs';

const FILLER = 'The parties have read this agreement, and each of them has taken advice on its terms.';

let browser: Awaited<ReturnType<typeof launchBrowser>>;

async function review(pdf, options = {}) {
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
    await page.locator('#panel-0').getByText('Either party may end').click();
    expect(await clipboard(page)).toBe('Clause 5.1 (p. 2)');
    const [box] = (await extract(pdf)).structure.clauses[4].children[0].boxes;
    const sheet = await page.locator('#page-2 svg').boundingBox();
    const mark = await page.locator('#page-2 rect').boundingBox();
    expect(((mark.y + mark.height / 2 - sheet.y) * 612) / sheet.width).toBeCloseTo((box.y0 + box.y1) / 2, 0);
    expect(mark.y).toBeLessThan(page.viewportSize().height);
  });

  test('works from the keyboard', async () => {
    const { page } = await review(await servicesAgreement());
    const press = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await press('Tab Tab Tab ArrowLeft ArrowDown ArrowRight ArrowDown Enter');
    expect(await clipboard(page)).toBe('Clause 2.2 (p. 1)');
    await press('/ w a l e s Enter End Space');
    expect(await clipboard(page)).toBe('Clause 6.1 (p. 2)');
    await press('/ Backspace Shift+Tab ArrowRight');
    expect(await page.getByRole('tabpanel').innerText()).toContain('Deliverables');
    await press('ArrowRight');
    expect(await page.getByRole('tabpanel').locator('td').allInnerTexts()).toContain('62.50');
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
    const { page } = await review(await makePdf(drawScan), options);
    expect(await shadesIn(page, { x0: 72, y0: 144, x1: 540, y1: 216 })).toEqual([0]);
    expect(await page.getByText('المستأجر').evaluate((node) => getComputedStyle(node).direction)).toBe('rtl');
    expect((await review(await makePdf(drawScan), options)).html).not.toContain('<img');
  });
});
