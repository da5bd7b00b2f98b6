import { describe, expect, test } from 'vitest';
import { cite, detectStructure } from '../src/index.ts';
import { clausesOf, flatten, idsIn, read, scan } from './samples.ts';

const DUTY = 'The Keeper shall tend the hives.';
const labelled = (labels: string): string[] => labels.split('|').map((label) => `${label} ${DUTY}`);

test.each([
  ['21.|22.|22A.|22B.|23.', '21 22 22A 22B 23'],
  ['§ 21|§ 22|§ 22a|§ 22b|§ 23', '21 22 22a 22b 23'],
  ['21.|22.|22-A.|22AA.|23.', '21 22 22-A 22AA 23'],
  ['1.|1.1|1.1A|1.2|2.', '1 1.1 1.1A 1.2 2'],
  ['10.|11.|11 bis.|12.', '10 11 11bis 12'],
  ['Article 10.|Article 11.|Article 11 bis.|Article 12.', '10 11 11bis 12'],
  ['Article 10.|Article 11.|11 bis.|11 ter.|Article 12.', '10 11 11bis 11ter 12'],
  ['Section 21.|Section 22.|(a)|(b)|22A.|(a)|(b)|Section 23.', '21 22 22(a) 22(b) 22A 22A(a) 22A(b) 23'],
  ['Article 10.|Article 11.|1.|2.|11 bis.|Article 12.', '10 11 11(1) 11(2) 11bis 12'],
  ['Section 10.|Section 11.|11A|11B|Section 12.', '10 11 11A 11B 12'],
  ['1.|1.1(a)|1.1(b)|1.2 (a)|1.2 (b)|2.', '1 1.1 1.1(a) 1.1(b) 1.2 1.2(a) 1.2(b) 2'],
  ['1.|1.1|1.1(a)|1.1(a)(i)|1.1(a)(ii)|1.1(b)|1.2', '1 1.1 1.1(a) 1.1(a)(i) 1.1(a)(ii) 1.1(b) 1.2'],
  ['1.|2.|2(a)|2(b)|3.', '1 2 2(a) 2(b) 3'],
  ['Section 1|Section 1.l|Section 1.2|Section 2', '1 1.1 1.2 2'],
  ['Article 1.|1.|1a.|2.|Article 2.', '1 1(1) 1(1a) 1(2) 2'],
  ['1.|(a)|(b)|(ba)|(c)|2.', '1 1(a) 1(b) 1(ba) 1(c) 2'],
  ['1|2|3|5|4|6|7', '1 2 3 5 4 6 7'],
  ['• 1.1|1.2|• 2.1|2.2', '1.1 1.2 2.1 2.2'],
  ['1.|[2.|3.', '1 2 3'],
  ['[1]|[2]|[3]|[4]', '1 2 3 4'],
  ['Rule 1.|Rule 2.|(a)|(b)|Rule 3.', '1 2 2(a) 2(b) 3'],
  ['Article 21.|Article 22.|1.|2.|3.|3.1|3.2|4.|Article 23.', '21 22 22(1) 22(2) 22(3) 22(3.1) 22(3.2) 22(4) 23'],
  ['1.|2.|2.1|2.2|2.3|2.2.1|2.2.2|2.2.3|3.', '1 2 2.1 2.2 2.3 2.2.1 2.2.2 2.2.3 3'],
])('%s', (labels, ids) => expect(idsIn(read(...labelled(labels)))).toBe(ids));

test('a bare inserted number is cited like the articles around it, if it fits between them', () => {
  const between = (label: string) => clausesOf(...labelled(`Article 10.|Article 11.|${label}|Article 12.`));
  expect(between('11 bis.')[2].label).toBe('11 bis.');
  expect(cite(between('11 bis.')[2])).toBe('Article 11 bis (p. 1)');
  expect(between('40 bis.').map(({ path }) => path)).not.toContain('40bis');
  const address = clausesOf(...labelled('Article 10.|Article 11.'), '11 bis rue des Ruches', `Article 12. ${DUTY}`);
  expect(address.map(({ path }) => path)).toEqual(['10', '11', '12']);
});

test('an item that is labelled with its whole path keeps that label, and a mention of one is no item', () => {
  const [clause] = clausesOf(...labelled('1.|1(a)|1(b)|2.'));
  expect(clause.children.map(({ label, text }) => [label, text])).toEqual([
    ['1(a)', DUTY],
    ['1(b)', DUTY],
  ]);
  const mention = 'Clause 1(c) of the Act applies to the hives.';
  expect(idsIn(read(...labelled('1.|(a)|(b)'), mention, `2. ${DUTY}`))).toBe('1 1(a) 1(b) 2');
  expect(idsIn(read(...labelled('1.|(a)'), '7(f) (hives);', '7(g) (honey).', `2. ${DUTY}`))).toBe('1 1(a) 2');
});

test('a bullet is no part of a label, and a bulleted mention is no clause', () => {
  const clauses = clausesOf(`• 1.1 ${DUTY}`, `1.2 These apply:`, '• Section 1.3 of the Act', `1.3 ${DUTY}`);
  expect(clauses.map(({ label }) => label)).toEqual(['1.1', '1.2', '1.3']);
  expect(clauses[1].text).toContain('of the Act');
});

