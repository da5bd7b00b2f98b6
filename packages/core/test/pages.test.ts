import { expect, test } from 'vitest';
import { calculateTextDensity, qualityRating, selectPages } from '../src/internal.ts';

test.each([
  [undefined, [1, 2, 3, 4, 5]],
  ['4,1-2,2', [1, 2, 4]],
  [' 2 – 3 , 5 ', [2, 3, 5]],
  ['4-', [4, 5]],
  ['4-90', [4, 5]],
])('pages %s', (ranges, pages) => expect(selectPages(ranges, 5, 100)).toEqual(pages));

test.each(['', '0', '3-1', '1 2', 'ii', '1,,2', '6'])('pages "%s" are refused', (ranges) => {
  expect(() => selectPages(ranges, 5, 100)).toThrow(expect.objectContaining({ code: 'INVALID_OPTIONS' }));
});

test('the page limit counts the pages that are read', () => {
  expect(selectPages('1-3', 1e9, 3)).toHaveLength(3);
  expect(() => selectPages(undefined, 1e9, 3)).toThrow(expect.objectContaining({ code: 'TOO_MANY_PAGES' }));
});

test('density leaves out white space', () => expect(calculateTextDensity('ab c\n\td ef', 2)).toBe(3));

test('the rating follows confidence, and an unread page caps it', () => {
  const page = (confidence, source = 'tesseract') => ({ confidence, source, reason: 'sparse-text' });
  const rate = (pages) => qualityRating({ pages, warnings: [] });
  expect([95, 85, 75, 65].map((confidence) => rate([page(confidence)]))).toEqual([
    'excellent',
    'good',
    'marginal',
    'poor',
  ]);
  expect(rate([...Array(50).fill(page(100)), page(0, 'unread')])).toBe('marginal');
});

test('good pages do not hide bad ones behind an excellent rating', () => {
  const rate = (confidences, warnings = []) =>
    qualityRating({ pages: confidences.map((confidence) => ({ confidence, source: 'tesseract' })), warnings });
  const clean = Array(20).fill(95);
  expect(rate([...clean, 88])).toBe('excellent');
  expect(rate([...clean, 88, 88, 88])).toBe('good');
  expect(rate([...clean, 75])).toBe('good');
  expect(rate(clean, [{ code: 'LOW_CONFIDENCE' }])).toBe('good');
});
