import { extract } from '@pdfx/extract';
import { toChunks, toMarkdown, toText } from '@pdfx/extract/results';
import { FONTS, makePdf } from '@pdfx/fixtures';
import { expect, test } from 'vitest';

/** PDFKit shapes one Arabic word at a time, so each cell has at most one. */
async function read(data: string[][]) {
  const bytes = await makePdf((pdf) => {
    pdf
      .font(FONTS.sans)
      .text('The prices of the goods are those that the table below gives for each of them.')
      .moveDown();
    pdf.table({ data });
  });
  return extract(bytes, { ocr: 'off', pii: 'off' });
}

const rowsOf = (result, language: string): string[][] =>
  toText(result, { language })
    .split('\n')
    .filter((line) => line.includes('\t'))
    .map((line) => line.split('\t').sort());

test('columns that translate each other go to their own sides, and figures to both', async () => {
  const result = await read([
    ['Goods', 'SKU', '€', 'السلعة'],
    ['Honey', 'HN-1', '12', 'عسل'],
    ['Wax', 'WX-2', '30', 'شمع'],
    ['Pollen', 'PL-3', '45', 'لقاح'],
  ]);
  expect(rowsOf(result, 'en')[1]).toEqual(['12', 'HN-1', 'Honey']);
  expect(rowsOf(result, 'ar')[1]).toEqual(['12', 'HN-1', 'عسل']);
  for (const text of [toMarkdown(result, { language: 'en' }), toChunks(result, { language: 'en' })[0].text]) {
    expect([text.includes('Pollen'), text.includes('لقاح')]).toEqual([true, false]);
  }
});

test('cells that hold both languages are halved', async () => {
  const result = await read([
    ['Goods / السلعة', 'Price / السعر'],
    ['Honey / عسل', '12'],
    ['Wax / شمع', '30'],
  ]);
  expect(rowsOf(result, 'en')).toEqual([
    ['Goods', 'Price'],
    ['12', 'Honey'],
    ['30', 'Wax'],
  ]);
  expect(rowsOf(result, 'ar')[2]).toEqual(['30', 'شمع']);
});

test('French and English columns are told apart by their words', async () => {
  const result = await read([
    ['Name of the goods', 'Nom de la marchandise', '€'],
    ['Honey of the year', 'Miel de la saison', '12'],
    ['Wax for candles', 'Cire pour les bougies', '30'],
  ]);
  expect(rowsOf(result, 'fr')[2]).toEqual(['30', 'Cire pour les bougies']);
});

test('a column in another script that translates nothing stays', async () => {
  const result = await read([
    ['Goods', 'Keeper', 'Price'],
    ['Honey', 'سالم', '12'],
    ['Wax', 'نورة', '30'],
    ['Pollen', 'فهد', '45'],
  ]);
  expect(toText(result, { language: 'en' })).toBe(toText(result));
});
