import { expect, test } from 'vitest';
import { read, table } from './pages.ts';

const ROWS = [
  ['Cargo', 'Crates', 'Value'],
  ['Barley', '', ''],
  ['Timber', '7', '310.00'],
];

/** The second row's figures are `draw`n around the rule at x = 292. */
const crowded = (draw) =>
  read((pdf) => {
    table(pdf, ROWS, { lines: 'grid' });
    draw(pdf, (text, x) => pdf.text(text, x, 141, { lineBreak: false }));
  });

test.each([0.6, 0.2, -0.8])('figures that a rule parts by %d points are two cells', async (gap) => {
  const { grids } = await crowded((pdf, write) => {
    write('48', 292 - gap / 2 - pdf.widthOfString('48'));
    write('20750.50', 292 + gap / 2);
  });
  expect(grids[0][1]).toEqual(['Barley', '48', '20750.50']);
});

test('a figure that overflows its cell stays whole', async () => {
  const { grids } = await crowded((pdf, write) => write('4820750.50', 292 - pdf.widthOfString('48')));
  expect(grids[0][1]).toContain('4820750.50');
});
