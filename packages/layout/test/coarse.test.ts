import { emptyGeometry, lineBoxes } from '@pdfx/core/internal';
import { expect, test } from 'vitest';
import { createLayout } from '../src/index.ts';

const BOX = { x0: 72, y0: 100, x1: 540, y1: 160 };
const span = (role, text, cell?) => ({ ...BOX, text, confidence: 93, tag: { role, cell } });
const cell = (role, text, row, column, more = {}) =>
  span(role, text, { table: 0, row, column, rowSpan: 1, columnSpan: 1, ...more });

function layOut(...spans) {
  const layout = createLayout();
  const page = layout.layOutPage({ ...emptyGeometry(3, 612, 792), precision: 'block', spans });
  return layout.joinPages([page], { bookmarks: [], pageLabels: [] }).blocks;
}

test('takes kinds from roles and labels, and splits only where a label starts a line', () => {
  const blocks = layOut(
    span('Header', 'Draft'),
    span('H2', 'Payment'),
    span('P', 'The Tenant shall\npay:\n• (a) the rent; and\n• the charges.'),
    span('P', '30'),
    span('P', 'It is due monthly.'),
    span('P', 'Page 3 of 9'),
  );
  expect(blocks.map(({ kind, text }) => `${kind}: ${text}`)).toEqual([
    'header: Draft',
    'heading: Payment',
    'paragraph: The Tenant shall pay:',
    'list-item: (a) the rent; and',
    'list-item: • the charges.',
    'paragraph: 30',
    'paragraph: It is due monthly.',
    'page-number: Page 3 of 9',
  ]);
  expect(blocks[1]).toMatchObject({ level: 2, confidence: 93 });
});

test('gives a word the box of its whole block', () => {
  const [block] = layOut(span('P', 'Write to the Landlord.'));
  expect(lineBoxes(block, 6, 8)).toEqual([{ page: 3, ...BOX }]);
});

test('fills the holes of a table, but not the places that a cell spans', () => {
  const [block] = layOut(
    cell('TH', 'Item', 0, 0),
    cell('TH', 'Price', 0, 1, { columnSpan: 2 }),
    cell('TD', 'Rent', 1, 0, { rowSpan: 2 }),
    cell('TD', '5\nnet', 1, 1),
    cell('TD', '6', 2, 1),
    cell('TD', '7', 2, 2),
  );
  expect(block.text).toBe('Item\tPrice\nRent\t5 net\t\n6\t7');
  expect(block.table).toMatchObject({ rows: 3, columns: 3, headerRows: 1 });
});
