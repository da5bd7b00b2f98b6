import { expect, test } from 'vitest';
import { hashWord, inFilter, isWord, makeFilter } from '../src/index.ts';

test('a filter holds all its words, and few others', () => {
  const numbered = (prefix) => Array.from({ length: 5000 }, (_, index) => `${prefix}${index}`);
  const filter = makeFilter(new Set(numbered('in')));
  const holds = (word) => inFilter(filter, hashWord(word));
  expect(numbered('in').every(holds)).toBe(true);
  expect(numbered('out').filter(holds).length).toBeLessThan(25);
});

test.each([
  ['warranties', 'en', true],
  ['licences', 'en', true],
  ['résiliations', 'fr', true],
  ['œuvres', 'fr', true],
  ['procès-verbal', 'fr', true],
  ['résiliation', 'en', false],
  ['interestbearing', undefined, false],
  ['وبالتزاماتهم', 'ar', true],
  ['المُسْتَأْجِر', 'ar', true],
  ['الشرآة', 'ar', false],
  ['haus', 'de', false],
])('%s in %s: %s', (word, language, known) => {
  expect(isWord(word, language)).toBe(known);
});
