import { expect, test } from 'vitest';
import { bodyOf, drawLines, read } from './read.ts';

const WIDE =
  'The policy covers the storage of the goods that are listed here, in any of the sheds on the northern quay.';
const LEFT = [
  '1. Barley and other cereals in sacks',
  '2. Sawn timber of any length',
  '3. Salt, whether loose or bagged',
];
const RIGHT = ['4. Wool in bales of any weight', '5. Bricks and tiles on pallets', '6. Rope, nets and sailcloth'];
const AFTER = ['Exclusions', '1. Fuel of any kind'];

test.each(['column by column', 'line by line'])(
  'a list in two columns, painted %s, ends before the next heading',
  async (way) => {
    const result = await read((pdf) => {
      drawLines(pdf.fontSize(10), [WIDE], 72, 100);
      const places = [...LEFT.map((text, row) => [text, 100, row]), ...RIGHT.map((text, row) => [text, 330, row])];
      if (way === 'line by line') places.sort((a, b) => a[2] - b[2]);
      for (const [text, x, row] of places) drawLines(pdf, [text], x, 113 + 12 * row);
      drawLines(pdf.font('Helvetica-Bold'), [AFTER[0]], 72, 149);
      drawLines(pdf.font('Helvetica'), [AFTER[1], WIDE], 72, 161, 12);
    });
    expect(bodyOf(result).join(' ')).toBe([WIDE, ...LEFT, ...RIGHT, ...AFTER, WIDE].join(' '));
  },
);

test('numbers that hang in a column of their own stay with their captions', async () => {
  const result = await read((pdf) => {
    drawLines(pdf.fontSize(9).font('Helvetica-Bold'), ['1.'], 72, 100);
    drawLines(pdf, ['Storage'], 120, 100);
    drawLines(pdf.font('Helvetica'), ['1.1'], 80, 115);
    drawLines(pdf, ['Sheds. The keeper shall hold the goods in a dry shed, and shall let the owner'], 120, 115);
    drawLines(pdf, ['inspect them on any working day after notice has been given to the office at the gate.'], 72, 126);
  });
  expect(bodyOf(result).map((text) => text.slice(0, 10))).toEqual(['1. Storage', '1.1 Sheds.']);
});