test('a rule or an item that is only cited is no clause', () => {
  expect(idsIn(read(`1. ${DUTY}`, 'Rule 2. Hives stand apart.', '[1] See the handbook.', `2. ${DUTY}`))).toBe('1 2');
});

test('a first item on the line of its parent is a clause, unless it is part of a sentence', () => {
  const ids = (second: string) => idsIn(read(`1. ${DUTY}`, `(a) ${DUTY}`, second, `(c) ${DUTY}`));
  expect(ids(`(b) (i) ${DUTY} (ii) The Grower shall pay.`)).toBe('1 1(a) 1(b) 1(b)(i) 1(c)');
  expect(ids('(b) (i) the hives, and (ii) the frames are lent.')).toBe('1 1(a) 1(b) 1(c)');
});

describe('parts', () => {
  test.each([
    [['I. Hives', '§ 1', '§ 2', 'II. Honey', '§ 1', '§ 2'], '1 1(1) 1(2) 2 2(1) 2(2)'],
    [['Part A - Hives', '1.', '1.1', '2.', 'Part B - Honey', '1.', '1.1'], 'A A(1) A(1.1) A(2) B B(1) B(1.1)'],
    [['Part 1 - Hives', 'Article 1.', 'Article 2.', 'Part 2 - Honey', 'Article 3.'], '1 2 3'],
  ])('are in the path only where the numbers start again: %j', (lines, ids) => {
    expect(idsIn(read(...lines.map((line) => (/[A-Z][a-z]+$/.test(line) ? line : `${line} ${DUTY}`))))).toBe(ids);
  });
});

describe('what only looks like clauses', () => {
  test('a list of parties', () => {
    const parties = [
      'This lease is made between:',
      '1. Larkspur Ltd (the "Keeper"); and',
      '2. Tall Fir Ltd (the "Grower").',
    ];
    expect(idsIn(read(...parties, DUTY))).toBe('');
    expect(idsIn(read(parties[0], '1. Ann Elder of 4 Clover Lane; and', '2. Tom Birch of 9 Mill Road.', DUTY))).toBe(
      '',
    );
    expect(idsIn(read(...parties, `1. ${DUTY}`, `2. ${DUTY}`))).toBe('1 2');
  });

  test('contents without page numbers', () => {
    const contents = ['Contents', '1. Who we are', '2. What you must pay', '3. When this ends'];
    const body = ['1. About us', DUTY, '2. Payment', DUTY, '3. Ending', DUTY];
    expect(clausesOf(...contents, ...body).map(({ id, heading }) => `${id} ${heading}`)).toEqual([
      '1 About us',
      '2 Payment',
      '3 Ending',
    ]);
  });

  test.each([
    ['"Frame" means', '"Hive" means', '"Swarm" means'],
    ['Frame:', 'Hive:', 'Swarm:'],
  ])("a definition's own list: %s", (frame, hive, swarm) => {
    const result = read(
      '1. Definitions',
      `${frame} a comb.`,
      `${hive} a box that holds:`,
      '(i) a queen; and',
      '(ii) her bees.',
      `${swarm} bees on the wing.`,
      '2. Care',
      `(a) ${DUTY}`,
      `(b) ${DUTY}`,
    );
    expect(idsIn(result)).toBe('1 2 2(a) 2(b)');
    expect(result.definitions.map(({ term, clause }) => `${term} ${clause}`)).toEqual(['Frame 1', 'Hive 1', 'Swarm 1']);
    expect(result.definitions[1].definition).toMatch(/\(ii\) her bees\.$/);
  });

  test('but not the list of a numbered definition', () => {
    expect(
      idsIn(read('1. Definitions', '1.1 "Hive" means:', '(a) a box; or', '(b) a skep.', '1.2 "Frame" means a comb.')),
    ).toBe('1 1.1 1.1(a) 1.1(b) 1.2');
  });

  test('the words that an amendment gives another contract', () => {
    const result = read(
      'FIRST AMENDMENT',
      '1. Section 2.1 of the Agreement is replaced by the following:',
      `Section 2.1 Care. ${DUTY}`,
      `(a) ${DUTY}`,
      `(b) ${DUTY}`,
      '2. The Agreement is further amended as follows:',
      '(a) Section 1 is deleted.',
      '(b) Section 9 is deleted.',
    );
    expect(idsIn(result)).toBe('1 2 2(a) 2(b)');
  });
});

