import { expect, test } from 'vitest';
import { matchesOf } from '../src/index.ts';

test('matchesOf finds every match from the start, wherever the pattern last stopped', () => {
  const pattern = /\d+/g;
  pattern.test('clause 12');
  const found = matchesOf(pattern, '4 and 56').map(({ index, 0: digits }) => [index, digits]);
  expect(found).toEqual([
    [0, '4'],
    [6, '56'],
  ]);
});
