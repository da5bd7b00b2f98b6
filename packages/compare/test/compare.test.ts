import { detectStructure } from '@pdfx/structure';
import { describe, expect, it } from 'vitest';
import { compare } from '../src/index.ts';

const LEASE = `This lease is made between a farmer (the "Landlord") and a beekeeper (the "Tenant").

1. Definitions

"Field" means the meadow behind the long-disused barn.

"Hive" means a wooden box for one colony.

2. Rent

2.1 The Tenant shall pay 900 euros within 30 days of each invoice.

2.2 Interest runs on rent that is late under Clause 2.1.

3. Care

3.1 The Tenant shall:

(a) keep the gate of the Field shut; and

(b) treat each Hive against mites in the autumn.

3.2 The Landlord shall not spray the Field, save as Schedule 1 allows.

4. Law

French law governs this lease.

Schedule 1 - Sprays

Copper may be sprayed at night in March.`;

/** Each change as its kind, its citations and its edits. */
const changesOf = (before, after) =>
  compare(before, after).changes.map(({ kind, before, after, edits, doubtful }) =>
    [
      `${kind}${doubtful ? '?' : ''} ${before?.citation ?? ''} > ${after?.citation ?? ''}`
        .replaceAll(' (p. 1)', '')
        .trim(),
      ...edits.map(({ op, text, doubtful }) => `${op === 'delete' ? '-' : '+'}${text}${doubtful ? '?' : ''}`),
    ].join(' | '),
  );
const edited = (...replacements) =>
  changesOf(
    LEASE,
    replacements.reduce((text, [old, next]) => text.replace(old, next), LEASE),
  );

it('gives both versions of a clause, and the place of each edit', () => {
  const before = '2.1 The Tenant shall pay 900 euros within 30 days of each invoice.';
  expect(compare(LEASE, LEASE.replace('30 days', '60 days').replace('2. Rent', '\f2. Rent'))).toEqual({
    changes: [
      {
        kind: 'changed',
        before: { id: '2.1', citation: 'Clause 2.1 (p. 1)', page: 1, text: before, boxes: [] },
        after: { id: '2.1', citation: 'Clause 2.1 (p. 2)', page: 2, text: before.replace('30', '60'), boxes: [] },
        edits: [
          { op: 'delete', text: '30', start: 42, end: 44, at: 42, page: 1, boxes: [] },
          { op: 'insert', text: '60', start: 42, end: 44, at: 44, page: 2, boxes: [] },
        ],
      },
    ],
  });
});

describe('no change', () => {
  it.each([
    ['quote styles', [/"(\w+)"/g, '«\u00a0$1\u00a0»']],
    ['hyphenation', ['beekeeper', 'bee-\nkeeper'], ['long-disused', 'long disused']],
    ['ligatures and spaces', ['Definitions', 'Deﬁnitions'], ['900 euros', '900\u00a0 euros']],
    ['a page break within a sentence', ['for one colony', '\n\ffor one colony']],
    ['a paragraph that is parted', [' within 30 days', '\n\nwithin 30 days']],
    ['limbs that are run in', ['shall:\n\n(a)', 'shall: (a)'], ['and\n\n(b)', 'and (b)']],
    ['another style of numbers', ['(a)', '(i)'], ['(b)', '(ii)']],
    ['a schedule and its mention with a new number', [/Schedule 1/g, 'Schedule A']],
  ])('is made by %s', (_, ...replacements) => expect(edited(...replacements)).toEqual([]));

  it('is made by a page break before the number of a limb within a sentence', () => {
    const version = (gap) => `1. Care\n\n1.1 It shall not:${gap}(i) spray; or (ii) mow.\n\n1.2 It may rest.`;
    expect(changesOf(version(' '), version('\n\n\f'))).toEqual([]);
  });

  it('is made by a footnote that falls elsewhere, has a new number, or is not known for one', () => {
    const [rent, law] = ['The rent is due in May.', 'French law governs this lease.'].map((text) => ({ text }));
    const note = (text, kind) => ({ kind, text: `${text}The parties may agree another month.` });
    const before = detectStructure([rent, note('1 ', 'footnote'), law]);
    expect(changesOf(before, detectStructure([rent, law, note('2 ', 'footnote')]))).toEqual([]);
    expect(changesOf(before, detectStructure([note('', 'paragraph'), rent, law]))).toEqual([]);
  });

  it('is made by a line that only one version takes for a footer', () => {
    const blocks = (kind) => [{ text: 'The rent is due in May.' }, { kind, text: 'Meadow lease, second draft' }];
    expect(changesOf(detectStructure(blocks('footer')), detectStructure(blocks('paragraph')))).toEqual([]);
  });
});

