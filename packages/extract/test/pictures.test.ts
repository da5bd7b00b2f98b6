import { createCanvas } from '@napi-rs/canvas';
import { createPipeline } from '@pdfx/core';
import { FONTS, makePdf } from '@pdfx/fixtures';
import { scanSheet } from '@pdfx/fixtures/scan';
import { createLayout } from '@pdfx/layout';
import { createTesseractOcr } from '@pdfx/ocr-tesseract';
import { createStructureFinder } from '@pdfx/structure';
import { createTables } from '@pdfx/tables';
import { createReader } from '@pdfx/text-layer';
import { afterAll, describe, expect, it } from 'vitest';

const tesseract = createTesseractOcr({ workers: 1 });
afterAll(() => tesseract.close());

const slots = {
  reader: createReader(),
  layout: createLayout(),
  tables: createTables(),
  structure: createStructureFinder(),
};
const run = (bytes, options = {}, ocr = tesseract) => createPipeline({ ...slots, ocr }).run(bytes, options);
const codes = (result) => result.warnings.map(({ code }) => code);
const unwanted = { name: 'unwanted', recognize: () => Promise.reject(new Error('OCR was not needed.')) };

const BEFORE = 'The owner has given the keeper the notice that is shown below, and the keeper has signed it.';
const AFTER = 'Either party may end this agreement by thirty days of notice in writing to the other.';
const NOTICE = ['The keeper shall feed the horses twice a day and', 'report any sickness to the owner before noon.'];

const pageWith = (picture, width = 420) =>
  makePdf((pdf) => pdf.text(BEFORE, 72, 130).image(picture, 72, 170, { width }).text(AFTER, 72, 500));
const notice = () => scanSheet(({ write }) => write(NOTICE.slice(0, 1), 20, 120, '14px Serif'), { dpi: 150 });

describe('a picture of print', () => {
  it.each(['image/png', 'image/jpeg'])('is read in its place: %s', async (type) => {
    const result = await run(await pageWith(notice().toBuffer(type)));
    expect(result.blocks.map(({ text, confidence }) => [text, confidence > 0])).toEqual([
      [BEFORE, false],
      [NOTICE[0], true],
      [AFTER, false],
    ]);
    expect(result).toMatchObject({
      extractionMode: 'hybrid',
      warnings: [],
      pages: [{ source: 'text-layer', reason: 'text-in-pictures' }],
    });
  });

  it('gives its table', async () => {
    const rows = [
      ['Horse', 'Stall', 'Weekly fee'],
      ['Comet', '12', '340'],
      ['Juniper', '15', '295'],
    ];
    const table = scanSheet(({ context, write }) => {
      for (let n = 0; n <= 3; n++) {
        context.fillRect(60, 100 + 24 * n, 300, 0.7);
        context.fillRect(60 + 100 * n, 100, 0.7, 72);
      }
      for (const [row, cells] of rows.entries())
        for (const [n, cell] of cells.entries()) write([cell], 66 + 100 * n, 116 + 24 * row);
    });
    const [found] = (await run(await pageWith(table.toBuffer('image/png')))).structure.tables;
    expect([found.headers, ...found.rows].filter((row) => row.length > 0)).toEqual(rows);
  });

  it.each([
    ['OCR is off', { ocr: 'off' }, tesseract],
    ['the backend has no boxes for words', {}, { ...unwanted, coarse: true }],
  ])('is named by a warning when %s', async (_, options, backend) => {
    const result = await run(await pageWith(notice().toBuffer('image/png')), options, backend);
    expect([result.fullText, codes(result)]).toEqual([`${BEFORE}\n\n${AFTER}`, ['PICTURE_UNREAD']]);
  });
});

describe('clause numbers that are pictures', () => {
  const CLAUSES = {
    '1.': 'Care of the horses',
    1.1: NOTICE.join(' '),
    1.2: BEFORE,
    '2.': 'Ending the agreement',
    2.1: AFTER,
  };
  const LABELS = ['1.', '1.1', '1.2', '2.', '2.1'];

  function labelPicture(label) {
    const canvas = createCanvas(20 * label.length, 30);
    const context = canvas.getContext('2d');
    context.font = '33px Serif';
    context.fillText(label, 0, 27);
    return canvas.toBuffer('image/png');
  }

  const contract = () =>
    makePdf((pdf) => {
      pdf.font(FONTS.serif);
      for (const [index, label] of LABELS.entries()) {
        const top = 130 + 45 * index;
        pdf.image(labelPicture(label), 72, top + 1, { height: 10 }).text(CLAUSES[label], 108, top, { width: 420 });
      }
    });

  it('stand before their clauses', async () => {
    const { fullText, structure } = await run(await contract());
    expect(fullText.replace(/\s+/g, ' ')).toBe(LABELS.map((label) => `${label} ${CLAUSES[label]}`).join(' '));
    expect(structure.clauses.map(({ children }) => children.length)).toEqual([2, 1]);
  });

  it('are named by a warning when OCR is off', async () => {
    expect(codes(await run(await contract(), { ocr: 'off' }))).toEqual(['PICTURE_UNREAD']);
  });
});

describe('no OCR is spent on', () => {
  const photograph = scanSheet(
    ({ context }) => {
      for (let n = 0; n < 9000; n++) {
        context.fillStyle = `hsl(${n % 90}, 40%, ${20 + ((n * 37) % 60)}%)`;
        context.fillRect(((n * 7919) % 4201) / 10, ((n * 104729) % 3001) / 10, 2 + (n % 9), 2 + (n % 7));
      }
      context.filter = 'blur(1px)';
      context.drawImage(context.canvas, 0, 0, 420, 300);
    },
    { dpi: 150 },
  );

  it.each([
    ['a photograph', () => pageWith(photograph.toBuffer('image/jpeg'))],
    ['a logo', () => pageWith(notice().toBuffer('image/png'), 120)],
    [
      'a letterhead',
      () =>
        makePdf((pdf) =>
          pdf.image(notice().toBuffer('image/png'), 72, 10, { width: 400, height: 80 }).text(BEFORE, 72, 130),
        ),
    ],
    [
      'a bullet',
      () =>
        makePdf((pdf) =>
          pdf.image(photograph.toBuffer('image/png'), 72, 131, { width: 7, height: 7 }).text(BEFORE, 90, 130),
        ),
    ],
  ])('%s', async (_, make) => {
    expect(await run(await make(), {}, unwanted)).toMatchObject({ extractionMode: 'text-layer', warnings: [] });
  });
});
