import { describe, expect, test } from 'vitest';
import { cite, detectStructure, findClause, locate } from '../src/index.ts';
import { ARABIC, ENGLISH, FRENCH } from './samples.ts';

const [english, french, arabic] = [ENGLISH, FRENCH, ARABIC].map((text) =>
  JSON.parse(JSON.stringify(detectStructure(text))),
);

describe('cite', () => {
  test("is in the clause's language, with its pages and schedule", () => {
    expect(findClause(english, '2').map(cite)).toEqual(['Section 2 (p. 1)', 'SCHEDULE 1, paragraph 2 (p. 3)']);
    expect(findClause(french, '1').map(cite)).toEqual(['Article 1 (p. 1)', 'ANNEXE 1, Article 1 (p. 2)']);
    expect(cite(arabic.clauses[2])).toBe('المادة 3 (ص 1)');
    expect(cite({ path: '14.2', page: 8, endPage: 9, language: 'de' })).toBe('Clause 14.2 (pp. 8–9)');
  });

  test('takes a place without a path', () => {
    expect(cite({ page: 3 })).toBe('p. 3');
    expect(cite({ page: 3, schedule: 'Exhibit A-1: Plan' })).toBe('Exhibit A-1 (p. 3)');
  });
});

describe('findClause', () => {
  test.each([
    [english, '2.2(b)(i)', ['2.2(b)(i)']],
    [english, ' Section 2.2 (B) i. ', ['2.2(b)(i)']],
    [english, '§2.02b', ['2.2(b)']],
    [english, 'Article III', ['3']],
    [english, 3, ['3']],
    [english, 'clause 2 of Schedule I', ['s1/2']],
    [english, 'SCHEDULE 1, Clause 2 (p. 3)', ['s1/2']],
    [english, 's1/1', ['s1/1']],
    [english, '22', []],
    [english, '', []],
    [french, 'article 2 bis', ['2bis']],
    [french, "l'article premier", ['1', 's1/1']],
    [arabic, 'المادة (٣)', ['3']],
    [arabic, 'المادة الثالثة', ['3']],
  ])('finds path %#', (result, path, ids) => {
    expect(findClause(result, path).map(({ id }) => id)).toEqual(ids);
  });

  test('refuses what is no result', () => {
    expect(() => findClause(undefined, '1')).toThrow(/Pass a result/);
  });
});

describe('locate', () => {
  test.each([
    ['place forty  hives\nin the Or-chard', '2.1', 1],
    ['“Orchard” means the land', '1', 1],
    ['The Keeper shall place … before the Bloom', '2.1', 1],
    ['(b) eight frames', '1', 1],
    ['$1.50 a day', '3.1(a)', 2],
    ['rents out colonies', 'A', 1],
    ['an Oregon corporation', undefined, 1],
  ])('%s', (quote, path, page) => {
    const found = locate(english, quote);
    expect([found.clause?.path, found.page]).toEqual([path, page]);
  });

  test("runs over blocks and pages, and gives the document's own words", () => {
    expect(locate(english, 'because it did not. 3 payment')).toMatchObject({
      page: 1,
      endPage: 2,
      text: 'because it did not.\n3. Payment',
    });
  });

  test('ignores accents and vowel marks', () => {
    expect(locate(french, 'prevenir avant tout traitement').clause.path).toBe('2.2(2)');
    expect(locate(arabic, 'اخطار المُؤجر قبل الرش').clause.path).toBe('2(2)(ب)');
  });

  test.each(['place fifty Hives', '$150 a day', '50 a day', 'rent is $1.5', 'ight frames', '', '...'])(
    'does not find "%s"',
    (quote) => {
      expect(locate(english, quote)).toBeNull();
    },
  );
});
