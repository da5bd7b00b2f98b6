import { emptyGeometry } from '@pdfx/core/internal';
import { buildLines } from '@pdfx/layout/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTables } from '../src/index.ts';

const STYLE = { font: 'F', size: 10, bold: false, italic: false, monospace: false, color: 0, opacity: 1, angle: 0 };

function pageOf(phrases, rules = [], fills = []) {
  const page = { ...emptyGeometry(1, 612, 792), rules, fills };
  for (const { text, x, y } of phrases) {
    let x0 = x;
    for (const word of text.split(' ')) {
      const box = { x0, y0: y - 8, x1: x0 + 5 * word.length, y1: y + 2 };
      page.spans.push({
        ...box,
        text: word,
        baseline: y,
        style: STYLE,
        order: page.spans.length,
        spaceAfter: true,
        visual: false,
        struck: false,
        underlined: false,
        confidence: 100,
      });
      x0 = box.x1 + 3;
    }
  }
  return page;
}

const horizontal = (y, x0, x1) => ({ horizontal: true, x0, x1, y0: y, y1: y + 0.5 });
const vertical = (x, y0, y1) => ({ horizontal: false, x0: x, x1: x + 0.5, y0, y1 });

const TEXTS = [
  '',
  '',
  '12.5',
  '1,300',
  '$',
  'Total',
  'Net sum',
  'and so',
  'Fee.....',
  '......',
  '-----',
  '(a)',
  'ثمن البيع',
  'a longer text that runs over a cut',
];
const text = fc.constantFrom(...TEXTS);
const lineOfGrid = fc.tuple(fc.boolean(), fc.nat(8), fc.nat(8), fc.integer({ min: 1, max: 8 }));
const messyPage = fc
  .tuple(
    fc.array(fc.array(fc.tuple(text, fc.nat(12), fc.constantFrom(0, 0, 0, 2, 8)), { minLength: 2, maxLength: 6 }), {
      minLength: 2,
      maxLength: 12,
      size: 'max',
    }),
    fc.array(lineOfGrid, { maxLength: 24, size: 'max' }),
    fc.array(lineOfGrid, { maxLength: 3 }),
  )
  .map(([rows, lines, shades]) => {
    const x = (column) => 50 + 70 * column;
    const y = (row) => 50 + 18 * row;
    const phrases = rows.flatMap((cells, row) =>
      cells.map(([text, dx, dy], column) => ({ text, x: x(column) + dx, y: y(row) + 12 + dy })),
    );
    const rules = lines.map(([level, at, from, length]) =>
      level ? horizontal(y(at), x(from >> 2), x(from + length)) : vertical(x(at), y(from >> 2), y(from + length)),
    );
    const fills = shades.map(([, row, column, length]) => ({
      x0: x(column),
      y0: y(row),
      x1: x(column + length),
      y1: y(row + 1),
      color: 0xcccccc,
      order: 0,
    }));
    return pageOf(
      phrases.filter(({ text }) => text),
      rules,
      fills,
    );
  });

const lettersOf = (words) =>
  words
    .map((word) => word.text.replace(/[.-]/g, ''))
    .filter(Boolean)
    .sort();

test('no word is lost or doubled, and every grid is a full tiling', () => {
  let found = 0;
  const property = fc.property(messyPage, (page) => {
    const lines = buildLines(page.spans);
    const tables = createTables().find(page, lines);
    const inCells = tables.flatMap((table) => table.cells.flatMap((cell) => cell.words));
    const taken = [...inCells, ...tables.flatMap((table) => table.fillers)];
    const words = lines.flatMap((line) => line.words);
    expect(new Set(taken).size).toBe(taken.length);
    expect(lettersOf([...inCells, ...words.filter((word) => !taken.includes(word))])).toEqual(lettersOf(words));
    for (const { rows, columns, cells } of tables) {
      const places = cells.flatMap(({ row, column, rowSpan, columnSpan }) =>
        Array.from(
          { length: rowSpan * columnSpan },
          (_, at) => (row + Math.floor(at / columnSpan)) * columns + column + (at % columnSpan),
        ),
      );
      expect(places.sort((a, b) => a - b)).toEqual([...Array(rows * columns).keys()]);
      expect(cells).toEqual(cells.toSorted((a, b) => a.row - b.row || a.column - b.column));
    }
    found += tables.length;
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
  expect(found).toBeGreaterThan(40);
});

test('a table is read the same when its boxes are as noisy as those of OCR', () => {
  const rows = [
    ['Item', 'Units', 'Price'],
    ...['Bolts', 'Hex nuts', 'Washers', 'Wing nuts'].map((item, at) => [item, `${at + 3}0`, `${at}.75`]),
  ];
  const noise = fc.array(fc.double({ min: -1.2, max: 1.2, noNaN: true }), { minLength: 40, maxLength: 40 });
  const property = fc.property(noise, fc.boolean(), (shifts, ruled) => {
    const shift = () => shifts.pop();
    const phrases = rows.flatMap((cells, row) =>
      cells.map((text, column) => ({ text, x: 56 + 90 * column + shift(), y: 63 + 18 * row + shift() })),
    );
    const rules = [
      ...[0, 1, 2, 3, 4, 5].map((row) => horizontal(50 + 18 * row, 50 + shift(), 320)),
      ...[0, 1, 2, 3].map((column) => vertical(50 + 90 * column, 50 + shift(), 140)),
    ];
    const page = pageOf(phrases, ruled ? rules : []);
    const [table] = createTables().find(page, buildLines(page.spans));
    expect(table.cells.map((cell) => cell.words.map((word) => word.text).join(' '))).toEqual(rows.flat());
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});
