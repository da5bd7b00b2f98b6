import { readFileSync } from 'node:fs';
import * as results from '@pdfx/extract/results';
import { expect, test } from 'vitest';

/** Written by the first release, and never to be made again. */
const stored = JSON.parse(readFileSync(new URL('result-v1.json', import.meta.url), 'utf8'));
const { cite, clauseText, findClause, locate, toChunks, toCsv, toMarkdown, toText, walkClauses } = results;
const [clause] = findClause(stored, 'Section 2.1');

const USES = {
  cite: () =>
    expect([cite(clause), cite(clause, { printedPages: stored })]).toEqual(['Clause 2.1 (p. 1)', 'Clause 2.1 (p. 1)']),
  findClause: () =>
    expect(['Schedule 1, clause 1', 'Recital A'].map((path) => findClause(stored, path).map(({ id }) => id))).toEqual([
      ['s1/1'],
      [],
    ]),
  locate: () =>
    expect(locate(stored, 'open the gates')).toMatchObject({ clause: { path: '2.1(a)' }, boxes: [{ page: 1 }] }),
  walkClauses: () =>
    expect(Array.from(walkClauses(stored), (visit) => visit.clause.id).join(' ')).toBe(
      '1 2 2.1 2.1(a) 2.1(b) s1/1 s1/2',
    ),
  clauseText: () =>
    expect(clauseText(stored, clause)).toBe(
      '2.1 The Grower shall:\n(a) open the gates; and\n(b) pay the rent in Schedule 1.',
    ),
  toChunks: () =>
    expect(toChunks(stored, { maxTokens: 64, language: 'en' }).map(({ citation }) => citation)).toContainEqual(
      expect.stringMatching(/Clause 2/),
    ),
  toMarkdown: () => expect(toMarkdown(stored, { language: 'en' })).toMatch(/<!-- page 2 -->.*\| Honey \| 12 \|/s),
  toText: () => expect(toText(stored).split('\f')[0]).toContain('open the gates'),
  toCsv: () => expect(toCsv(stored.structure.tables[0])).toContain('Honey,12'),
};

test.each(Object.keys(results))('%s takes a result that the first release stored', (name) => USES[name]());
