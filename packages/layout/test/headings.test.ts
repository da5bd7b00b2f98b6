import { describe, expect, test } from 'vitest';
import { read } from './read.ts';

const BODY =
  'The buyer shall inspect the timber on the day it arrives and shall tell the seller of any fault before the end of the following week, failing which the timber is accepted.';
const BOLD = { font: 'Helvetica-Bold' };

/** Draws each entry as a line of its own style, with a paragraph below it unless it is `bare`. */
async function outlineOf(entries, body = 'Helvetica') {
  const { blocks } = await read((pdf) => {
    pdf.text('', 72, 100);
    for (const [text, { font = body, size = 11, color = 'black', align, bare, bookmark } = {}] of entries) {
      pdf.font(font).fontSize(size).fillColor(color).text(text, { width: 468, align, paragraphGap: 11 });
      bookmark?.(pdf.outline);
      if (!bare) pdf.font(body).fontSize(11).fillColor('black').text(BODY, { width: 468, paragraphGap: 11 });
    }
  });
  return blocks.filter((block) => block.kind === 'heading').map(({ level, text }) => `${level} ${text}`);
}

describe('levels', () => {
  test('follow size', async () => {
    const entries = [
      ['Timber', { size: 20 }],
      ['Oak', { size: 15 }],
      ['Drying', BOLD],
      ['Pine', { size: 15 }],
    ];
    expect(await outlineOf(entries)).toEqual(['1 Timber', '2 Oak', '3 Drying', '2 Pine']);
  });

  test('follow numbers when all headings look alike, and a schedule stands beside the clauses', async () => {
    const titles = ['1. Sale', '1.1 Price', '1.1.1 Tax', '1.2 Delivery', '2. Faults', 'Schedule 1 – Grades'];
    const levels = [1, 2, 3, 2, 1, 1];
    expect(await outlineOf(titles.map((title) => [title, BOLD]))).toEqual(
      titles.map((title, at) => `${levels[at]} ${title}`),
    );
  });

  test('follow the divisions of a French code, in plain type', async () => {
    const titles = [
      'Livre premier : Des ventes',
      'Titre II : Du bois',
      'Section 1 : Du prix',
      'Article 4',
      'Article 5',
      'Titre III : Du transport',
    ];
    const levels = [1, 2, 3, 4, 4, 2];
    expect(await outlineOf(titles.map((title) => [title]))).toEqual(
      titles.map((title, at) => `${levels[at]} ${title}`),
    );
  });

  test('put sections under an English article, whose number and title are one heading', async () => {
    const centred = { ...BOLD, align: 'center' };
    const entries = [
      ['ARTICLE II', { ...centred, bare: true }],
      ['SALE', centred],
      ['Section 2.01 Price', BOLD],
      ['ARTICLE III', centred],
    ];
    expect(await outlineOf(entries)).toEqual(['1 ARTICLE II SALE', '2 Section 2.01 Price', '1 ARTICLE III']);
  });

  const bookmarked = (outer, inner) => {
    let parent = null;
    return outlineOf([
      [outer, { ...BOLD, bookmark: (outline) => (parent = outline.addItem(outer)) }],
      [inner, { ...BOLD, bookmark: () => parent.addItem(inner) }],
    ]);
  };

  test('come from bookmarks', async () => {
    expect(await bookmarked('Timber', 'Oak')).toEqual(['1 Timber', '2 Oak']);
  });

  test('do not come from bookmarks that contradict the numbers', async () => {
    expect(await bookmarked('1. Timber', '2. Oak')).toEqual(['1 1. Timber', '1 2. Oak']);
  });
});

describe('a heading', () => {
  test('may be marked by capitals and a number alone, in a typed filing', async () => {
    expect(await outlineOf([['1. SALE'], ['2. FAULTS']], 'Courier')).toEqual(['1 1. SALE', '1 2. FAULTS']);
  });

  test('may be marked by its tag alone', async () => {
    const { blocks } = await read((pdf) => {
      pdf.addStructure(pdf.struct('H1', () => pdf.text('Timber', 72, 100, { paragraphGap: 11 })));
      pdf.addStructure(pdf.struct('P', () => pdf.text(BODY, { width: 468 })));
    });
    expect(blocks.map((block) => block.kind)).toEqual(['heading', 'paragraph']);
  });

  test('that wraps is one block', async () => {
    const title = 'Terms for the Sale and Delivery of Sawn Timber to Builders and Joiners';
    expect(await outlineOf([[title, { size: 22, align: 'center' }]])).toEqual([`1 ${title}`]);
  });

  test.each([
    ['a bold sentence', [['The seller gives no promise that the timber is fit for any purpose.', BOLD]]],
    ['a plain item of a list', [['(a) oak boards', { bare: true }], ['(b) Pine boards']]],
    [
      'a party above its signature',
      [['Sale', { bare: true }], ['MILL LTD', { ...BOLD, bare: true }], ['By: A. Sawyer']],
    ],
    ['a date on a cover', [['March 2026', { size: 14, align: 'center' }]]],
  ])('is not %s', async (_, entries) => {
    expect(await outlineOf(entries)).toEqual([]);
  });
});
