import { createOcrReading, createPipeline, PdfxError, WordFlag, wordBox, wordFlags } from '@pdfx/core/internal';
import { checkOcrBackend } from '@pdfx/core/testing';
import { textPdf } from '@pdfx/fixtures';
import { scanPdf, scanSheet } from '@pdfx/fixtures/scan';
import { createLayout } from '@pdfx/layout';
import { createTesseractOcr } from '@pdfx/ocr-tesseract';
import { detectStructure } from '@pdfx/structure';
import { createTables } from '@pdfx/tables';
import { createReader } from '@pdfx/text-layer';
import { afterAll, describe, expect, it } from 'vitest';

const tesseract = createTesseractOcr({ workers: 1 });
afterAll(() => tesseract.close());

const run = (bytes, options = {}, slots = {}) =>
  createPipeline({
    reader: createReader(),
    ocr: tesseract,
    layout: createLayout(),
    tables: createTables(),
    ...slots,
  }).run(bytes, options);
const codes = (result) => result.warnings.map(({ code }) => code);

const LINES = [
  'The keeper shall feed the horses twice a day and',
  'report any sickness to the owner before noon on',
  'the following day.',
];
const TEXT = LINES.join(' ');
const sheet = (turn = 0) => scanSheet(({ write }) => write(LINES, 60, 120), { turn });
const STAMP = 'Filed with the registry of the county court as exhibit 7, page 1 of 1';
const stamped = () => scanPdf(sheet(), (pdf) => pdf.fontSize(9).text(STAMP, 60, 12));
const failing = { name: 'failing', recognize: () => Promise.reject(new Error(TEXT)) };

describe('a scan', () => {
  it('is read, and says how', async () => {
    const result = await run(await scanPdf(sheet()));
    expect(result).toMatchObject({ fullText: TEXT, extractionMode: 'ocr', qualityRating: 'excellent', warnings: [] });
    expect(result.pages[0]).toMatchObject({ source: 'tesseract', reason: 'sparse-text', language: 'en' });
    expect(result.blocks[0].confidence).toBeGreaterThan(88);
  });

  it('keeps captions whose underline is short, or whose stop looks like a comma', async () => {
    const underlined = scanSheet(({ write, context }) => {
      const clauses = [
        ['1. ', 'Terms of', ' Employment. The keeper shall feed the horses.'],
        ['2. ', 'Further Assurances,', ' The owner shall pay for the hay.'],
      ];
      for (const [row, parts] of clauses.entries()) {
        write([parts.join('')], 40, 80 + 40 * row);
        const [label, caption] = parts.map((part) => context.measureText(part).width);
        context.fillRect(40 + label, 82.2 + 40 * row, caption, 0.7);
      }
    });
    const { clauses } = detectStructure((await run(await scanPdf(underlined))).blocks);
    expect(clauses.map(({ heading }) => heading)).toEqual(['Terms of Employment', 'Further Assurances']);
  });

  it.each([4, 93])('has its boxes on the page as displayed when turned by %i degrees', async (turn) => {
    const { fullText, blocks, pages } = await run(await scanPdf(sheet(turn)));
    expect(fullText).toBe(TEXT);
    const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
    // The middle of "The", from the middle of the sheet.
    const [right, down] = [70 - 210, 116.5 - 150];
    const { x0, y0, x1, y1 } = wordBox(blocks[0], 0);
    expect(Math.abs((x0 + x1) / 2 - (pages[0].width / 2 + right * cos - down * sin))).toBeLessThan(1.5);
    expect(Math.abs((y0 + y1) / 2 - (pages[0].height / 2 + right * sin + down * cos))).toBeLessThan(1.5);
  });

  it('keeps a digital stamp once', async () => {
    const { blocks, pages } = await run(await stamped());
    expect(pages[0].reason).toBe('scan-under-text');
    expect(blocks.map(({ text }) => text)).toEqual([STAMP, TEXT]);
  });

  it('loses no word under a pale digital watermark', async () => {
    const watermark = (pdf) => pdf.fontSize(16).opacity(0.15).text('COPY 2 COPY 2 COPY 2', 90, 108);
    const { blocks } = await run(await scanPdf(sheet(), watermark));
    expect(blocks.flatMap(({ text }) => text.split(' '))).toEqual(expect.arrayContaining(TEXT.split(' ')));
  });

  it('gives its ruled table', async () => {
    const rows = [
      ['Horse', 'Stall', 'Weekly fee'],
      ['Comet', '12', '340'],
      ['Juniper', '15', '295'],
    ];
    const table = scanSheet(
      ({ context, write }) => {
        for (let n = 0; n <= 3; n++) {
          context.fillRect(60, 100 + 24 * n, 300, 0.7);
          context.fillRect(60 + 100 * n, 100, 0.7, 72);
        }
        for (const [row, cells] of rows.entries())
          for (const [n, cell] of cells.entries()) write([cell], 66 + 100 * n, 116 + 24 * row);
      },
      { turn: 1 },
    );
    const [found] = (await run(await scanPdf(table))).structure.tables;
    expect([found.headers, ...found.rows].filter((row) => row.length > 0)).toEqual(rows);
  });

  it('of scribbles gives no text and a warning', async () => {
    const scribbles = scanSheet(({ context }) => {
      for (let n = 0; n < 200; n++) {
        const [x, y] = [50 + (n % 40) * 8, 80 + Math.floor(n / 40) * 25];
        context.moveTo(x, y);
        context.bezierCurveTo(x + 9 * Math.sin(n), y - 22, x + 9 * Math.cos(n * n), y + 9, x + 5, y - (n % 7));
      }
      context.stroke();
    });
    const result = await run(await scanPdf(scribbles));
    expect(result).toMatchObject({ fullText: '', qualityRating: 'poor' });
    expect(codes(result)).toEqual(['LOW_CONFIDENCE']);
  });
});

