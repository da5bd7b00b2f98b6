import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { toCsv } from '../src/index.ts';

const read = (cells) => parse(toCsv({ headers: [], rows: [cells] }), { bom: true })[0];

test('a cell that starts like a formula stays text', () => {
  const formulas = ['=1+1', '+A1', '-2+3', '@SUM(A1)', ' =1', '＝1', '-1-1'];
  expect(read(formulas)).toEqual(formulas.map((text) => `'${text}`));
  expect(toCsv({ headers: [], rows: [['a;=1']] })).toContain('"a;=1"');
});

test('numbers and other text are unchanged', () => {
  const cells = ['-12.5', '-1,200.00', '+3%', '-$4', '-', 'say "yes", then\nsign', 'المبلغ', ''];
  expect(read(cells)).toEqual(cells);
});
