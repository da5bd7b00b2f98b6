/** A page that is only a scan is decoded without the renderer, and must look the same. */
import { deflated, rawPdf, stream } from '@pdfx/fixtures/raw';
import { scanSheet } from '@pdfx/fixtures/scan';
import { expect, test } from 'vitest';
import { using } from './read.ts';

const natives = () => [Array.prototype.push, JSON.parse, JSON.stringify];
const beforeRendering = natives();

const sheet = scanSheet(({ context }) => context.fillRect(40, 30, 120, 60), { dpi: 72 });
const SIZE = `/Subtype /Image /Width ${sheet.width} /Height ${sheet.height}`;
const jpeg = stream(
  `${SIZE} /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode`,
  sheet.toBuffer('image/jpeg'),
);

function bilevel(entries = '') {
  const [rgba, rowBytes] = [sheet.data(), Math.ceil(sheet.width / 8)];
  const bits = new Uint8Array(rowBytes * sheet.height);
  for (let y = 0; y < sheet.height; y++) {
    for (let x = 0; x < sheet.width; x++)
      if (rgba[4 * (y * sheet.width + x)] > 128) bits[y * rowBytes + (x >> 3)] |= 0x80 >> (x & 7);
  }
  return deflated(`${SIZE} /ColorSpace /DeviceGray /BitsPerComponent 1 ${entries}`, bits);
}

const render = (image, matrix, page, more) =>
  using(
    rawPdf(`q ${matrix} cm /I Do Q ${more}`, { resources: '/XObject <</I 10 0 R>>', page, objects: { 10: image } }),
    (file) => file.renderPage(1, 40),
  );

test.each([
  ['a JPEG', jpeg],
  ['black and white', bilevel()],
  ['inverted', bilevel('/Decode [1 0]')],
  ['upside down', jpeg, '612 0 0 -792 0 792'],
  ['turned', jpeg, undefined, '/Rotate 90'],
  ['cropped', jpeg, undefined, '/CropBox [50 400 612 792]'],
])('a scan that is %s looks as the renderer draws it', async (_, image, matrix = '612 0 0 792 0 0', page = '') => {
  const alone = await render(image, matrix, page, '');
  const drawn = await render(image, matrix, page, '0.5 g 600 410 2 2 re f');
  expect([alone.width, alone.height]).toEqual([drawn.width, drawn.height]);
  const different = alone.data.filter((grey, at) => Math.abs(grey - drawn.data[at]) > 128);
  expect(different.length / alone.data.length).toBeLessThan(0.005);
});

test('a scan shows a typed stamp, and not its unseen transcript', async () => {
  const inkWith = async (more) =>
    (await render(jpeg, '612 0 0 792 0 0', '', more)).data.filter((grey) => grey < 128).length;
  const alone = await inkWith('');
  expect(await inkWith('BT 3 Tr /H 90 Tf 72 300 Td (FILED) Tj ET')).toBe(alone);
  expect(await inkWith('BT /H 90 Tf 72 300 Td (FILED) Tj ET')).toBeGreaterThan(1.2 * alone);
});

test("the renderer leaves the program's own built-in functions as they were", async () => {
  await using(rawPdf('0 0 9 9 re f'), (file) => file.renderPage(1, 10));
  expect(natives()).toEqual(beforeRendering);
});
