import { deriveResult } from '@pdfx/core/internal';
import { describe, expect, it } from 'vitest';
import { createPiiStage, emptyMap, restore, SharedMap } from '../src/index.ts';
import { block, documentOf, table } from './documents.ts';

const apply = (options, ...parts) => createPiiStage(options).apply(documentOf(...parts));
const textsOf = ({ blocks }) => blocks.map(({ text }) => text);
const redacted = async (...parts) => textsOf(await apply({ policy: 'redact' }, ...parts));

describe('policies', () => {
  const letter = ['Write to Ms Ilse Brandvold.'];

  it('detect reports kinds and places, and no value', async () => {
    const document = await apply({ policy: 'detect' }, letter);
    expect(textsOf(document)).toEqual(letter);
    expect(document.pii).toEqual({
      policy: 'detect',
      redacted: false,
      findings: [{ kind: 'PERSON', range: { block: 0, start: 12, end: 26 } }],
    });
    expect(document.warnings).toEqual([
      { code: 'PII_FOUND', message: 'Personal data was found and left in the text: 1 PERSON.' },
    ]);
  });

  it('off looks for nothing', async () => {
    expect((await apply({ policy: 'off' }, letter)).pii.findings).toEqual([]);
  });

  it.each([
    ['a national ID', [...letter, 'SSN 219-09-9998']],
    ['a passport number', ['Passport No. X1234567']],
    ['an account number', ['Account No. 44920316']],
    ['a card number', ['The card ending in 4417']],
    ['medical or HR', ['Discharge Summary', ...letter]],
    ['medical or HR', ['Patient: Ilse Brandvold', 'Diagnosis: asthma']],
    ['medical or HR', ['Patient: Ilse Brandvold', 'Diagnosis', 'Asthma.']],
    ['medical or HR', ['Clinic letter', ...letter]],
    ['medical or HR', ['CONTRAT DE TRAVAIL', 'Mme Leclerc est engagée pour la saison.']],
    ['medical or HR', ['اسم الموظف: خالد الحارثي', 'المسمى الوظيفي: محاسب']],
  ])('auto redacts for %s, and says so', async (reason, texts) => {
    const document = await apply({}, texts);
    expect(textsOf(document).join()).toMatch(/\[[A-Z_]+_1\]/);
    expect(document.warnings).toEqual([{ code: 'PII_REDACTED', message: expect.stringContaining(reason) }]);
    expect(await apply({ textOnly: true }, texts)).toEqual(document);
  });

  it.each([
    [letter],
    [
      [
        'Licence Agreement',
        'The Product is for the diagnosis of asthma. Each patient has a medical record and a medical history.',
        ...letter,
      ],
    ],
    [
      [
        'Code du travail',
        "Le contrat de travail fixe le salaire et la date d'embauche de chaque salarié dans les conditions que la présente loi prévoit.",
        'Signé : M. Driss Alaoui',
      ],
    ],
    [['Employment Agreement', 'Employee name: ________', 'Salary: ________']],
  ])('auto only detects in %j', async (texts) => {
    const document = await apply({}, texts);
    expect([textsOf(document), document.pii.redacted, document.warnings]).toEqual([texts, false, []]);
  });

  it('refuses another policy', () => {
    expect(() => createPiiStage({ policy: 'mask' })).toThrow(/policy must be/);
  });
});

it('finds a value that is broken over a page, past the running text', async () => {
  const blocks = [
    'Pay to GB82 WEST 1234',
    block('Page 1', 'footer'),
    block('Draft', 'header', 2),
    block('5698 7654 32 monthly.', 'paragraph', 2),
  ];
  expect(await redacted(blocks)).toEqual(['Pay to [IBAN_1]', 'Page 1', 'Draft', '[IBAN_1b] monthly.']);
});

it('reads struck text in its place', async () => {
  const amended = block('Passport No. X7654321, held by Mr Nils', 'paragraph', 1, { deletions: [13, 38] });
  const texts = await redacted([amended, block('X1234567', 'struck'), block('Quoll', 'struck')]);
  expect(texts.join(' ')).not.toMatch(/\d{4}|Nils|Quoll/);
});

