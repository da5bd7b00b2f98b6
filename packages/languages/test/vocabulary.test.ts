import { expect, test } from 'vitest';
import { faultOfLanguages, isCaption, vocabularyOf } from '../src/index.ts';
import { BUILT_IN } from '../src/language.ts';

test('the built-in languages are plain data, and pass the check of a user’s', () => {
  expect(JSON.parse(JSON.stringify(BUILT_IN))).toEqual(BUILT_IN);
  expect(faultOfLanguages(BUILT_IN)).toBeUndefined();
});

test('a topic takes a user’s words, and a copy of them is not compiled again', () => {
  const languages = [{ code: 'es', captions: { names: ['lámina'] } }];
  expect(isCaption('Lámina 2. Ventas', vocabularyOf())).toBe(false);
  expect(isCaption('Lámina 2. Ventas', vocabularyOf(languages))).toBe(true);
  expect(vocabularyOf(structuredClone(languages))).toBe(vocabularyOf(languages));
});

test.each([
  [{ code: 'es' }, '"languages" must be an array.'],
  [[{ clauseWords: ['cláusula'] }], 'Each language needs a code'],
  [[{ code: 'es', clauseWord: ['cláusula'] }], '"clauseWord" of the language "es" is not known. The names are: '],
  [[{ code: 'es', clauseWords: 'cláusula' }], '"clauseWords" of the language "es" must be an array of words.'],
  [[{ code: 'es', clauseWords: [' '] }], 'must be an array of words.'],
  [[{ code: 'es', clauseWords: Array(5001).fill('a') }], 'more than the limit of 5000 entries'],
  [[{ code: 'es', numbers: { uno: '1' } }], 'must be an object of whole numbers.'],
  [[{ code: 'es', captions: ['lámina'] }], '"captions" of the language "es" must be an object.'],
  [[{ code: 'es', captions: { names: null } }], '"captions.names" of the language "es" must be an array of words.'],
])('a fault is named: %#', (languages, message) => {
  expect(faultOfLanguages(languages)).toContain(message);
  expect(() => vocabularyOf(languages)).toThrow(message);
});
