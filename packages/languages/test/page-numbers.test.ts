import { expect, test } from 'vitest';
import { findPageNumber, isPageLabel, readPageNumber, vocabularyOf } from '../src/index.ts';

const vocabulary = vocabularyOf();

test.each([
  ['7', '7', 7, undefined],
  ['- vii -', 'vii', 7, 'dashes'],
  ['A-3', 'A-3', 3, undefined],
  ['3 / 12', '3', 3, undefined],
  ['Page 21 of 36', '21', 21, 'word'],
  ['4 | Page', '4', 4, 'word'],
  ['Page 2 sur 9', '2', 2, 'word'],
  ['صفحة ٣ من ٩', '٣', 3, 'word'],
  ['Strona 5 z 8', '5', 5, 'word'],
  ['Pagina 5 van 8', '5', 5, 'word'],
])('%s is a page number', (text, label, value, mark) => {
  expect(readPageNumber(text, vocabulary)).toMatchObject({ label, value, mark });
});

test.each(['Lot 3 of 10', '12345', '4.2', 'Page', 'civil', '3 to 5'])('%s is none', (text) => {
  expect(readPageNumber(text, vocabulary)).toBeUndefined();
});

test('a footer names its page among other words, and a citation does not', () => {
  expect(findPageNumber('Lease of Mill Farm - Page 3 of 75 (signed)', vocabulary)).toMatchObject({
    value: 3,
    hasTotal: true,
  });
  expect(findPageNumber('See the report, p. 14', vocabulary)).toBeUndefined();
  expect(findPageNumber('as page 14 shows', vocabulary)).toBeUndefined();
});

test('the labels of a table of contents mind case', () => {
  expect(['12', 'iv', 'B-2', 'IV', 'B2'].filter(isPageLabel)).toEqual(['12', 'iv', 'B-2']);
});
