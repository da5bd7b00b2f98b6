import { expect, test } from 'vitest';
import { PROSE, read, rule, typeset } from './pages.ts';

const ROWS = [
  ['HARBOUR STORES AND', 'Case No. 31-0077'],
  ['BONDED SHEDS LIMITED,', ''],
  ['Plaintiff,', 'MOTION TO STAY THE'],
  ['v.', 'SALE OF THE CARGO'],
  ['NORTH QUAY LINES,', ''],
  ['Defendant.', 'Hearing on 4 May'],
];
const inOrder = [0, 1].flatMap((side) => ROWS.map((row) => row[side]).filter(Boolean)).join(' ');

test.each([')', '§', ':', '*', 'a rule', 'white'])('a caption divided by %s is read side by side', async (divider) => {
  const { tables, texts } = await read((pdf) => {
    const mark = divider.length === 1 ? divider : '';
    typeset(
      pdf,
      ROWS.map(([left, right]) => [
        [72, left],
        [300, mark],
        [320, right],
      ]),
    );
    if (divider === 'a rule') rule(pdf, 300, 115, 300, 210);
    pdf.text(PROSE, 72, 240, { width: 468 });
  });
  expect(tables).toEqual([]);
  expect(texts.join(' ')).toBe(`${inOrder} ${PROSE}`);
});

test.each([
  [
    'brackets of losses',
    [
      ['Freight', '(1,200', ')'],
      ['Storage', '(310', ')'],
      ['Dues', '(45', ')'],
    ],
    'Storage (310 )',
  ],
  [
    'colons of a form',
    [
      ['Vessel', ':', 'Marigold'],
      ['Port', ':', 'Leith'],
      ['Cargo', ':', 'Barley'],
    ],
    'Port : Leith',
  ],
])('the %s divide nothing', async (_, rows, kept) => {
  const { grids, texts } = await read((pdf) =>
    typeset(
      pdf,
      rows.map((row) => row.map((text, column) => [[72, 200, 240][column], text])),
    ),
  );
  expect([...grids.flat(2), ...texts].join(' ')).toContain(kept);
});
