import { createCanvas } from '@napi-rs/canvas';
import { jbig2Image } from '@pdfx/fixtures/jbig2';
import { deflated, rawPdf, show, stream } from '@pdfx/fixtures/raw';
import { scanSheet } from '@pdfx/fixtures/scan';
import { describe, expect, test } from 'vitest';
import { codesOf, readPage, using, wordsOf } from './read.ts';

const WIDTH = 1224;
const HEIGHT = 1584;
const IMAGE = `/Subtype /Image /Width ${WIDTH} /Height ${HEIGHT}`;

/** Print at the first two words of the transcript, a black box at the third, and paper at the fourth. */
function isInk(x, y) {
  if (y >= 168 && y < 188) return x >= 144 && x < 276 && x % 8 < 3;
  return y >= 364 && y < 392 && x >= 140 && x < 224;
}

const pixels = (ink, paper) =>
  Uint8Array.from({ length: WIDTH * HEIGHT }, (_, at) => (isInk(at % WIDTH, Math.floor(at / WIDTH)) ? ink : paper));
const GREY = pixels(20, 235);
const BITS = Uint8Array.from({ length: GREY.length / 8 }, (_, at) =>
  GREY.subarray(at * 8, at * 8 + 8).reduce((byte, grey) => byte * 2 + (grey >> 7), 0),
);

function jpeg() {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d');
  const image = context.createImageData(WIDTH, HEIGHT);
  new Uint32Array(image.data.buffer).set(Uint32Array.from(GREY, (grey) => 0xff000000 + grey * 0x010101));
  context.putImageData(image, 0, 0);
  return canvas.toBuffer('image/jpeg');
}

/** 8 by 8 pixels. Each row is a white run of 8, or an empty white run and a black run of 8. */
function fax(black) {
  const rows = (black ? '00110101000101' : '10011').repeat(8);
  const bytes = rows.match(/.{8}/g).map((bits) => Number.parseInt(bits, 2));
  return stream(
    '/Subtype /Image /Width 8 /Height 8 /BitsPerComponent 1 /ColorSpace /DeviceGray /Filter /CCITTFaxDecode /DecodeParms <</Columns 8 /Rows 8>>',
    Uint8Array.from(bytes),
  );
}

/** A code stream of 64 by 64 black pixels. */
const BLACK_JPX = stream(
  '/Subtype /Image /Width 64 /Height 64 /Filter [/ASCIIHexDecode /JPXDecode]',
  `ff4fff510029000000000040000000400000000000000000000000400000004000000000000000000001070101ff52000c000000010005
  04040001ff5c00134040484850484850484850484850484850ff90000a0000000000180001ff93df801008908080808080ffd9`,
);

const SCANS = {
  grey: deflated(`${IMAGE} /BitsPerComponent 8 /ColorSpace /DeviceGray`, GREY),
  bilevel: deflated(`${IMAGE} /BitsPerComponent 1 /ColorSpace /DeviceGray`, BITS),
  inverted: deflated(
    `${IMAGE} /BitsPerComponent 1 /ColorSpace /DeviceGray /Decode [1 0]`,
    BITS.map((byte) => ~byte),
  ),
  stencil: deflated(`${IMAGE} /ImageMask true`, BITS),
  JPEG: stream(`${IMAGE} /BitsPerComponent 8 /ColorSpace /DeviceRGB /Filter /DCTDecode`, jpeg()),
  JBIG2: stream(
    `${IMAGE} /BitsPerComponent 1 /ColorSpace /DeviceGray /Filter /JBIG2Decode`,
    jbig2Image(WIDTH, HEIGHT, isInk),
  ),
};

const PAINT = 'q 612 0 0 792 0 0 cm /Scan Do Q ';
const transcript = (setup) =>
  show('print words', 72, 700, setup) + show('secret', 72, 600, setup) + show('planted', 72, 500, setup);
const scanPdf = (content, scan = SCANS.grey) =>
  rawPdf(content, { resources: '/XObject <</Scan 10 0 R>>', objects: { 10: scan } });

describe('a searchable scan', () => {
  test.each([
    ['whole', jpeg()],
    ['cut short', jpeg().subarray(0, -2000)],
  ])('gives the same words with the native decoder as without, when its JPEG is %s', async (_, bytes) => {
    const scan = stream(`${IMAGE} /BitsPerComponent 8 /ColorSpace /DeviceRGB /Filter /DCTDecode`, bytes);
    const pdf = scanPdf(PAINT + transcript('3 Tr'), scan);
    const words = wordsOf(await readPage(pdf));
    expect(words).toEqual(wordsOf(await readPage(pdf, { render: false })));
    expect(words).toEqual(['print', 'words', '█']);
  });

  test.each(Object.entries(SCANS))('keeps the words that its %s image shows, with no renderer', async (_, scan) => {
    const page = await readPage(scanPdf(PAINT + transcript('3 Tr'), scan), { render: false });
    expect(page).toMatchObject({
      scanLayer: true,
      spans: [{ text: 'print', style: { opacity: 1 } }, { text: 'words' }, { text: '█' }],
    });
    expect(codesOf(page)).toEqual(['HIDDEN_TEXT', 'COVERED_TEXT']);
  });

  test.each([
    ['a black fax', fax(true), 'COVERED_TEXT'],
    ['a white fax', fax(false), 'HIDDEN_TEXT'],
    ['black JPEG 2000', BLACK_JPX, 'COVERED_TEXT'],
  ])('has no words over %s', async (_, scan, code) => {
    const page = await readPage(scanPdf(PAINT + transcript('3 Tr'), scan));
    expect([wordsOf(page).filter((word) => word !== '█'), codesOf(page)]).toEqual([[], [code]]);
  });

  test('is not a page of visible text with a few unseen words on its backdrop', async () => {
    const page = await readPage(scanPdf(PAINT + show('secret', 72, 700, '3 Tr') + show('plain to see', 72, 300)));
    expect([wordsOf(page), codesOf(page), page.scanLayer]).toEqual([['plain', 'to', 'see'], ['HIDDEN_TEXT'], false]);
  });

  test('keeps the visible copy of a word that is in the transcript too', async () => {
    expect(wordsOf(await readPage(scanPdf(PAINT + show('typed', 72, 300, '3 Tr') + show('typed', 72, 300))))).toEqual([
      'typed',
    ]);
  });

  test('may have its text under the image', async () => {
    expect(wordsOf(await readPage(scanPdf(transcript('') + PAINT)))).toEqual(['print', 'words', '█']);
  });

  test('loses a word under a box that is drawn on the image, before the text', async () => {
    expect(wordsOf(await readPage(scanPdf(`${PAINT} 70 695 33 15 re f ${transcript('3 Tr')}`)))).toEqual([
      'words',
      '█',
      '█',
    ]);
  });
});

