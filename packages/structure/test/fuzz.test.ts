import { type Block, joinTexts, TextBuilder, WordFlag } from '@pdfx/core/internal';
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

const KINDS = ['heading', 'footnote', 'contents', 'footer'] as const;
const change = fc.record({
  at: fc.nat(40),
  how: fc.constantFrom('bold', 'join', 'table', 'scan', ...KINDS),
  words: fc.nat(6),
});
type Change = typeof change extends fc.Arbitrary<infer T> ? T : never;

function emboldened(block: Block, count: number): Block {
  const builder = new TextBuilder();
  for (const [index, word] of block.text.split(' ').entries()) {
    if (index > 0) builder.separator(' ');
    const flags = (index < count ? WordFlag.Bold : 0) | (index % (count + 1) === 0 ? WordFlag.LineStart : 0);
    builder.word(word, block.page, { x0: index * 9, y0: 10, x1: index * 9 + 8, y1: 20 }, flags);
  }
  return { ...block, ...builder.build() };
}

function tableOf(left: Block, right: Block): Block {
  const joined = joinTexts([left, right], '\t');
  const box = { page: left.page, x0: 0, y0: 0, x1: 9, y1: 9 };
  const cell = (column: number, start: number, end: number) => ({
    row: 0,
    column,
    rowSpan: 1,
    columnSpan: 1,
    start,
    end,
    box,
  });
  const cells = [cell(0, 0, left.text.length), cell(1, left.text.length + 1, joined.text.length)];
  return { ...left, ...joined, kind: 'table', table: { rows: 1, columns: 2, headerRows: 0, cells } };
}

/** The blocks as a faulty layout might give them. */
function relaidOut(blocks: Block[], changes: Change[]): Block[] {
  for (const { at, how, words } of changes) {
    const [block, next] = [blocks[at], blocks[at + 1]];
    if (!block || !next || block.table || next.table) continue;
    if (how === 'join') blocks.splice(at, 2, { ...block, ...joinTexts([block, next], ' ') });
    else if (how === 'table') blocks.splice(at, 2, tableOf(block, next));
    else if (how === 'bold') blocks[at] = emboldened(block, words);
    else blocks[at] = how === 'scan' ? { ...block, confidence: 70 } : { ...block, kind: how };
  }
  return blocks;
}

test('a mutated contract gives sound structure, in which no character belongs to two clauses', {
  timeout: 900_000,
}, () => {
  const check = (text: string, changes: Change[]) => {
    fc.pre(!text.includes('\0'));
    const result = detectStructure(relaidOut(detectStructure(text).blocks, changes));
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
    expect(findClause(result, cite(last))).toContain(last);
    expect(locate(result, last.text)?.page ?? 1).toBeGreaterThan(0);
  };
  fc.assert(fc.property(mutated, fc.array(change, { maxLength: 30, size: 'max' }), check), { seed: 4, numRuns: RUNS });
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
