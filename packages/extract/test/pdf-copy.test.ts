import { createCanvas } from '@napi-rs/canvas';
import { createOcrReading } from '@pdfx/core';
import { makePdf, textPdf } from '@pdfx/fixtures';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { portfolioOf } from '@pdfx/fixtures/attachments';
import { colorsIn, hasPdfTools, popplerImage, popplerText, runOn } from '@pdfx/fixtures/poppler';
import { scanPdf, scanSheet } from '@pdfx/fixtures/scan';
import { describe, expect, test } from 'vitest';
import { convert, extract } from '../dist/index.mjs';

const FILLER = 'The tenant shall keep the premises in good repair and shall give them back in the same state.';
const EMAIL = 'imogen@larkmoor.example';
const [WHITE, BLACK, COVER] = [0xffffff, 0, 0xd8d8d8];

async function copyOf(pdf, options) {
  const { files, warnings } = await convert(await pdf, { format: 'pdf', ...options });
  runOn(files[0].bytes, 'qpdf --check FILE');
  return { copy: files[0].bytes, warnings, codes: warnings.map(({ code }) => code) };
}

/** Every object of the file, with its streams decoded, and with its strings in both encodings. */
function contentsOf(pdf) {
  const expanded = runOn(pdf, 'qpdf --qdf --object-streams=disable FILE -').toString('latin1');
  const strings = [...expanded.matchAll(/<([\da-f]+)>/gi)].map(([, hex]) => Buffer.from(hex, 'hex').toString('latin1'));
  return (expanded + strings.join(' ')).replaceAll('\0', '');
}

const readByOcr = async (pdf, page = 1) =>
  (await extract(popplerImage(pdf, page), { pii: 'off', lang: 'eng' })).fullText;

function bookmarksOf(pdf) {
  const list = (items) => items.map(({ title, destpageposfrom1, kids }) => [title, destpageposfrom1, ...list(kids)]);
  return list(JSON.parse(runOn(pdf, 'qpdf --json --json-key=outlines FILE').toString()).outlines);
}

function photograph() {
  const canvas = createCanvas(200, 200);
  const context = canvas.getContext('2d');
  const image = context.createImageData(200, 200);
  // Its left half is smooth.
  for (let at = 0; at < 200 * 200; at++) {
    const [x, y] = [at % 200, Math.floor(at / 200)];
    image.data.set(
      [120 + x / 2, x < 100 ? 90 : 90 + 60 * Math.sin(x * 0.9) * Math.sin(y * 0.7), 40 + y / 2, 255],
      4 * at,
    );
  }
  context.putImageData(image, 0, 0);
  return canvas.toBuffer('image/png');
}

