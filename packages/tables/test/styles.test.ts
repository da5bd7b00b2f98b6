import { describe, expect, test } from 'vitest';
import { PROSE, read, rule, table } from './pages.ts';

const rowsOf = (text) => text.split('\n').map((line) => line.split('|').map((cell) => cell.trim()));

const TABLES = {
  'an empty column': rowsOf(`Cargo | Tons | Remarks
    Barley | 10 |
    Timber | 30 |
    Salt | 100 |
    Wool | 150 |`),
  'figures that rise like page numbers': rowsOf(`Year of service | Days of leave
    First year | 10
    Second year | 12
    Third year | 15
    Later years | 25`),
  'lettered rows': rowsOf(`Item | Service | Fee
    (a) | Storage | $12 a month
    (b) | Handling | $4 a pallet
    (c) | Insurance | At cost`),
  'only names and dates': rowsOf(`Name | Office | Appointed
    Ann Lee | Director | 4 May 2031
    Bo Chan | Secretary | 6 May 2031
    Cy Dunn | Treasurer | 9 May 2031`),
  'rows under the names of groups': rowsOf(`Stage | Task | Owner
    Planning | Agree the scope | Customer
    | Draft the plan | Supplier
    | Approve the budget | Customer
    Delivery | Install the system | Supplier
    | Train the staff | Supplier`),
  formulas: rowsOf(`Quantity | Formula | Unit
    Force | F = ma | N
    Work | W = Fd | J
    Power | P = W/t | W`),
};

/** As `table` draws them, or ruled only `above and below`. */
async function gridsOf(rows, lines, more = () => {}, options = {}) {
  const { grids } = await read((pdf) => {
    pdf.text(PROSE, 72, 72, { width: 468 });
    const foot = table(pdf, rows, { y: 130, lines: lines === 'above and below' ? 'none' : lines, ...options });
    const right = 72 + 110 * rows[0].length;
    if (lines === 'above and below') for (const y of [130, foot]) rule(pdf, 72, y, right, y);
    more((row) =>
      rule(pdf, 72, 130 + (row * (foot - 130)) / rows.length, right, 130 + (row * (foot - 130)) / rows.length),
    );
    pdf.text(PROSE, 72, foot + 20, { width: 468 });
  });
  return grids;
}

describe.each(['rows', 'three', 'above and below', 'columns', 'none'])('with lines: %s', (lines) => {
  test.each(Object.keys(TABLES))('a table with %s', async (name) => {
    expect(await gridsOf(TABLES[name], lines)).toEqual([TABLES[name]]);
  });
});

test.each(['rows', 'three', 'above and below', 'columns'])(
  'a blank form keeps its rows, with lines: %s',
  async (lines) => {
    const form = rowsOf(`Hold | Tons loaded
    Fore |
    Main |
    Aft |
    Deck |`);
    expect(await gridsOf(form, lines)).toEqual([form]);
  },
);

describe.each(['three', 'columns'])('with rules only between groups, and lines: %s', (lines) => {
  const grouped = (last) =>
    rowsOf(`Coast | Port | Calls
      North | Leith | ${last[0]}
      | Wick | ${last[1]}
      South | Poole | ${last[2]}
      | Dover | ${last[3]}
      West | Oban | ${last[4]}
      | Ayr | ${last[5]}`);
  const ruleGroups = (ruleAbove) => [3, 5].forEach(ruleAbove);

  test('a value on each line makes it a row', async () => {
    const rows = grouped([12, 3, 9, 31, 7, 2]);
    expect(await gridsOf(rows, lines, ruleGroups)).toEqual([rows]);
  });

  test('so does space between the lines', async () => {
    const rows = grouped(['Daily', 'Weekly', 'Daily', 'Monthly', 'Weekly', 'Yearly']);
    expect(await gridsOf(rows, lines, ruleGroups, { padding: 4 })).toEqual([rows]);
  });

  test('close lines of words are wrapped cells', async () => {
    const rows = grouped(['Daily', 'Weekly', 'Daily', 'Monthly', 'Weekly', 'Yearly']);
    expect((await gridsOf(rows, lines, ruleGroups, { padding: 1 }))[0][1]).toEqual([
      'North',
      'Leith Wick',
      'Daily Weekly',
    ]);
  });
});
