import { convert, extract, FORMATS } from '@pdfx/extract';
import { makePdf } from '@pdfx/fixtures';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const FILLER = 'The parties shall perform this agreement in good faith and shall keep a record of what each has done.';

function drawTable(pdf, rows, top) {
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of cells.entries()) {
      const [x, y] = [72 + column * 230, top + row * 24];
      pdf
        .rect(x, y, 230, 24)
        .stroke()
        .text(cell, x + 4, y + 7, { lineBreak: false });
    }
  }
}

/** The value is introduced once, and then stands bare in every other place that can hold text. */
function plantedPdf(introduction, value) {
  const info = { Title: `On ${value}`, Author: value, Subject: value, Keywords: `lease, ${value}` };
  return makePdf(
    (pdf) => {
      pdf.font('Helvetica').initForm();
      for (const page of [1, 2, 3]) {
        if (page > 1) pdf.addPage();
        pdf
          .fontSize(8)
          .text(`File of ${value}`, 72, 24)
          .text(`Copy for ${value}, page ${page}`, 72, 760, { lineBreak: false });
        pdf.fontSize(11).text(`${FILLER} ${FILLER}`, 72, 560);
        if (page === 1) drawBody(pdf, introduction, value);
        if (page === 2) drawExtras(pdf, value);
        if (page === 3) pdf.fontSize(16).text(`Schedule 1: ${value}`, 72, 90);
      }
    },
    { info },
  );
}

function drawBody(pdf, introduction, value) {
  pdf.fontSize(18).text(`Lease for ${value}`, 72, 80).fontSize(11).moveDown();
  for (const paragraph of [
    `1. Parties. This lease is made with ${introduction} ${value} for one year.`,
    `2. Definitions. "Holder" means the one known by ${value} in the register.`,
    `3. Notice to ${value}. ${FILLER}`,
  ]) {
    pdf.text(paragraph).moveDown();
  }
  pdf.text('4. Changes. It was once ', { continued: true }).text(value, { strike: true, continued: true });
  pdf.text(' and is no longer.', { strike: false });
  drawTable(
    pdf,
    [
      ['Item', 'Held for'],
      ['Keys', value],
      ['Deposit', 'nobody'],
    ],
    380,
  );
}

function drawExtras(pdf, value) {
  pdf.outline.addItem(`About ${value}`);
  pdf.text('The register is online.', 72, 90, { link: `https://register.example/?q=${encodeURIComponent(value)}` });
  pdf.note(72, 130, 20, 20, `Check ${value}`);
  pdf.formText(`field of ${value.replaceAll('.', ' ')}`, 72, 170, 300, 20, { value });
  pdf.fillColor('white').text(value, 72, 220).fillColor('black');
  pdf
    .save()
    .rotate(-40, { origin: [300, 400] })
    .fontSize(36)
    .fillColor('#cccccc');
  pdf.text(value, 100, 400, { lineBreak: false }).restore().fillColor('black');
}

const drawn = (letters, length) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });
const word = fc
  .tuple(drawn('bdgkvz', 3), drawn('aiou', 3))
  .map(([hard, soft]) => [...hard].map((letter, at) => letter + soft[at]).join('q'));
const capitalised = word.map((text) => text[0].toUpperCase() + text.slice(1));
/** An introduction, a value, and the parts of the value that must not show. */
const plant = {
  name: fc.tuple(capitalised, capitalised).map((words) => ['Mrs', words.join(' '), words]),
  passport: drawn('123456789', 8).map((digits) => ['the holder of passport no.', `X${digits}`, [digits]]),
  email: word.map((user) => ['the tenant at', `${user}@mail.example`, [user]]),
};

async function everyOutput(bytes, pii) {
  const conversions = await Promise.all(
    FORMATS.map((format) => convert(bytes, { format, pii, ocr: 'off', isolate: false })),
  );
  return conversions.map((conversion) => JSON.stringify(conversion).toLowerCase());
}

it('plants the value in each place', async () => {
  const value = 'X12345678';
  const result = await extract(await plantedPdf('passport', value), { pii: 'off', ocr: 'off', isolate: false });
  const { metadata, bookmarks, formFields, pages, structure, blocks } = result;
  const kinds = blocks.filter(({ text }) => text.includes(value)).map(({ kind }) => kind);
  expect(kinds).toEqual(
    expect.arrayContaining(['header', 'footer', 'heading', 'table', 'struck', 'comment', 'watermark']),
  );
  const { clauses, definitions, schedules } = structure;
  for (const place of [metadata, bookmarks, formFields, pages[1].links, clauses, definitions, schedules]) {
    expect(JSON.stringify(place)).toContain(value);
  }
});

it.each(Object.keys(plant))('shows a planted %s in no format', { timeout: 120_000 }, async (kind) => {
  const property = fc.asyncProperty(plant[kind], async ([introduction, value, secrets]) => {
    const outputs = await everyOutput(await plantedPdf(introduction, value), 'redact');
    for (const [index, output] of outputs.entries()) {
      expect(output, FORMATS[index]).toMatch(/\[(?:person|passport|email)_1/);
      for (const secret of secrets) expect(output.includes(secret.toLowerCase()), FORMATS[index]).toBe(false);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 3, endOnFailure: true });
});