describe('no change escapes', () => {
  it('in a word that a footer has too', () => {
    const version = (text) => detectStructure([{ text }, { kind: 'footer', text: 'Confidential' }]);
    expect(changesOf(version('Return all Papers.'), version('Return all Confidential Papers.'))).toHaveLength(1);
  });

  it.each([
    ['the opening', ['a farmer', 'a miller'], 'changed p. 1 > p. 1 | -farmer | +miller'],
    ['a definition', ['wooden', 'straw'], 'changed Clause 1 > Clause 1 | -wooden | +straw'],
    [
      'a new definition',
      ['"Hive"', '"Gate" means the iron one.\n\n"Hive"'],
      'added  > Clause 1 | +"Gate" means the iron one.',
    ],
    ['a caption', ['3. Care', '3. Duties'], 'changed Clause 3 > Clause 3 | -Care | +Duties'],
    ['a capital', ['spray the Field', 'spray the field'], 'changed Clause 3.2 > Clause 3.2 | -Field | +field'],
    ['a comma', ['Field, save', 'Field save'], 'changed Clause 3.2 > Clause 3.2 | -,'],
    ['a decimal point', ['900', '9.00'], 'changed Clause 2.1 > Clause 2.1 | -900 | +9.00'],
    ['a schedule', ['March', 'May'], 'changed Schedule 1 > Schedule 1 | -March | +May'],
    [
      'a reference to another clause',
      ['Clause 2.1', 'Clause 3.1'],
      'changed Clause 2.2 > Clause 2.2 | -Clause 2.1 | +Clause 3.1',
    ],
  ])('in %s', (_, replacement, change) => expect(edited(replacement)).toEqual([change]));

  it('in a table, where a figure can also pass to another column', () => {
    const table = (...rows) => ({
      ...detectStructure(''),
      blocks: [{ kind: 'table', text: rows.join('\n'), words: '', page: 1, table: {} }],
    });
    const before = table('Crop\tSpring\tAutumn', 'Clover\t12\t', 'Rape\t4\t6', 'Heather\t\t9');
    const after = table('Crop\tSpring\tAutumn', 'Clover\t\t12', 'Rape\t4\t8', 'Lime trees\t1\t1', 'Heather\t\t9');
    expect(compare(before, after).changes.map(({ kind, after }) => `${kind} ${after.text}`)).toEqual([
      'changed Clover\t\t12',
      'changed Rape\t4\t8',
      'added Lime trees\t1\t1',
    ]);
  });
});

it('takes neither new numbers nor the references that follow them for changes', () => {
  const renumbered = LEASE.replace(/(?<=^|Clause )[234](?=\.)/gm, (number) => `${Number(number) + 1}`);
  expect(changesOf(LEASE, renumbered.replace('3. Rent', '2. Term\n\n2.1 It lasts one summer.\n\n3. Rent'))).toEqual([
    'added  > Clause 2 | +Term\n2.1 It lasts one summer.',
  ]);
});

it('reports a clause that moves with its children once, with its edits', () => {
  const care = /3\. Care.*?(?=4\. Law)/s;
  const moved = LEASE.match(care)[0].replace(/^3/gm, '1').replace('autumn', 'spring');
  const rest = LEASE.replace(care, '').replace(/(?<=^|Clause )[12](?=\.)/gm, (number) => `${Number(number) + 1}`);
  expect(changesOf(LEASE, rest.replace('2. Definitions', `${moved}2. Definitions`))).toEqual([
    'moved Clause 3 > Clause 1 | -autumn | +spring',
  ]);
});

