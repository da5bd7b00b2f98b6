import { describe, expect, test } from 'vitest';
import { detectStructure } from '../src/index.ts';
import { ARABIC, FRENCH, read } from './samples.ts';

const DUTY = 'The Keeper shall tend the hives.';
const numbered = (...numbers: (number | string)[]): string[] => numbers.map((number) => `${number}. ${DUTY}`);
const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
const doubtsOf = ({ warnings }): string[] =>
  warnings.filter(({ code }) => code === 'STRUCTURE_UNCERTAIN').map(({ page, message }) => `${page} ${message}`);

describe('the tree is in doubt', () => {
  test.each([
    [
      'where another numbering starts inside a clause',
      [...numbered(1, '1.1', 2, '2.1', 3, '3.1'), 'These apply:', '\f', ...numbered(1, '1.1', '1.2', 2, '2.1')],
      /^2 .* repeat/,
    ],
    ['at a gap', [...numbered(1, 2), '\f', ...numbered(5, 6)], /^2 .* a gap/],
    [
      'where numbers repeat',
      [...numbered(1, 2, 3, 4), '\f', ...['Hives', 'Honey', 'Wax'].map((name, at) => `${at + 1}. ${name}. ${DUTY}`)],
      /^2 .* repeat/,
    ],
    [
      'where references point nowhere',
      [...numbered(1, 2), '3. Clauses 1.2, 2.1 and 2.4 survive.'],
      /^1 Cross-references/,
    ],
    [
      'where the contents list more',
      ['1. Hives ..... 2', '2. Honey ..... 2', '3. Wax ..... 2', '\f', ...numbered(1, 2)],
      /^1 The table of contents/,
    ],
    ['at a clause of many pages', [...numbered(1, 2), ...Array(400).fill(DUTY)], /^1 A very long clause/],
    [
      'where a schedule holds the body',
      [...Array(200).fill(DUTY), '\fSCHEDULE B', ...numbered(...upTo(12)), 'By: ______', 'Name: ______'],
      /^2 Nearly all/,
    ],
  ])('%s', (_, paragraphs, doubt) => {
    expect(doubtsOf(read(...paragraphs))).toContainEqual(expect.stringMatching(doubt));
  });
});

test.each([FRENCH, ARABIC])('a sound tree is not: %#', (text) => expect(detectStructure(text).warnings).toEqual([]));

test("one skipped number in a long text is its drafter's, unless a reference needs it", () => {
  const clauses = numbered(...upTo(60).filter((number) => number !== 30));
  expect(doubtsOf(read(...clauses))).toEqual([]);
  expect(doubtsOf(read(...clauses, '61. Clause 30 survives.'))).toHaveLength(1);
});

test("one reference that points nowhere is its drafter's", () => {
  expect(doubtsOf(read(...numbered(1, 2), '3. Clause 9 survives.'))).toEqual([]);
});

test('what lies on pages that were not read is not missed', () => {
  const { blocks } = read(...numbered(4, 5), '6. Clauses 1, 2 and 9 survive.');
  expect(doubtsOf(detectStructure(blocks))).not.toEqual([]);
  expect(doubtsOf(detectStructure(blocks, { isPartial: true }))).toEqual([]);
});

test('the numbers of a report are not checked', () => {
  expect(doubtsOf(read('1. Bees fly far.', '2. Bees dance.', '5. Bees sleep.'))).toEqual([]);
});