describe.skipIf(!hasPdfTools())('a PDF copy', () => {
  test('is redacted by default: no value is in its text, its objects or its pictures', async () => {
    const maps = [];
    const { copy } = await copyOf(servicesAgreement(), { onMap: (kept) => void maps.push(kept) });
    const values = Object.values(maps[0].values);
    expect(values).toEqual(expect.arrayContaining(['records@larkmoor.example', 'Daniel Oyelaran']));
    const [text, seen] = [popplerText(copy), await readByOcr(copy, 2)];
    for (const place of [text, contentsOf(copy), seen])
      expect(values.flatMap((value) => value.split(' ')).filter((word) => place.includes(word))).toEqual([]);
    expect(text).toContain('Each invoice falls due thirty days after its date');
    expect(text).toMatch(/by email to \[EMAIL_1\].*Name: \[PERSON_1\]/);
    expect(seen).toContain('Company Secretary');
    expect((await extract(copy, { pii: 'off', ocr: 'off' })).fullText).toMatch(
      /email to.{0,3} \[EMAIL_1\].{0,3} and shall help/,
    );
    expect((await copyOf(servicesAgreement())).copy).toEqual(copy);
  });

  test('has the clauses as bookmarks', async () => {
    const bookmarks = bookmarksOf((await copyOf(servicesAgreement())).copy);
    expect(bookmarks.map(([title]) => title)).toEqual([
      ...['1. Definitions', '2. Services', '3. Fees', '4. Confidentiality', '5. Termination', '6. Governing Law'],
      'Schedule 1 – Rates',
    ]);
    expect(bookmarks[2]).toEqual(['3. Fees', 1, ['3.1 Rates', 1], ['3.2 Invoices', 1]]);
    expect(bookmarks.at(-1)[1]).toBe(3);
  });

  test('keeps nothing that the page does not show', async () => {
    const pdf = makePdf(
      (pdf) => {
        pdf.text(FILLER, 72, 100).text('underbar', 72, 150).text('undertint', 72, 250);
        pdf.rect(70, 147, 80, 15).fill('black').rect(70, 247, 80, 15).fillOpacity(0.85).fill('black').fillOpacity(1);
        pdf.fillColor('#f8f8f8').fontSize(30).text('palewords', 72, 300).fillColor('black');
        pdf.note(300, 300, 20, 20, 'reviewernote').link(72, 100, 50, 10, 'https://intranet.example/privatelink');
        pdf.file(Buffer.from('attachedbytes'), { name: 'attachedname.txt' });
      },
      { info: { Title: 'filetitle', Author: 'fileauthor' }, userPassword: 'sesame' },
    );
    const { copy } = await copyOf(pdf, { password: 'sesame' });
    expect(contentsOf(copy)).not.toMatch(
      /under(bar|tint)|palewords|reviewernote|privatelink|attached|filetitle|fileauthor|Annots|Date/,
    );
    expect(colorsIn(copy, [73, 251, 40, 7])).toEqual(new Set([BLACK]));
    expect(colorsIn(copy, [72, 300, 150, 30])).toEqual(new Set([WHITE]));
  });

  test('keeps colours, shading and rules, and puts the placeholder on its bar', async () => {
    const { copy, codes } = await copyOf(
      makePdf((pdf) => {
        pdf.rect(72, 200, 400, 30).fill('#dce6f1').rect(72, 260, 400, 2).fill('#c00000');
        pdf.fillColor('#1f3864').font('Helvetica-Bold', 20).text('Schedule of Rents', 80, 206);
        pdf.fillColor('black').font('Helvetica', 11).text(FILLER, 72, 100).text(EMAIL, 72, 150);
      }),
    );
    expect(colorsIn(copy, [400, 205, 50, 20])).toEqual(new Set([0xdce6f1]));
    expect(colorsIn(copy, [80, 206, 150, 18])).toContain(0x1f3864);
    expect(colorsIn(copy, [100, 259, 50, 4])).toContain(0xc00000);
    expect(colorsIn(copy, [73, 151, 20, 8])).toEqual(new Set([BLACK]));
    expect([...colorsIn(copy, [120, 151, 40, 8])].some((color) => color > 0xc0c0c0)).toBe(true);
    expect(codes).toEqual(['PII_REDACTED']);
  });

  test('covers pictures and signatures, counts them, and keeps them on request', async () => {
    const pdf = await makePdf((pdf) => {
      pdf.text(FILLER, 72, 100).image(photograph(), 72, 200, { width: 100 });
      pdf
        .moveTo(300, 230)
        .bezierCurveTo(320, 180, 330, 280, 345, 215)
        .bezierCurveTo(360, 190, 365, 260, 400, 210)
        .stroke('navy');
      pdf.fillColor('black').text('Director', 320, 225);
    });
    const [photo, signature] = [
      [73, 201, 98, 98],
      [305, 212, 90, 8],
    ];
    const covered = await copyOf(pdf);
    expect([colorsIn(covered.copy, photo), colorsIn(covered.copy, signature)]).toEqual([
      new Set([COVER]),
      new Set([COVER]),
    ]);
    expect(colorsIn(covered.copy, [320, 225, 40, 10])).toContain(BLACK);
    expect(covered.warnings).toEqual([
      { code: 'PICTURES_COVERED', message: expect.stringMatching(/^2 pictures.*keepPictures/) },
    ]);
    const kept = await copyOf(pdf, { keepPictures: true });
    expect(colorsIn(kept.copy, photo).size).toBeGreaterThan(1000);
    expect([colorsIn(kept.copy, signature).has(COVER), kept.codes]).toEqual([false, []]);
  });

  test.each([
    ['slanted', -45],
    ['level and large', 0],
  ])('leaves out a watermark with a value that is %s, and shows the page under it', async (_, angle) => {
    const draw = (mark) => (pdf) => {
      pdf.text(Array(30).fill(FILLER).join(' '), 72, 200);
      pdf
        .rotate(angle, { origin: [300, 400] })
        .fillColor('black', 0.2)
        .fontSize(40);
      if (mark) pdf.text(mark, 60, 380, { lineBreak: false });
    };
    const imageOf = (pdf) =>
      runOn(pdf, 'qpdf --json --json-stream-data=inline --decode-level=none FILE')
        .toString()
        .match(/"data": "[^"]{20000,}/)[0];
    const [marked, plain, draft] = await Promise.all(
      [EMAIL, '', 'DRAFT'].map(async (mark) => (await copyOf(makePdf(draw(mark)))).copy),
    );
    expect(imageOf(marked) === imageOf(plain)).toBe(true);
    expect(imageOf(draft) === imageOf(plain)).toBe(false);
    expect(contentsOf(marked)).toContain('EMAIL');
    const reviewed = async (mark) =>
      (await convert(await makePdf(draw(mark)), { format: 'html', pii: 'redact' })).files[0].content.match(
        /data:image[^"]+/,
      )[0];
    expect((await reviewed(EMAIL)) === (await reviewed(''))).toBe(true);
  });

  describe('of a scan', () => {
    const LINES = [
      'The tenant is Mrs Imogen Thackeray of this town.',
      `Write to ${EMAIL} about the garden.`,
      'The landlord shall insure the whole building.',
    ];
    const write = (pen) => pen.write(LINES, 30, 60, '13px Serif');

    test.each([0, 90])('that is turned by %i degrees has no value in its text or its picture', async (turn) => {
      const { copy } = await copyOf(scanPdf(scanSheet(write, { turn })), { lang: 'eng' });
      for (const text of [popplerText(copy), await readByOcr(copy)]) {
        expect(text).toContain('landlord shall insure');
        expect(text).not.toMatch(/imogen|thack|larkm/i);
      }
    });

    test('with its own text layer has a bar at the value alone, where that layer lies on the print', async () => {
      const { copy: searchable } = await copyOf(scanPdf(scanSheet(write)), { pii: 'off', lang: 'eng' });
      const { copy } = await copyOf(searchable, { ocr: 'off' });
      expect(popplerText(copy)).toContain('to [EMAIL_1] about the garden.');
      expect(await readByOcr(copy)).not.toMatch(/imogen|thack|larkm/i);
    });

    test.each([
      [
        'French',
        'fra',
        ['Le preneur déclare connaître les lieux loués', 'et les prend dans leur état à la signature.'],
        '13px Serif',
        30,
        'déclare connaître les lieux',
      ],
      [
        'Arabic',
        'ara',
        ['يلتزم المستأجر بدفع الأجرة في أول كل شهر', 'ولا يجوز له تأجير العين من الباطن'],
        '16px Naskh',
        390,
        'يلتزم المستأجر بدفع الأجرة',
      ],
    ])('becomes searchable in %s', async (_, lang, lines, font, x, phrase) => {
      const { copy, codes } = await copyOf(scanPdf(scanSheet((pen) => pen.write(lines, x, 60, font))), {
        pii: 'off',
        lang,
      });
      expect(popplerText(copy)).toContain(phrase);
      expect((await extract(copy, { pii: 'off', ocr: 'off' })).fullText).toContain(phrase);
      expect(codes).toEqual([]);
    });

    /** An OCR service that reads the line as these words, each `[text, x0, x1, confidence]`, in points. */
    const readingAs = (words) => ({
      name: 'fixed',
      recognize: async () =>
        createOcrReading(
          [words.map(([text, x0, x1, confidence = 95]) => ({ text, x0, y0: 49, x1, y1: 63, confidence }))],
          { dpi: 72 },
        ),
    });
    const typewritten = scanPdf(
      scanSheet(({ write }) => {
        for (const [text, x] of [
          ['Write', 30],
          [EMAIL, 80],
          ['today', 300],
        ])
          write([text], x, 60, '13px Serif');
      }),
    );

    test('has no letter beside a bar, where OCR missed the end of a value', async () => {
      const ocrBackend = readingAs([
        ['Write', 30, 66],
        ['imogen@larkmoor.examp', 80, 246],
        ['today', 300, 338],
      ]);
      const { copy } = await copyOf(typewritten, { ocrBackend });
      expect(colorsIn(copy, [246, 50, 13, 12])).toEqual(new Set([BLACK]));
      expect(colorsIn(copy, [272, 50, 20, 12])).toEqual(new Set([WHITE]));
    });

    test('covers and counts the words that OCR was unsure of', async () => {
      const ocrBackend = readingAs([
        ['Write', 30, 66],
        ['irnogen(a)larkrnoor', 80, 262, 40],
        ['today', 300, 338],
      ]);
      const { copy, warnings } = await copyOf(typewritten, { ocrBackend });
      expect([colorsIn(copy, [81, 50, 180, 12]), popplerText(copy)]).toEqual([new Set([COVER]), 'Write today ']);
      expect(warnings.at(-1).message).toMatch(/^1 word that OCR was unsure of/);
    });

    test('that was not read has a blank page in its place', async () => {
      const { copy, codes } = await copyOf(scanPdf(scanSheet(write)), { ocr: 'off' });
      expect([popplerText(copy), codes]).toEqual([
        expect.stringContaining('Page 1 is left blank'),
        ['OCR_NEEDED', 'PAGE_WITHHELD'],
      ]);
      expect(contentsOf(copy)).not.toContain('/Subtype /Image');
    });
  });

  test('takes at most 150 kB for a dense page', async () => {
    const words = FILLER.split(' ');
    const dense = Array.from({ length: 1100 }, (_, index) => words[(index * index + (index >> 3)) % words.length]).join(
      ' ',
    );
    const { copy } = await copyOf(
      makePdf((pdf) => pdf.font('Times-Roman', 10).text(dense, { align: 'justify' })),
      { pages: '1' },
    );
    expect(copy.length).toBeLessThanOrEqual(150_000);
  });

  test('of a portfolio has its documents in turn, each under a bookmark', async () => {
    const [first, second] = await Promise.all(
      ['Lease', 'Guarantee'].map((title) => textPdf([[`${title} for ${EMAIL}. ${FILLER}`]])),
    );
    const { copy } = await copyOf(portfolioOf({ 'a.pdf': first, 'b.pdf': second }));
    expect(popplerText(copy)).toMatch(/Lease for \[EMAIL_1\].*Guarantee for \[EMAIL_1\]/);
    expect(bookmarksOf(copy).slice(-2)).toEqual([
      ['a.pdf', 2],
      ['b.pdf', 3],
    ]);
    expect(await readByOcr(copy, 3)).toContain('Guarantee');
  });
});
