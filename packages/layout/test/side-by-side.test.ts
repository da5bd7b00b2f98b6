/** Pages that are painted row by row, as a table is and as OCR reads them, so that only their shape tells their order. */
import { describe, expect, test } from 'vitest';
import { bodyOf, drawBody, drawLines, read } from './read.ts';

/** Each stack is its lines, x, y, pitch and size. */
async function readByRows(...stacks) {
  const lines = stacks.flatMap(([texts, x, y, pitch, size = 10]) =>
    texts.map((text, row) => ({ text, x, y: y + row * pitch, size })),
  );
  const result = await read((pdf) => {
    drawBody(pdf.fontSize(10), 0, 80);
    for (const { text, x, y, size } of lines.sort((a, b) => a.y - b.y || a.x - b.x))
      drawLines(pdf.fontSize(size), [text], x, y);
  });
  return bodyOf(result).slice(6);
}

const numbered = (count, text) =>
  Array.from({ length: count }, (_, row) => `${text} ${'abcdefghijklmnopqrstuvwxyz'[row]}x`);

describe('signature blocks', () => {
  test.each([
    [['Oak Ltd', 'By: /s/ Ann Lee', 'Ann Lee, Director'], ['Elm SA', 'By: /s/ Bo Ray', 'Bo Ray, Chair'], 14],
    [['The Keeper', '/s/ Ann Lee', 'Ann Lee'], ['Elm SA', '/s/ Bo Ray', 'Bo Ray'], 14],
    [['The Keeper', '/s/ Ann Lee', 'Ann Lee'], ['Elm SA', 'By: /s/ Bo Ray', 'Bo Ray'], 14],
    [['Oak Ltd', 'Signature ________', 'Ann Lee'], ['Elm SA', 'Signature ________', 'Bo Ray'], 14],
    [['Le bailleur', 'Signature :', 'Anne Roy'], ['Le preneur', 'Signature :', 'Luc Rey'], 14],
    [
      ['Oak Ltd', 'Name: Ann Lee', 'Title: Director', 'Date: 1 May'],
      ['Elm SA', 'Name: Bo Ray', 'Title: Chair', 'Date: 2 May'],
      40,
    ],
  ])('%j is read before %j', async (left, right, pitch) => {
    expect((await readByRows([left, 72, 450, pitch], [right, 330, 450, pitch])).join(' ')).toBe(
      [...left, ...right].join(' '),
    );
  });

  test.each([
    [
      ['For the Seller', 'Ann Lee', 'Director'],
      ['For the Buyer', 'Bo Ray', 'Chair'],
    ],
    [
      ['Oak Ltd', '______________', 'Ann Lee'],
      ['Elm SA', '______________', 'Bo Ray'],
    ],
  ])('%j, with no field, is read before %j', async (left, right) => {
    expect((await readByRows([left, 72, 450, 14], [right, 330, 450, 14])).join(' ')).toBe(
      [...left, ...right].join(' '),
    );
  });

  test('leave the last line of the paragraph above them to it', async () => {
    const start =
      'The parties have signed this charter on the day that is written above, in the way that is set out in';
    const body = await readByRows(
      [[start, 'Section 13:'], 72, 450, 12],
      [['By: /s/ Ann Lee', 'Ann Lee'], 72, 490, 14],
      [['By: /s/ Bo Ray', 'Bo Ray'], 330, 490, 14],
    );
    expect(body[0]).toBe(`${start} Section 13:`);
  });

  test('fields stay with their values', async () => {
    const body = await readByRows(
      [['By:', 'Name:', 'Title:'], 72, 450, 14],
      [['/s/ Ann Lee', 'Ann Lee', 'Director'], 130, 450, 14],
    );
    expect(body).toEqual(['By: /s/ Ann Lee', 'Name: Ann Lee', 'Title: Director']);
  });

  test("the sender's, high on the right, comes before the one that answers it lower on the left", async () => {
    const sender = ['Yours faithfully,', 'By: /s/ Ann Lee', 'Title: Director'];
    const answer = ['Accepted and agreed', 'By: /s/ Bo Ray', 'Title: Chair'];
    const body = await readByRows([sender, 330, 450, 14], [answer, 72, 510, 14], [['Enclosure'], 330, 570, 14]);
    expect(body.join(' ')).toBe([...sender, ...answer, 'Enclosure'].join(' '));
  });
});

describe('columns', () => {
  const main = numbered(20, 'the goods are stowed in the hold under the mark');

  test('a side bar of short lines is read on its own', async () => {
    const bar = numbered(14, 'Quay').map((text, row) => (row === 6 ? '' : text));
    const body = await readByRows([main, 72, 450, 13], [bar, 400, 454, 16.5]);
    expect(body.join(' ')).toBe([...main, ...bar.filter(Boolean)].join(' '));
  });

  test('values that keep step with their names are read across', async () => {
    const [names, values] = [numbered(14, 'Berth'), numbered(14, 'Quay')];
    const body = await readByRows([names, 72, 450, 13], [values, 400, 450, 13]);
    expect(body.join(' ')).toBe(names.map((name, row) => `${name} ${values[row]}`).join(' '));
  });

  test('a title beside its text is a block of its own', async () => {
    const body = await readByRows([['Rules of', 'stowage'], 72, 450, 22, 18], [main, 250, 455, 13]);
    expect(body[0]).toBe('Rules of stowage');
  });
});

test('a heading well below a figure follows its caption, though the labels were painted last', async () => {
  const result = await read((pdf) => {
    drawLines(
      pdf.fontSize(9),
      ['Figure 2. Tonnage', 'that was shipped', 'in each month', 'of the year.'],
      420,
      100,
      11,
    );
    drawLines(pdf.fontSize(16), ['Stowage'], 72, 260);
    drawBody(pdf.fontSize(10), 0, 290);
    drawLines(pdf.fontSize(8), numbered(8, 'Tonnes in the month of'), 100, 104, 13);
  });
  const text = bodyOf(result).join(' ');
  expect(text.indexOf('Figure 2.')).toBeLessThan(text.indexOf('Stowage'));
});

test('a term that wraps close beside its definition is read whole', async () => {
  const rows = [
    ['Loading', 'means the port that the shipper names in the order, or else'],
    ['Harbour', 'the nearest one at which the vessel can safely lie.'],
    ['Freight', 'means the price of the carriage.'],
    ['Notices', 'means letters that are sent to the office of the carrier, and'],
    ['', 'those that are handed to the master.'],
  ];
  const result = await read((pdf) => {
    for (const [row, [term, text]] of rows.entries()) {
      drawLines(pdf.fontSize(10), [term], 72, 200 + 12 * row);
      drawLines(pdf, [text], 118, 200 + 12 * row);
    }
  });
  expect(bodyOf(result).map((text) => text.split(' means')[0])).toEqual(['Loading Harbour', 'Freight', 'Notices']);
});

test.each([
  ['2.11.3', 'Storage is free.', '2.11.3 Storage is free.'],
  ['V', 'essels wait here.', 'Vessels wait here.'],
])('"%s" that was set apart from "%s" and touches it', async (start, rest, text) => {
  const result = await read((pdf) => {
    drawLines(pdf.fontSize(10), [start], 72, 200);
    drawLines(pdf, ['The next clause stands further down.'], 72, 260);
    drawLines(pdf, [rest], 72 + pdf.widthOfString(start), 200);
  });
  expect(bodyOf(result)[0]).toBe(text);
});