it('reports unnumbered paragraphs that were removed together once', () => {
  const [first, last] = ['The rent is due in May.', 'French law governs this lease.'];
  expect(changesOf([first, 'Bees fly far.', 'Honey keeps.', last].join('\n\n'), `${first}\n\n${last}`)).toEqual([
    'removed p. 1 > | -Bees fly far.\nHoney keeps.',
  ]);
});

it('compares French and Arabic', () => {
  const french = "Article 1 - Loyer\n\nLe preneur paie l'eau et 1 200 euros.";
  expect(changesOf(french, french.replace("'", '’').replace('1 200', '1\u202f500'))).toEqual([
    'changed Article 1 > Article 1 | -1 200 | +1 500',
  ]);
  const arabic = 'يدفع المستأجر 500 درهم كل شهر.';
  expect(changesOf(arabic, arabic.replace('500', '٥٠٠').replace('يدفع', 'يدفـع').replace('شهر', 'سنة'))).toMatchObject([
    expect.stringContaining('| -شهر | +سنة'),
  ]);
});

describe('against a scan', () => {
  const DRAFT = 'The modern hive costs 30 euros, and the Tenant shall keep it.';
  const scanned = (text, confidence) =>
    changesOf(DRAFT, detectStructure([{ text, confidence }]))[0].replace(' p. 1 > p. 1', '');

  it.each([
    ['modern', 'modem', 96, 'changed? | -modern? | +modem?'],
    ['30', '80', 96, 'changed? | -30? | +80?'],
    ['euros,', 'euros.', 96, 'changed? | -,? | +.?'],
    ['Tenant', 'Tenamt', 85, 'changed? | -Tenant? | +Tenamt?'],
    ['keep', 'xyzzy', 40, 'changed? | -keep? | +xyzzy?'],
    ['shall', 'shal!', 96, 'changed? | -shall? | +shal!?'],
    ['30', '45', 96, 'changed | -30 | +45'],
    ['shall', 'shall not', 85, 'changed | +not'],
    ['keep', 'return', 85, 'changed | -keep | +return'],
  ])('%s read as %s with confidence %i', (old, next, confidence, change) =>
    expect(scanned(DRAFT.replace(old, next), confidence)).toBe(change),
  );

  it.each([
    [{ text: 'Wq zvk', confidence: 40 }, true],
    [{ text: 'No refunds', confidence: 95 }, undefined],
  ])('a misread footer beside %j has doubtful: %s', (beside, doubtful) => {
    const draft = detectStructure(DRAFT);
    draft.blocks.push({ ...draft.blocks[0], kind: 'footer', text: 'Hive terms (Version 1.0)' });
    const footer = [{ text: '» Hive terms (Version LO) z', confidence: 90 }, beside];
    const { changes } = compare(draft, detectStructure([{ text: DRAFT, confidence: 95 }, ...footer]));
    expect(changes.map((change) => change.doubtful)).toEqual([doubtful]);
  });

  it('doubts no difference between two texts that OCR did not read', () => {
    expect(changesOf(DRAFT, DRAFT.replace('30', '80'))).toEqual(['changed p. 1 > p. 1 | -30 | +80']);
  });
});

it('passes on the warnings of each version', () => {
  const warning = { code: 'PAGE_UNREADABLE', message: 'The page could not be read.', page: 2 };
  expect(compare(LEASE, { ...detectStructure(LEASE), warnings: [warning] })).toEqual({
    changes: [],
    warnings: [{ ...warning, version: 'after' }],
  });
});

it.each([null, 7, {}, { blocks: [] }])('refuses %j as a version', (version) => {
  expect(() => compare(LEASE, version)).toThrow(expect.objectContaining({ code: 'INVALID_OPTIONS' }));
});