describe('a backend that is sure of every word', () => {
  const wordsAt = (y0, text) =>
    text.split(' ').map((word, index) => ({
      text: word,
      x0: 120 + 90 * index,
      y0,
      x1: 200 + 90 * index,
      y1: y0 + 22,
      confidence: 100,
    }));
  const lines = [wordsAt(200, 'Feed them twice'), [], wordsAt(230, 'every single day.')];
  const sure = (skew) => ({
    name: 'sure',
    recognize: async () => ({ ...createOcrReading(lines, { dpi: 144 }), skew }),
  });

  it('gives its words in points, marked as read by OCR, beside digital words that are not', async () => {
    const [stamp, body] = (await run(await stamped(), {}, { ocr: sure(0) })).blocks;
    expect(body).toMatchObject({ text: 'Feed them twice every single day.', confidence: 100 });
    expect(wordBox(body, 0)).toEqual({ page: 1, x0: 60, y0: 100, x1: 100, y1: 111 });
    expect([stamp, body].map((block) => wordFlags(block, 0) & WordFlag.Recognized)).toEqual([0, WordFlag.Recognized]);
  });

  it('has its boxes turned back onto a skewed page', async () => {
    const [straight, skewed] = await Promise.all(
      [0, 5].map(async (skew) => run(await stamped(), {}, { ocr: sure(skew) })),
    );
    expect(wordBox(skewed.blocks[0], 0)).toEqual(wordBox(straight.blocks[0], 0));
    expect(wordBox(skewed.blocks[1], 0).y0).toBeLessThan(90);
  });
});

