import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cite, detectStructure, findClause, locate } from '../src/index.ts';
import { ARABIC, ENGLISH, FRENCH, flatten } from './samples.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const PIECES = [
  '\n',
  '\n\n',
  '\f',
  '\t',
  '(',
  ')',
  '"',
  '“',
  '«',
  '.',
  ':',
  '**',
  '|',
  '(a) ',
  '(i) ',
  '1.1 ',
  '999999.',
  'Article ',
  'Schedule A',
  'المادة ',
  '٣',
  ' means ',
  ' between ',
  'By: ',
  '\ud800',
  '\u0301',
];

const mutation = fc.record({
  at: fc.nat(2000),
  cut: fc.nat(60),
  from: fc.nat(2000),
  insert: fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 4 }), fc.constant(null)),
  times: fc.constantFrom(1, 1, 1, 2, 30),
});

const mutated = fc
  .tuple(fc.constantFrom(ENGLISH, FRENCH, ARABIC, ENGLISH + ARABIC), fc.array(mutation, { maxLength: 25, size: 'max' }))
  .map(([sample, mutations]) =>
    mutations.reduce(
      (text, { at, cut, from, insert, times }) =>
        text.slice(0, at) + (insert ?? text.slice(from, from + cut)).repeat(times) + text.slice(at + (cut % 8)),
      `\n${sample}`,
    ),
  );

test('a mutated contract gives sound structure, in which no character belongs to two clauses', {
  timeout: 900_000,
}, () => {
  const check = (text: string) => {
    fc.pre(!text.includes('\0'));
    const result = detectStructure(text);
    const clauses = flatten(result.clauses);
    expect(new Set(clauses.map(({ id }) => id)).size).toBe(clauses.length);
    const ranges = clauses.flatMap((clause) => clause.ranges).sort((a, b) => a.block - b.block || a.start - b.start);
    const isSound = ({ block, start, end }, index: number) =>
      start < end &&
      end <= result.blocks[block].text.length &&
      (ranges[index - 1]?.block !== block || ranges[index - 1].end <= start);
    expect(ranges.filter((range, index) => !isSound(range, index))).toEqual([]);
    expect(result.definitions.filter(({ term }) => term === '')).toEqual([]);
    const last = clauses.at(-1);
    if (!last) return;
    expect(findClause(result, last.id)).toContain(last);
    expect(cite(last)).toContain(last.path);
    expect(locate(result, last.text)?.page ?? 1).toBeGreaterThan(0);
  };
  fc.assert(fc.property(mutated, check), { seed: 4, numRuns: RUNS });
});

// Each of these would overflow the stack, or stall a pattern, if some step were not bounded.
test.each([
  '(',
  '"',
  '“A” ',
  '("A") ',
  '(a) ',
  '1. A. ',
  'Section 1, ',
  '\n(a) b',
  '\n1.1',
  ' ',
  '.',
  '*a ',
  'between A and ',
  '\nBy: ',
])('an endless run of %j is read', (piece) => {
  const { clauses } = detectStructure(`Article 1. Rent\n\nIt is due. ${piece.repeat(100_000 / piece.length)}`);
  expect(clauses[0].path).toBe('1');
});
