import { describe, expect, test } from 'vitest';
import { bodyOf, drawBody, drawLines, drawPages, read, textsOf } from './read.ts';

const furnitureOf = (result) => [...textsOf(result, 'header'), ...textsOf(result, 'footer')];
const centred = (pdf, text, y) => pdf.text(text, 72, y, { width: 468, align: 'center' });

describe('one page that a browser printed up to its edges', () => {
  const opening = (draw) =>
    read((pdf) => {
      draw(pdf.fontSize(10));
      drawBody(pdf.font('Helvetica').fontSize(10), 0, 62);
    });

  test.each([
    ['a title in capitals', (pdf) => centred(pdf, 'POWER OF ATTORNEY', 24)],
    ['a bold title', (pdf) => centred(pdf.font('Helvetica-Bold'), 'Confidential Settlement', 24)],
    ['the end of a sentence', (pdf) => drawLines(pdf, ['and of any printed copy;'], 72, 24)],
    [
      'a sentence with a word of an imprint',
      (pdf) =>
        drawLines(pdf, ['The keeper shall hold all Confidential Information in trust for the owner of it'], 72, 24),
    ],
    ['the caption of a clause', (pdf) => drawLines(pdf, ['Storage charges'], 72, 24)],
  ])('keeps %s', async (_, draw) => {
    expect(furnitureOf(await opening(draw))).toEqual([]);
  });

  test.each([
    ['small print', (pdf) => centred(pdf.fontSize(8), 'POWER OF ATTORNEY', 24)],
    ['a line at the right', (pdf) => drawLines(pdf, ['Storage charges'], 470, 24)],
    ['a web address', (pdf) => drawLines(pdf, ['www.example.com/storage'], 72, 24)],
  ])('still has %s for a header', async (_, draw) => {
    expect(furnitureOf(await opening(draw))).toHaveLength(1);
  });

  test('has a header where a sentence of the page before goes on under it', async () => {
    const result = await read((pdf) => {
      centred(pdf.fontSize(10), 'THE LAW OF CARRIAGE', 24);
      drawLines(pdf, ['which the master may refuse.'], 72, 62);
      drawBody(pdf, 0, 90);
    });
    expect(furnitureOf(result)).toEqual(['THE LAW OF CARRIAGE']);
  });

  test('keeps the first and the last entry of its contents', async () => {
    const result = await read((pdf) => {
      for (let entry = 0; entry < 25; entry++) {
        drawLines(pdf.fontSize(10), [`Cargo of class ${'abcdefghijklmnopqrstuvwxyz'[entry]}`], 72, 24 + 30 * entry);
        drawLines(pdf, [`${entry + 11}`], 520, 24 + 30 * entry);
      }
    });
    expect(bodyOf(result)).toHaveLength(25);
  });
});

describe('among several pages', () => {
  const headedBy = (draw) =>
    read((pdf) =>
      drawPages(pdf.fontSize(10), 4, (page) => {
        draw(pdf, page);
        drawBody(pdf, page, 62);
        pdf.text(`This is the log of the ${'abcd'[page - 1]} deck, as the mate keeps it. `.repeat(8), 72, 430, {
          width: 468,
        });
      }),
    );

  test('a title that repeats is a header', async () => {
    expect(furnitureOf(await headedBy((pdf) => centred(pdf, 'POWER OF ATTORNEY', 24)))).toHaveLength(4);
  });

  test('a number beside a caption is a clause, whatever other pages have at that height', async () => {
    const result = await headedBy((pdf, page) => {
      drawLines(pdf, [`${7 * page}`], 72, 24);
      drawLines(pdf, [['LOADING', 'FREIGHT', 'LIEN', 'NOTICES'][page - 1]], 110, 24);
    });
    expect(bodyOf(result)).toEqual(expect.arrayContaining(['14 FREIGHT', '21 LIEN']));
  });

  test.each([
    [() => 'Schedule 2', 3],
    [(page) => `Schedule ${page}`, 0],
  ])('the title of a schedule stands once, and each new one stays', async (titleOf, headers) => {
    const result = await headedBy((pdf, page) => centred(pdf, titleOf(page), 24));
    expect(textsOf(result, 'header')).toHaveLength(headers);
    expect(bodyOf(result)[0]).toBe(titleOf(1));
  });

  test('a legend is known in the middle of a page too', async () => {
    const legend = 'Confidential portions were left out of this copy';
    const result = await headedBy((pdf, page) => drawLines(pdf, [legend], 72, page === 3 ? 408 : 750));
    expect(textsOf(result, 'footer')).toEqual(Array(4).fill(legend));
  });
});

test('two copies of a short letter keep their text', async () => {
  const sentence = 'The keeper shall hold the goods in a dry shed, and send all notices to keeper@example.com at once.';
  const result = await read((pdf) =>
    drawPages(pdf, 2, () => {
      for (let index = 0; index < 4; index++) pdf.text(sentence, 72, 72 + 42 * index, { width: 420 });
    }),
  );
  expect(bodyOf(result)).toEqual(Array(8).fill(sentence));
});