describe('without OCR', () => {
  it.each([
    ['OCR_NEEDED', { ocr: 'off' }, {}],
    ['OCR_FAILED', {}, { ocr: failing }],
  ])('the sparse text comes back with %s', async (code, options, slots) => {
    const result = await run(await stamped(), options, slots);
    expect(result.blocks.map(({ text }) => text)).toEqual([STAMP]);
    expect(result.warnings).toEqual([{ code, page: 1, message: expect.not.stringContaining('keeper') }]);
    expect(result.qualityRating).toBe('poor');
  });

  it('the next backend is tried', async () => {
    const result = await run(await scanPdf(sheet()), {}, { ocr: [failing, tesseract] });
    expect([result.fullText, codes(result)]).toEqual([TEXT, ['OCR_FAILED']]);
  });

  it('a forced page falls back on its good text', async () => {
    const result = await run(await textPdf([[TEXT]]), { ocr: 'force' }, { ocr: failing });
    expect([result.fullText, result.pages[0].source]).toEqual([TEXT, 'text-layer']);
  });
});

describe('a page whose text layer fails', () => {
  const digital = () => textPdf([[TEXT]], { size: [420, 300] });
  const readerWith = (change) => ({
    async open(bytes, options) {
      const file = await createReader().open(bytes, options);
      const readPage = file.readPage.bind(file);
      return Object.assign(file, { readPage: async (pageNum) => change(await readPage(pageNum)) });
    },
  });
  const garbling = readerWith((page) => ({
    ...page,
    spans: page.spans.map((span) => ({ ...span, text: '\ufffd'.repeat(span.text.length) })),
  }));

  it('is OCRed when it is garbled', async () => {
    const result = await run(await digital(), {}, { reader: garbling });
    expect([result.fullText, result.pages[0].reason, codes(result)]).toEqual([TEXT, 'garbled-text', []]);
  });

  it('gives no garbage when OCR is off', async () => {
    const result = await run(await digital(), { ocr: 'off' }, { reader: garbling });
    expect([result.fullText, codes(result)]).toEqual(['', ['OCR_NEEDED', 'GARBLED_TEXT']]);
  });

  it('is OCRed, and takes its size from the picture, when the text pass throws', async () => {
    const reader = readerWith(() => Promise.reject(new PdfxError('DAMAGED_PDF', 'The page could not be read.')));
    const { fullText, pages } = await run(await digital(), {}, { reader });
    expect(fullText).toBe(TEXT);
    expect(pages[0]).toMatchObject({ reason: 'unreadable', width: 420, height: 300 });
  });
});

describe('a photo', () => {
  it.each(['image/png', 'image/jpeg'])('is one scanned page: %s', async (type) => {
    expect(await run(sheet().toBuffer(type))).toMatchObject({ fullText: TEXT, metadata: { pages: 1 } });
  });

  it('is turned as its EXIF orientation says', async () => {
    const stored = sheet(270).toBuffer('image/jpeg');
    const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
    const { fullText, pages, blocks } = await run(Buffer.concat([stored.subarray(0, 2), exif, stored.subarray(2)]));
    expect(fullText).toBe(TEXT);
    expect(pages[0].width).toBeGreaterThan(pages[0].height);
    expect(wordBox(blocks[0], 0).x0 / pages[0].width).toBeCloseTo(60 / 420, 2);
  });

  it('is refused past the pixel limit, or when its header is cut off', async () => {
    const png = sheet().toBuffer('image/png');
    await expect(run(png, { limits: { maxPixels: 1e6 } })).rejects.toThrow(/maxPixels/);
    await expect(run(png.subarray(0, 12))).rejects.toThrow('The image is damaged.');
  });
});

it('refuses a language that has no model', async () => {
  await expect(run(await scanPdf(sheet()), { languages: ['xyz'] })).rejects.toMatchObject({ code: 'INVALID_OPTIONS' });
});

it('fails the contract of a backend whose boxes are in pixels', async () => {
  const recognize = async (page, options) => {
    const reading = await tesseract.recognize(page, options);
    return { ...reading, spans: reading.spans.map((span) => ({ ...span, x0: 4 * span.x0, x1: 4 * span.x1 })) };
  };
  await expect(checkOcrBackend({ name: 'pixels', recognize })).rejects.toThrow(/in points/);
});