it("labels a cell by its column's header, and keeps the grid", async () => {
  const rows = [
    ['Part', 'Diagnosis', 'Passport No.', 'Salary (AED)'],
    ['7712345', 'asthma', '533401122', '12,500'],
  ];
  const { structure } = deriveResult(await apply({ policy: 'redact' }, [table(rows)]));
  expect(structure.tables[0]).toMatchObject({
    headers: rows[0],
    rows: [['7712345', '[DIAGNOSIS_1]', '[PASSPORT_1]', '[SALARY_1]']],
  });
});

it('redacts the strings outside the blocks, restorably', async () => {
  let map = emptyMap();
  const url = 'https://hr.example/find?who=Zo%C3%A9%20Brandvold&mail=zoe%40quill.example';
  const document = await apply({ policy: 'redact', onMap: (given) => (map = given) }, ['Ms Zoé Brandvold signs.'], {
    metadata: { title: 'Brandvold_lease.docx', author: 'tquoll' },
    bookmarks: [{ title: 'About Brandvold', level: 1, page: 1 }],
    formFields: [{ name: 'ZoeBrandvold.passportNo[0]', value: '533401122', page: 1 }],
    pageLabels: ['BRANDVOLD-1'],
    links: [url],
  });
  expect(JSON.stringify(document)).not.toMatch(/brandvold|quoll|quill|533401122/i);
  expect(document.pii.findings.map(({ field }) => field)).toContain('metadata.author');
  expect(restore(document.pages[0].links[0].url, map)).toBe(url);
});

it.each([
  ['lbrandvold-notes.docx', '[PERSON]-notes.docx'],
  ['leabrandvold-2024.pdf', '[PERSON]-2024.pdf'],
  ['brandvoldl-2024.pdf', '[PERSON]-2024.pdf'],
  ['brandvoldlease.pdf', '[PERSON].pdf'],
  ['ndabrandvoldsigned_v2.PDF', '[PERSON]_v2.PDF'],
  ['le\u0301awill.pdf', '[PERSON].pdf'],
  ['annex.pdf/leasebrandvold.pdf', 'annex.pdf/[PERSON].pdf'],
  ['lea.brandvold.pdf', '[PERSON].pdf'],
  ['lea.brandvold', '[PERSON]'],
  ['lease-2024.pdf', 'lease-2024.pdf'],
  ['release-notes.pdf', 'release-notes.pdf'],
])('gives the attachment %s the name %s when the text names that person', async (name, expected) => {
  let map = emptyMap();
  const stage = createPiiStage({ policy: 'redact', onMap: (given) => (map = given) });
  const { attachments } = await stage.apply({ ...documentOf(['Ms Léa Brandvold signs.']), attachments: [{ name }] });
  expect(attachments[0].name.replace(/_\d[a-z]*\]/, ']')).toBe(expected);
  expect(restore(attachments[0].name, map)).toBe(name);
});

it.each([
  ['Ms Jane Doe', 'doelease.pdf', /^\[PERSON_\w+\]\.pdf$/],
  ['Mr Jan Müller', 'muellerlease.pdf', /^\[PERSON_\w+\]\.pdf$/],
  ['Mr Wu', 'wulease.pdf', /^\[PERSON_\w+\]\.pdf$/],
  ['Mr Wu', 'wurzburg.pdf', /^wurzburg\.pdf$/],
  ['Mr Mark Hill', 'hillslease.pdf', /^\[PERSON_\w+\]\.pdf$/],
  ['Mr Mark Hill', 'trademarks.pdf', /^trademarks\.pdf$/],
  ['Mr Mark Hill', 'Mr Tevita Fonoti.docx', /^Mr \[PERSON_2\]\.docx$/],
])('where %s signs, the attachment %s matches %s', async (person, name, expected) => {
  const document = { ...documentOf([`${person} signs.`]), attachments: [{ name }] };
  expect((await createPiiStage({ policy: 'redact' }).apply(document)).attachments[0].name).toMatch(expected);
});

it.each([false, true])('a shared map numbers documents as a map that is passed on does (tags: %s)', async (tagged) => {
  let map = emptyMap();
  const sharedMap = new SharedMap();
  for (const text of ['Ms Ilse Brandvold paid [PERSON_2].', 'Mr Tevita Fonoti thanks Ms Ilse Brandvold.']) {
    const passedOn = await apply({ policy: 'redact', tagged, map, onMap: (next) => (map = next) }, [text]);
    expect(textsOf(await apply({ policy: 'redact', tagged, sharedMap }, [text]))).toEqual(textsOf(passedOn));
  }
  expect(sharedMap.map).toEqual(map);
});

