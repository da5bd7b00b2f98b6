import { expect, test } from 'vitest';
import { scoreAbstract } from '../src/measures/abstract.ts';
import { scoreClauses } from '../src/measures/clauses.ts';
import { scoreFacts } from '../src/measures/facts.ts';
import { scoreGrids } from '../src/measures/grids.ts';
import { scorePage } from '../src/measures/page.ts';
import { scoreRedaction } from '../src/measures/redaction.ts';
import { editRatio, fuzzyEnds } from '../src/measures/string-distance.ts';
import { scoreWords } from '../src/measures/words.ts';

const json = JSON.stringify;
const TABLE = '| Item | Rate |\n| --- | --- |\n| Crate | 14 |';

test('edit distances count edits', () => {
  expect(editRatio('kitten', 'sitting')).toBeCloseTo(3 / 7);
  expect(fuzzyEnds('rent', 'the rant is due', 0)).toEqual([]);
  expect(fuzzyEnds('rent', 'the rant is due', 1)).toEqual([7]);
});

test('a page loses points for a table or heading that is only text', () => {
  const answer = `# Rates\n\n${TABLE}`;
  expect(scorePage(answer, answer).figures).toEqual({ score: 1, order: 1, tables: 1, headings: 1 });
  expect(scorePage(answer, 'Rates Item Rate Crate 14').figures).toMatchObject({ tables: 0, headings: 0 });
  expect(scorePage(answer, answer.replace('14', '41')).figures.tables).toBeCloseTo(1 - 1 / 7);
});

test('a grid is scored by the pairs of neighbouring cells', () => {
  const cells = ['Item', 'Rate', 'Crate', '14'].map(
    (text, i) => `<cell start-row="${i >> 1}" start-col="${i % 2}"><content>${text}</content></cell>`,
  );
  const answer = `<region>${cells.join('')}</region>`;
  expect(scoreGrids(answer, TABLE).figures.score).toBe(1);
  expect(scoreGrids(answer, TABLE.replace('14', '15')).figures.score).toBe(0.5);
});

test('facts hold one by one, and none holds once the body is lost', () => {
  const facts = [
    { type: 'order', before: 'first', after: 'second' },
    { type: 'absent', text: 'Page 1' },
    { type: 'row', cells: ['Crate', '14'] },
    { type: 'once', text: 'second' },
  ];
  expect(scoreFacts(json(facts), `first second\n\n${TABLE}`).figures).toEqual({ score: 1, whole: 1 });
  expect(scoreFacts(json(facts), 'second first').figures).toEqual({ score: 0.5, whole: 0 });
  expect(scoreFacts(json([...facts, { type: 'body', text: 'the long lost body' }]), 'first second').figures.score).toBe(
    0,
  );
});

test('words count in their order, whatever the set of digits', () => {
  expect(scoreWords('المادة ١٢', 'المادة 12').figures.score).toBe(1);
  expect(scoreWords('one two', 'two one').figures).toMatchObject({ score: 0.5, unordered: 1 });
});

test('a clause needs its path and its page, and a wrong tree is honest only with a warning', () => {
  const answer = json({ clauses: [1, 2].map((n) => ({ path: `${n}`, page: n })) });
  const structure = { clauses: [1, 2].map((n) => ({ path: `${n}`, page: 1 })), definitions: [], schedules: [] };
  expect(scoreClauses(answer, json({ structure }))).toMatchObject({
    figures: { score: 0.5, honest: 0 },
    faults: ['missed 2 p2', 'extra 2 p1'],
  });
  expect(scoreClauses(answer, json({ structure, warnings: [{ code: 'STRUCTURE_UNCERTAIN' }] })).figures.honest).toBe(1);
});

test('redaction counts the words that leaked and those that were lost, on the chosen lines', () => {
  const answer = json([
    { remove: ['Ada Quill'], keep: ['signed it'] },
    { remove: ['Tom'], keep: ['left early'] },
  ]);
  const redacted = '[PERSON_1] Quill signed it\n[PERSON_2] early';
  expect(scoreRedaction((line) => line === 0)(answer, redacted).figures).toMatchObject({ recall: 0.5, precision: 1 });
  expect(scoreRedaction((line) => line === 1)(answer, redacted).figures).toMatchObject({ recall: 1, precision: 0.5 });
});

test('an abstract is scored on the fields that were labelled', () => {
  const passage = 'Neither party may assign this agreement without consent.';
  const answer = json({ facts: { parties: ['Oak Limited'], term: ['P1Y'] }, provisions: { assignment: [passage] } });
  const abstract = {
    title: { value: 'Not labelled' },
    parties: [{ value: 'OAK LTD.' }],
    term: { value: 'P24M' },
    provisions: [{ kind: 'assignment', quote: passage }],
  };
  expect(scoreAbstract(answer, json(abstract)).figures).toEqual({ score: 0.5, parties: 1, provisions: 1 });
});
