import { describe, expect, test } from 'vitest';
import { cite, clauseText, detectStructure, findClause, locate, walkClauses } from '../src/index.ts';
import { ARABIC, ENGLISH, FRENCH, read } from './samples.ts';

const DUTY = 'The Keeper shall tend the hives.';
const COURT = ['IN THE COUNTY COURT', 'Larkspur Ltd', 'Claimant', 'JUDGMENT'];

describe("a citation has the document's own word and numeral", () => {
  test.each([
    [
      ['ARTICLE I', 'ARTICLE II', `Section 2.01. ${DUTY}`, `(a) ${DUTY}`, `(b) ${DUTY}`],
      'Article I; Article II; Section 2.01; Section 2.01(a); Section 2.01(b)',
    ],
    [
      ['Article 1', `1. ${DUTY}`, `(a) ${DUTY}`, `(b) ${DUTY}`, `2. ${DUTY}`],
      'Article 1; Article 1(1); Article 1(1)(a); Article 1(1)(b); Article 1(2)',
    ],
    [['ARTICLE I', `1.1 ${DUTY}`, '1.2 Section 1.1 ends in May.'], 'Article I; Section 1.1; Section 1.2'],
    [['ARTICLE I', `Sec. 1. ${DUTY}`, `Sec. 2. ${DUTY}`], 'Article I; Article I, Section 1; Article I, Section 2'],
    [[`1. ${DUTY}`, '2. This Section ends in May.'], 'Section 1; Section 2'],
    [[`1. ${DUTY}`, `2. ${DUTY}`], 'Clause 1; Clause 2'],
    [[...COURT, '1. The hives were lost.', '2. The claim fails.'], 'paragraph 1; paragraph 2'],
    [['I. Hives', `§ 1 ${DUTY}`, 'II. Honey', `§ 1 ${DUTY}`], 'Part I; Part I, § 1; Part II; Part II, § 1'],
    [
      ['Article premier', 'Les ruches sont à la ferme.', 'Art. 1 bis', 'Le miel est à la ferme.'],
      'Article 1; Article 1 bis',
    ],
    [['الفصل الأول', 'يلتزم المستأجر بالأجرة.', 'الفصل ٢', 'يلتزم المؤجر بالتسليم.'], 'الفصل 1; الفصل 2'],
    [['مادة ١', 'يلتزم المستأجر بالأجرة.', 'مادة ١ مكرر', 'يلتزم المؤجر بالتسليم.'], 'المادة 1; المادة 1 مكرر'],
  ])('%#: %j', (paragraphs, expected) => {
    const result = read(...paragraphs);
    const clauses = Array.from(walkClauses(result), ({ clause }) => clause);
    expect(clauses.map(({ citedAs }) => citedAs).join('; ')).toBe(expected);
    for (const clause of clauses) expect(findClause(result, cite(clause))).toContain(clause);
  });
});

test('the printed page is there on request', () => {
  const printedPages = {
    pages: [
      { pageNum: 3, label: 'iv' },
      { pageNum: 4, label: 'A-1' },
      { pageNum: 5, label: null },
    ],
  };
  expect(cite({ path: '2', page: 3, endPage: 4 }, { printedPages })).toBe('Clause 2 (pp. iv–A-1)');
  expect(cite({ path: '2', page: 5 }, { printedPages })).toBe('Clause 2 (p. 5)');
  expect(() => cite({ page: 5 }, { printedPages: true })).toThrow('printedPages takes the result');
});

test("in a judgment, a statute's section is no paragraph", () => {
  const { references } = read(
    ...COURT,
    '1. The hives were lost.',
    '2. Section 1 gives no remedy for the loss in paragraph 1.',
  );
  expect(references).toMatchObject([{ text: 'paragraph 1', target: '1' }]);
});

describe('recitals', () => {
  const CLAUSES = [`1. ${DUTY}`, `2. ${DUTY}`];
  test.each([
    [['BACKGROUND', '(A) The Keeper has bees.', '(B) The Grower has trees.'], 'A B'],
    [['Recitals:', '1. The Keeper has bees.', '2. The Grower has trees.', 'It is agreed as follows:'], '1 2'],
    [['Introduction', 'A The Keeper has bees.', 'B The Grower has trees.', 'Agreed terms'], 'A B'],
    [['(1) The Keeper has bees.', '(2) The Grower has trees.', 'NOW, THEREFORE, they agree:'], '1 2'],
    [['WHEREAS the Keeper has bees; and', 'WHEREAS the Grower has trees.', 'NOW, THEREFORE, they agree:'], '1 2'],
  ])('%j', (front, paths) => {
    const result = read(...front, ...CLAUSES);
    const last = result.recitals.at(-1);
    expect(result.recitals.map(({ path }) => path).join(' ')).toBe(paths);
    expect(result.clauses.map(({ id }) => id)).toEqual(['1', '2']);
    expect([last.text.endsWith('trees.'), cite(last)]).toEqual([true, `Recital ${last.path} (p. 1)`]);
    expect(findClause(result, `recital (${last.path})`)).toEqual([last]);
    expect(locate(result, 'Grower has trees').clause).toBe(last);
  });

  test('are not the clauses under a heading of that name', () => {
    const { recitals, clauses } = read('Background', ...CLAUSES);
    expect([recitals.length, clauses.length]).toEqual([0, 2]);
  });

  test('can be referred to', () => {
    const { references } = read(
      'RECITALS',
      'A. The Keeper has bees.',
      'B. The Grower has trees.',
      '1. The trees in Recital B are pears.',
    );
    expect(references).toMatchObject([{ target: 'recital/B', resolved: true }]);
  });
});

describe('walking', () => {
  const result = read(
    '1. Care:',
    'The Keeper shall:',
    '(a) feed the bees; and',
    '(b) mend the hives,',
    'at its own cost.',
    `2. ${DUTY}`,
  );

  test('gives each clause before its children, with its parents', () => {
    const trail = (from) =>
      Array.from(walkClauses(from), ({ clause, parents }) => [...parents, clause].map(({ id }) => id).join('>'));
    expect(trail(result)).toEqual(['1', '1>1(a)', '1>1(b)', '2']);
    expect(trail(result.clauses[0])).toEqual(['1', '1>1(a)', '1>1(b)']);
    expect(() => walkClauses(undefined)).toThrow('Pass a result');
  });

  test("gives a clause's whole text in printed order", () => {
    expect(clauseText(result, result.clauses[0])).toBe(
      '1. Care:\nThe Keeper shall:\n(a) feed the bees; and\n(b) mend the hives,\nat its own cost.',
    );
  });
});

test.each([ENGLISH, FRENCH, ARABIC])('every citation of a sample leads back to its clause: %#', (text) => {
  const result = detectStructure(text);
  for (const { clause } of walkClauses(result)) expect(findClause(result, cite(clause))).toContain(clause);
});

test('in an amendment, the sections of the agreement are not its own', () => {
  const { references } = read(
    'FIRST AMENDMENT',
    '1. Section 2 of the Agreement applies to wax.',
    '2. Section 1 of this Amendment ends with Section 9.',
  );
  expect(references).toMatchObject([{ text: 'Section 1', target: '1' }]);
});

test('a reference to a parent that is not printed leads to its first clause', () => {
  expect(read(`1.1 ${DUTY}`, `1.2 ${DUTY}`, '2.1 Section 1 ends in May.').references).toMatchObject([
    { target: '1.1' },
  ]);
});
