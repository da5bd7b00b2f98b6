import { expect, test } from 'vitest';
import { PROSE, read, table } from './pages.ts';

const CARGO = [
  ['Hold', 'Cargo', 'Tons', 'Sold on'],
  ['1', 'Barley', '120', '4 May'],
  ['2', 'Timber', '85', '6 May'],
  ['3', 'Salt', '40', '9 May'],
];

test.each([
  [-90, [250, 620], PROSE],
  [90, [350, 200], PROSE],
  [-90, [250, 620], 'The holds\nare loaded\nin this\norder.'],
])('a table turned by %d degrees among upright text keeps its rows and its place', async (angle, origin, before) => {
  const { grids, blocks } = await read((pdf) => {
    pdf.text(before, 72, 100, { width: 468 });
    pdf.text('Signed at Leith.', 72, 660);
    pdf.translate(...origin).rotate(angle);
    table(pdf, CARGO, { x: 0, y: 0, lines: 'grid', widths: [100, 100, 100, 100] });
  });
  expect(grids).toEqual([CARGO]);
  expect(blocks.slice(-2).map(({ kind }) => kind)).toEqual(['table', 'paragraph']);
});

const overleaf = (rows, lines, widths) =>
  read((pdf) => {
    table(pdf, CARGO, { y: 620, lines });
    table(pdf.addPage(), rows, { y: 72, lines, bold: false, widths });
  });

test.each(['grid', 'rows', 'none'])('columns that are empty overleaf are kept, with lines: %s', async (lines) => {
  const rest = [
    ['4', 'Wool', '', '11 May'],
    ['5', 'Rope', '', '12 May'],
    ['6', 'Tiles', '', '14 May'],
  ];
  expect((await overleaf(rest, lines)).grids).toEqual([[...CARGO, ...rest]]);
});

test('a table with other columns overleaf is another', async () => {
  const other = [
    ['A charge for the use of the crane', '120'],
    ['A charge for the use of the shed', '85'],
  ];
  expect((await overleaf(other, 'grid', [330, 110])).grids).toEqual([CARGO, other]);
});
