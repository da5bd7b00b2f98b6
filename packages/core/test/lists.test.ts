import { expect, test } from 'vitest';
import { median } from '../src/internal.ts';

test('a median is of its own list, whatever was sorted before it', () => {
  const long = Array.from({ length: 1001 }, (_, index) => 1000 - index);
  expect([long, long.slice(0, 101), [10, 2.5, 9], [1, 2], []].map(median)).toEqual([500, 950, 9, 2, 0]);
  expect(long[0]).toBe(1000);
});
