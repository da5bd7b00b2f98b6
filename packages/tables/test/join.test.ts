import { expect, test } from 'vitest';
import { PROSE, read, table } from './pages.ts';

const HEADER = ['Lot', 'Goods', 'Weight'];
const lots = (from) =>
  ['Copper wire', 'Oak planks', 'Glass', 'Wool'].map((goods, at) => [`L${from + at}`, goods, `${from * 7 + at}.5`]);

function overPages(parts, options = {}) {
  return read((pdf) => {
    for (const [index, rows] of parts.entries()) {
      if (index > 0) pdf.addPage();
      pdf.text(`Page ${index + 1} of ${parts.length}`, 280, 750, { lineBreak: false });
      table(pdf, rows, {
        y: index === 0 ? 600 : 80,
        lines: 'grid',
        bold: /^[A-Z][a-z]+$/.test(rows[0][0]),
        ...options,
      });
    }
  });
}

test.each(['grid', 'three', 'none'])(
  'a repeated header stands once, and each row keeps its page, lines: %s',
  async (lines) => {
    const { tables } = await overPages(
      [10, 20, 30].map((from) => [HEADER, ...lots(from)]),
      { lines },
    );
    expect(tables).toMatchObject([{ page: 1, endPage: 3, headers: HEADER, rows: [10, 20, 30].flatMap(lots) }]);
    const pages = tables[0].cells.filter((cell) => cell.column === 0).map((cell) => cell.page);
    expect(pages).toEqual([1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]);
  },
);

test.each(['grid', 'rows', 'none'])('a table goes on without its header, lines: %s', async (lines) => {
  const { grids } = await overPages([[HEADER, ...lots(10)], lots(20)], { lines });
  expect(grids).toEqual([[HEADER, ...lots(10), ...lots(20)]]);
});

test.each(['grid', 'none'])('a row that the page break splits is one row, lines: %s', async (lines) => {
  const { grids } = await overPages(
    [
      [HEADER, ...lots(10), ['L14', 'Rope made of', '9.5']],
      [HEADER, ['', 'hemp', ''], ...lots(20)],
    ],
    { lines },
  );
  expect(grids).toEqual([[HEADER, ...lots(10), ['L14', 'Rope made of hemp', '9.5'], ...lots(20)]]);
});

test('a last row that stands alone on its page is joined', async () => {
  const { grids } = await overPages([[HEADER, ...lots(10)], [lots(20)[0]]]);
  expect(grids).toEqual([[HEADER, ...lots(10), lots(20)[0]]]);
});

test('a table with a header of its own is another table', async () => {
  const { grids } = await overPages([
    [HEADER, ...lots(10)],
    [['Crate', 'Contents', 'Volume'], ...lots(20)],
  ]);
  expect(grids).toHaveLength(2);
});

test('a paragraph between two tables keeps them apart', async () => {
  const { grids } = await read((pdf) => {
    table(pdf, [HEADER, ...lots(10)], { y: 600, lines: 'grid' });
    pdf.addPage().text(PROSE);
    table(pdf, [HEADER, ...lots(20)], { lines: 'grid' });
  });
  expect(grids).toHaveLength(2);
});

test('a row that equals the first row of a table with no header is kept', async () => {
  const { grids } = await overPages([lots(10), lots(10)]);
  expect(grids).toEqual([[...lots(10), ...lots(10)]]);
});

test('a title that says the table is continued does not part it', async () => {
  const { grids, texts } = await read((pdf) => {
    table(pdf, [HEADER, ...lots(10)], { y: 600, lines: 'grid' });
    pdf.addPage().text('Table 2. Cargo (continued)', 72, 95);
    table(pdf, [HEADER, ...lots(20)], { lines: 'grid' });
  });
  expect(grids).toEqual([[HEADER, ...lots(10), ...lots(20)]]);
  expect(texts).toEqual(['Table 2. Cargo (continued)']);
});