describe('OCR', () => {
  test.each([
    ['1.|1.1|12|1.3|2.|2.1|22', '1 1.1 1.2 1.3 2 2.1 2.2'],
    ['1.|1,1|1.2|2,|2.l', '1 1.1 1.2 2 2.1'],
    ['1.|1.1|1.8|1.3', '1 1.1 1.2 1.3'],
    ['1.|(a)|(b)|(e)|(d)|{e)', '1 1(a) 1(b) 1(c) 1(d) 1(e)'],
    ['1.|(i)|(il)|(ili)', '1 1(i) 1(ii) 1(iii)'],
    ['1.|(a)|(b)|(c)|(d)|(e)|(f)|(9)', '1 1(a) 1(b) 1(c) 1(d) 1(e) 1(f) 1(g)'],
    ['1.|(a)|(b)|©|(d)', '1 1(a) 1(b) 1(c) 1(d)'],
    ['1.|(a)|-|(c)', '1 1(a) 1(c)'],
    ['10.|11.|12.|13.', '10 11 12 13'],
    ['!.|2.|3.', '1 2 3'],
    ['1.|a.|b|c.', '1 1(a) 1(b) 1(c)'],
    ['1.|1.1|1.1.2|2.', '1 1.1 1.1.2 2'],
    ['Section 1.01.|Section 1,02.|Section 2.01.', '1.01 1.02 2.01'],
  ])('%s', (labels, ids) => expect(idsIn(scan(...labelled(labels)))).toBe(ids));

  test('the same numbers in a text layer stay as printed', () => {
    expect(idsIn(read(...labelled('1.|1.1|1.8|1.3')))).toBe('1 1.1 1.8 1.3');
  });

  test('a title gets back its lost number, in a scan alone', () => {
    const headed = ['1. Hives', `1.1 ${DUTY}`, 'Honey', `2.1 ${DUTY}`, '3. Wax', `3.1 ${DUTY}`];
    expect(flatten(scan(...headed).clauses).map(({ id, heading }) => heading ?? id)).toEqual([
      'Hives',
      '1.1',
      'Honey',
      '2.1',
      'Wax',
      '3.1',
    ]);
    const plain = ['1. HIVES', DUTY, 'HONEY', DUTY, '3. WAX', DUTY];
    expect([idsIn(scan(...plain)), idsIn(read(...plain))]).toEqual(['1 2 3', '1 3']);
  });

  test('a long number is a label though no space shows after it', () => {
    const items = ['1.1.1.the hives; and', '1.1.2.a smoker.'];
    expect(idsIn(scan('1. Hives', '1.1 The Keeper shall bring:', ...items))).toBe('1 1.1 1.1.1 1.1.2');
  });

  test('a speck before a label is passed over, but the bullets of a list are not', () => {
    const listed = scan('Clause 1', DUTY, '• Clause 2 - Honey', '• Clause 3 - Wax');
    expect([idsIn(listed), idsIn(scan('Clause 1', DUTY, '• Clause 2 - Honey', DUTY))]).toEqual(['1', '1 2']);
  });

  test('an article is renumbered only where the next one agrees', () => {
    const idsOf = (...numbers) => idsIn(scan(...numbers.flatMap((number) => [`Article ${number}`, DUTY])));
    expect([idsOf(1, 2, 4), idsOf(1, 2, 4, 4), idsOf(1, 8, 3)]).toEqual(['1 2 4', '1 2 3 4', '1 2 3']);
  });

  test.each([
    [['Article 1', 'Artidc 2', 'Aitide 3', 'Article 4'], 60, '1 2 3 4'],
    [['(المادة الأولى)', 'زاخاذة الثانية)'], 60, '1 2'],
    [['Article 1', 'Table 2', 'Article 3'], 95, '1 3'],
    [['Article 1', 'Tabie 2', 'Article 2'], 60, '1 2'],
    [['Article 1', 'Artidc 7'], 60, '1'],
  ])('a heading whose word was guessed at counts on: %j at %i', (headings, confidence, ids) => {
    const { blocks } = read(...headings.flatMap((heading) => [heading, DUTY]));
    expect(idsIn(detectStructure(blocks.map((block) => ({ ...block, confidence }))))).toBe(ids);
  });
});

test('bookmarks speak for a label that the sequence speaks against', () => {
  const { blocks } = read(`1 ${DUTY}`, `4 ${DUTY}`);
  const bookmarks = [{ title: '4 The Keeper shall', level: 1, page: 1 }];
  expect([idsIn(detectStructure(blocks)), idsIn(detectStructure(blocks, { bookmarks }))]).toEqual(['1', '1 4']);
});

describe('captions', () => {
  const captionsOf = (...paragraphs: string[]) => clausesOf(...paragraphs).map(({ heading }) => heading);

  test('take no lead-in words', () => {
    expect(
      captionsOf(
        '1. The Grower:',
        '(a) must pay; and',
        '(b) must not spray.',
        '2. Late Payment:',
        'Interest runs daily.',
      ),
    ).toEqual([null, null, null, 'Late Payment']);
  });

  test('take no condition before a colon', () => {
    expect(captionsOf('1. For full hives: Ten euros a week.', '2. For empty hives: Two euros a week.')).toEqual([
      null,
      null,
    ]);
    expect(captionsOf('1. Full hives: Ten euros a week.', '2. Empty hives: Two euros a week.')).toEqual([
      'Full hives',
      'Empty hives',
    ]);
  });

  test('take no footnote mark or bracket', () => {
    expect(captionsOf('1. Hives¹', DUTY, `2. Honey.² ${DUTY}`, `3. [Wax.] ${DUTY}`, '4. Frames*', DUTY)).toEqual([
      'Hives',
      'Honey',
      'Wax',
      'Frames',
    ]);
  });
});
