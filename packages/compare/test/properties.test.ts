import { expect, it } from 'vitest';
import { compare } from '../src/index.ts';
import { clauseOf, contractOf, printed, randomOf, sectionOf } from './contracts.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 60);

/** Each makes one edit at the section `at`, and gives the change that it must be reported as. */
const EDITS = [
  function replaceWord(sections, at, { pick, below }) {
    const clause = pick(sections[at].clauses);
    const words = clause.text.split(' ');
    const index = 3 + below(8);
    const [old] = words.splice(index, 1, 'zinc');
    clause.text = words.join(' ');
    return { kind: 'changed', text: clause.text, edits: [`delete ${old}`, 'insert zinc'] };
  },
  function insertWords(sections, at, { pick }) {
    const clause = pick(sections[at].clauses);
    clause.text = clause.text.replace('shall', 'shall not ever');
    return { kind: 'changed', text: clause.text, edits: ['insert not ever'] };
  },
  function addClause(sections, at, random) {
    const clause = clauseOf(random);
    sections[at].clauses.splice(random.below(3), 0, clause);
    return { kind: 'added', text: clause.text };
  },
  function removeClause(sections, at, { below }) {
    return { kind: 'removed', text: sections[at].clauses.splice(below(3), 1)[0].text };
  },
  function addSection(sections, at, random) {
    const section = sectionOf(random);
    sections.splice(at, 0, section);
    return { kind: 'added', text: section.clauses.at(-1).text };
  },
  function removeSection(sections, at) {
    return { kind: 'removed', text: sections.splice(at, 1)[0].clauses.at(-1).text };
  },
  function moveClause(sections, at, { below }) {
    const [clause] = sections[at].clauses.splice(below(3), 1);
    sections[at + 1].clauses.splice(2, 0, clause);
    return { kind: 'moved', text: clause.text, edits: [] };
  },
  function moveSection(sections, at) {
    const [section] = sections.splice(at, 1);
    sections.splice(at + 2, 0, section);
    return { kind: 'moved', text: section.clauses.at(-1).text, edits: [] };
  },
];

it('gives back exactly the edits that were made to a contract', { timeout: 60_000 + RUNS * 100 }, () => {
  for (let seed = 1; seed <= RUNS; seed++) {
    const random = randomOf(seed);
    const sections = contractOf(random, 18);
    const before = printed(sections);
    // From the end, and four sections apart, so that no edit undoes or hides another.
    const made = [13, 9, 5, 1].map((at) => random.pick(EDITS)(sections, at, random)).reverse();
    // A new first clause gives a new number to every clause that is referred to.
    const first = clauseOf(random);
    sections[0].clauses.unshift(first);
    const { changes } = compare(before, printed(sections, { pageEvery: 7, quotes: '“”' }));
    const reported = changes.map(({ kind, before, after, edits }) => ({
      kind,
      text: (after ?? before).text,
      edits: edits.map(({ op, text }) => `${op} ${text}`),
    }));
    const expected = [{ kind: 'added', text: first.text }, ...made];
    expect(reported, `seed ${seed}`).toMatchObject(
      expected.map((change) => ({ ...change, text: expect.stringContaining(change.text) })),
    );
  }
});

it('loses no word of two unrelated contracts, and places each edit in its text', () => {
  const [before, after] = [1, 2].map((seed) => printed(contractOf(randomOf(seed), 6)));
  const { changes } = compare(before, after);
  const count = (texts) => texts.join(' ').match(/[a-z]+/gi).length;
  const edits = changes.flatMap((change) =>
    change.edits.map((edit) => ({ ...edit, in: edit.op === 'delete' ? change.before : change.after })),
  );
  const edited = (op) => count(edits.filter((edit) => edit.op === op).map(({ text }) => text));
  expect(count([before]) - edited('delete')).toBe(count([after]) - edited('insert'));
  expect(edits.map((edit) => edit.in.text.slice(edit.start, edit.end))).toEqual(edits.map(({ text }) => text));
});

// Work that grew with the square of these would not end.
it.each([
  ['clauses that are all edited', printed(contractOf(randomOf(1), 500)), (text) => text.replaceAll('shall', 'must')],
  [
    'paragraphs that are all alike',
    'This clause is not used.\n\n'.repeat(10_000),
    (text) => text.replaceAll('used', 'in use'),
  ],
  [
    'one paragraph',
    printed(contractOf(randomOf(1), 400)).replace(/\s+/g, ' '),
    (text) => text.replaceAll('shall', 'must'),
  ],
])('ends on a long text of %s', { timeout: 120_000 }, (_, text, edit) => {
  const deleted = compare(text, edit(text)).changes.flatMap(({ edits }) => edits.filter(({ op }) => op === 'delete'));
  expect(deleted).toHaveLength(text.match(/shall|used/g).length);
});