it("uses the outline's parties, and moves its ranges and keeps its boxes", async () => {
  const text = 'Between Tevita Fonoti (the Seller) and others.';
  const parties = [{ name: { block: 0, start: 8, end: 21 }, role: { block: 0, start: 27, end: 33 } }];
  const result = deriveResult(await apply({ policy: 'redact' }, [text], { outline: { parties } }));
  expect(result.structure.parties).toEqual([{ name: '[PERSON_1]', role: 'Seller', page: 1 }]);
  expect(result.pii.findings[0].boxes).toMatchObject([{ page: 1, x0: 40, x1: 105 }]);
});

describe('tagged placeholders', () => {
  const tagged = async (text, options) =>
    textsOf(await apply({ policy: 'redact', tagged: true, ...options }, [text]))[0];

  it('are the same for the same document, and differ between documents', async () => {
    const first = await tagged('Mr Okafor');
    expect(first).toMatch(/^Mr \[PERSON_1_[\da-f]{8}\]$/);
    expect(await tagged('Mr Okafor')).toBe(first);
    expect(await tagged('Mr Brandvold')).not.toBe(first);
  });

  it('differ between two copies of a form that differ only in a value', async () => {
    expect(await tagged('SSN 219-09-9998')).not.toBe(await tagged('SSN 219-09-9997'));
  });

  it('take the tag of a shared map', async () => {
    let map = emptyMap();
    const first = await tagged('Mr Okafor', { onMap: (given) => (map = given) });
    expect(await tagged('Mr Okafor left', { map })).toBe(`${first} left`);
    expect(restore(first, map)).toBe('Mr Okafor');
  });
});

describe('records as they are laid out', () => {
  it.each([
    [
      ['Diagnosis', 'Chronic asthma.', 'Plan'],
      ['Diagnosis', '[DIAGNOSIS_1].', 'Plan'],
    ],
    [
      ['Diagnoses:', '1. Gout', '2. Asthma', 'Seen today.'],
      ['Diagnoses:', '1. [DIAGNOSIS_1]', '2. [DIAGNOSIS_2]', 'Seen today.'],
    ],
    [['Home address: Rose Cottage, Mill Lane, Ambleside'], ['Home address: [ADDRESS_1]']],
    [
      ['Address:', 'The Old Rectory', 'Little Snoring', 'NR21 0HZ'],
      ['Address:', '[ADDRESS_1]', '[ADDRESS_1b]', '[ADDRESS_1c]'],
    ],
    [['المقيمة في حي النرجس، الرياض.'], ['المقيمة في [ADDRESS_1].']],
    [['Mme Maëlle Quéré Née le 3 février 1990'], ['Mme [PERSON_1] Née le [BIRTH_DATE_1]']],
  ])('redacts %j', async (texts, expected) => {
    expect(await redacted(texts)).toEqual(expected);
  });

  it('leaves the clauses after one that is headed Diagnosis', async () => {
    const texts = ['3. Diagnosis', '4. Repair of the machine', 'Address: As stated above'];
    expect(await redacted(texts)).toEqual(texts);
  });

  const rowsOf = async (...rows) => (await redacted([table(rows)]))[0].split('\n').slice(1);

  it('takes any name in a table of people, but not in a table of things', async () => {
    expect(await rowsOf(['Employee', 'Date of birth'], ['QUOLLEY, Zbyszko', '14/02/1985'])).toEqual([
      '[PERSON_1]\t[BIRTH_DATE_1]',
    ]);
    expect(await rowsOf(['الاسم', 'رقم الإقامة'], ['راجو كومار', '٢٣٤٥٦٧٨٩٠١'])).toEqual([
      '[PERSON_1]\t[NATIONAL_ID_1]',
    ]);
    expect(await rowsOf(['Name', 'Price'], ['Steel Bracket', '14.00'])).toEqual(['Steel Bracket\t14.00']);
  });

  it("labels a row's figures by its first cell, up to the next label", async () => {
    expect(await rowsOf(['Item', 'Hours', 'Amount'], ['Basic pay', '160', '3,250.00'])).toEqual([
      'Basic pay\t160\t[SALARY_1]',
    ]);
    expect(await rowsOf(['Grade', 'B', 'Site', 'Hull'], ['Born', '14/02/1985', 'Start', '01/03/2020'])).toEqual([
      'Born\t[BIRTH_DATE_1]\tStart\t01/03/2020',
    ]);
  });
});
