import { describe, expect, test } from 'vitest';
import { drawLines, read, textsOf } from './read.ts';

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

  test.each([
    ['from the middle of a section', ['3.2 Price', '4. Faults', '4.1 Notice'], [1, 1, 2]],
    ['past an unnumbered heading', ['1. Sale', '1.1 Price', 'Oak', '1.2 Delivery'], [1, 2, 3, 2]],
  ])('follow numbers %s', async (_, titles, levels) => {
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
    [17.5, ['Terms for the Sale of Sawn Timber']],
    [24, ['Terms for the Sale of', 'Sawn Timber']],
  ])('in the size of the body, with lines %d points apart', async (pitch, expected) => {
    const result = await read((pdf) => {
      drawLines(
        pdf.font('Times-Roman').fontSize(12).fillColor('navy'),
        ['TERMS FOR THE SALE OF', 'SAWN TIMBER'],
        72,
        150,
        pitch,
      );
      pdf.font('Helvetica').fillColor('black').text(BODY, 72, 210, { width: 468 });
    });
    expect(textsOf(result, 'heading')).toEqual(expected.map((text) => text.toUpperCase()));
  });

  test('may be marked by a font of its own, above a paragraph', async () => {
    expect(await outlineOf([['Oak', BOLD], ['Drying', { font: 'Times-Italic' }], ['Sawing']])).toEqual([
      '1 Oak',
      '2 Drying',
    ]);
  });

  test('in a side bar may be smaller than the body', async () => {
    const result = await read((pdf) => {
      pdf.fontSize(12).text(`${BODY} ${BODY} ${BODY}`, 72, 200, { width: 300 });
      pdf.font('Helvetica-Bold').fontSize(9).text('Drying times', 420, 200, { paragraphGap: 6 });
      pdf.font('Helvetica').text('Oak needs a year in the open air for each inch of its thickness.', { width: 110 });
    });
    expect(textsOf(result, 'heading')).toEqual(['Drying times']);
  });

  test('is not the title of an axis', async () => {
    const result = await read((pdf) => {
      pdf.text(BODY, 72, 100, { width: 468 });
      drawLines(pdf, ['200', '100'], 72, 200, 80);
      pdf.font('Helvetica-Bold').text('Boards sold', 72, 240);
    });
    expect(textsOf(result, 'heading')).toEqual([]);
  });

  test.each([
    ['a list of authors', [['A. Sawyer, B. Joiner and C. Turner', BOLD]]],
    ['a filled-in field', [['Order number: 4471-B', BOLD]]],
    ['the end of a sentence', [['delivery.', { ...BOLD, size: 18 }]]],
    ['a caption with a lettered number', [['Table ES-3 Grades of Oak', BOLD]]],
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
