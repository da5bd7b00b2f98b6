import { describe, expect, test } from 'vitest';
import { read, table } from './pages.ts';

describe('groups with no rules between them', () => {
  const ports = ['Leith', 'Hull', 'Oslo', 'Genoa', 'Cadiz', 'Bari'];
  const named = (names) =>
    read((pdf) => {
      const rows = ports.map((port, row) => [names[row] ?? '', port, `${row + 4}.50`]);
      table(pdf, [['Region', 'Port', 'Rate'], ...rows], { lines: 'three' });
    });
  const spansOf = ({ tables }) =>
    tables[0].cells
      .filter(({ column, row, text }) => column === 0 && row > 0 && text)
      .map(({ row, rowSpan }) => [row, rowSpan]);

  test('have the name that is centred beside them', async () => {
    expect(spansOf(await named({ 1: 'North', 4: 'South' }))).toEqual([
      [1, 3],
      [4, 3],
    ]);
  });

  test('are not guessed from names at their tops', async () => {
    expect(spansOf(await named({ 0: 'North', 3: 'South' }))).toEqual([
      [1, 1],
      [4, 1],
    ]);
  });
});

test('a column that is left empty to sign in makes no signature block', async () => {
  const rows = [
    ['Name', 'Shares', 'Signature'],
    ['Ann Lee', '400', ''],
    ['Bo Ray', '600', ''],
  ];
  expect((await read((pdf) => table(pdf, rows, { lines: 'three' }))).grids).toEqual([rows]);
});

test('two addresses above a table are no part of its header', async () => {
  const addresses = [
    ['Bill to', 'Ship to'],
    ['Elm Trading SA', 'Elm Depot'],
    ['Le Havre', 'Dunkerque'],
  ];
  const items = [
    ['Item', 'Quantity', 'Price', 'Amount'],
    ['Storage', '3', '40.00', '120.00'],
    ['Loading', '1', '15.00', '15.00'],
  ];
  const { grids } = await read((pdf) => {
    const bottom = table(pdf, addresses, { widths: [220, 220], padding: 1 });
    table(pdf, items, { y: bottom + 12 });
  });
  expect(grids.at(-1)).toEqual(items);
});