describe('a transcript and its print', () => {
  const SENTENCE = 'The lease of the mill will not be';
  /** The sheet is 300 points high, and its line is 100 from the top. */
  async function read(draw, layer) {
    const sheet = scanSheet(draw, { dpi: 150 });
    const entries = `/Subtype /Image /Width ${sheet.width} /Height ${sheet.height} /BitsPerComponent 8 /ColorSpace /DeviceRGB /Filter /DCTDecode`;
    const pdf = rawPdf(`q 420 0 0 300 0 0 cm /Scan Do Q ${layer}`, {
      resources: '/XObject <</Scan 10 0 R>>',
      page: '/MediaBox [0 0 420 300]',
      objects: { 10: stream(entries, sheet.toBuffer('image/jpeg')) },
    });
    return (await readPage(pdf)).spans
      .sort((a, b) => a.x0 - b.x0)
      .map(({ text }) => text)
      .join(' ');
  }
  /** Each word where `show` puts it, in cells of 6 points. */
  const typewrite =
    (text) =>
    ({ write }) => {
      for (const [index, letter] of [...text].entries()) write([letter], 40.5 + 6 * index, 100, '8px Serif');
    };
  const layer = (text, setup = '') => show(text, 40, 200, `3 Tr ${setup}`);

  test('keeps the words that run past the ink, when it is set in a wider font', async () => {
    expect(await read(({ write }) => write([SENTENCE], 40, 100, '9px Serif'), layer(SENTENCE))).toBe(SENTENCE);
  });

  test('withholds a word that was erased, when the others lie on their print', async () => {
    expect(await read(typewrite('The lease of the mill will'), layer(SENTENCE))).toBe('The lease of the mill will');
  });

  test('withholds a sentence that is planted after a short line', async () => {
    expect(await read(({ write }) => write(['The lease'], 40, 100, '9px Serif'), layer(SENTENCE))).toBe('The lease');
  });

  test('keeps a last letter that is set apart, and joins it to its word', async () => {
    const tracked = 'BT /C 10 Tf 3 Tr 40 200 Td 2.5 Tc (125) Tj 0 Tc (0) Tj ET';
    expect(await read(typewrite('1250'), tracked)).toBe('1250');
  });

  test.each([
    ['between two words', 62, layer('may') + show('sell', 110, 200, '3 Tr'), 'may         sell', 'may █ sell'],
    ['at the end of a line', 62, layer('may'), 'may', 'may █'],
  ])('marks a bar that has no words, %s', async (_, x, words, print, expected) => {
    const draw = (pen) => {
      typewrite(print)(pen);
      pen.context.fillRect(x, 91, 42, 12);
    };
    expect(await read(draw, words)).toBe(expected);
  });
});

describe('rendering', () => {
  const square = rawPdf('72 648 72 72 re f');

  test('gives grey pixels at the resolution asked for', async () => {
    const { data, ...size } = await using(square, (file) => file.renderPage(1, 36));
    expect(size).toEqual({ width: 306, height: 396, dpi: 36 });
    expect([data.length, data[50 * 306 + 50], data[200 * 306 + 50]]).toEqual([306 * 396, 0, 255]);
  });

  test('blacks out what is marked for redaction, so that OCR cannot read it', async () => {
    const marked = rawPdf('', { page: '/Annots [<</Subtype /Redact /Rect [72 648 144 720]>>]' });
    const { data } = await using(marked, (file) => file.renderPage(1, 36));
    expect([data[50 * 306 + 50], data[200 * 306 + 50]]).toEqual([0, 255]);
  });

  test('lowers the resolution to stay within the limit', async () => {
    const { width, height, dpi } = await using(square, (file) => file.renderPage(1, 300), {
      limits: { maxPixels: 10_000 },
    });
    expect(width * height).toBeLessThanOrEqual(10_000);
    expect(dpi).toBeCloseTo((width / 612) * 72, 0);
  });

  test('is refused by a reader that does not render', async () => {
    await expect(using(square, (file) => file.renderPage(1, 72), { render: false })).rejects.toMatchObject({
      code: 'OCR_FAILED',
    });
  });
});
