import { detectStructure, locate } from '@pdfx/structure';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { abstract, abstractRows } from '../src/index.ts';
import { ARABIC, ENGLISH, FRENCH } from './contracts.ts';

const valuesOf = (text) =>
  Object.fromEntries(
    Object.entries(abstract(text))
      .filter(([name]) => name !== 'provisions')
      .map(([name, facts]) => [
        name,
        [facts ?? []]
          .flat()
          .map(({ value }) => value)
          .join('; '),
      ]),
  );
const kindsOf = (text) => abstract(text).provisions.map(({ kind, clause }) => `${clause} ${kind}`);
const agreement = (opening, ...clauses) =>
  [
    `SERVICES AGREEMENT\n\nThis Agreement ${opening} between Marl Ltd and Osier LLC.`,
    ...clauses.map((text, i) => `${i + 1}. ${text}`),
    `${clauses.length + 1}. Notices. Notices are given in writing.`,
  ].join('\n\n');

test('an English contract', () => {
  expect(valuesOf(ENGLISH)).toEqual({
    title: 'KILN SUPPLY AGREEMENT',
    parties: 'Marl Kilns Limited; Osier Pottery LLC',
    agreementDate: '2025-02-03',
    effectiveDate: '2025-04-01',
    expirationDate: '2028-04-01',
    term: 'P36M',
    renewalTerm: 'P1Y',
    nonRenewalNotice: 'P90D',
    governingLaw: 'New York',
    forum: 'state and federal courts in Kings County, New York',
  });
  const { governingLaw, expirationDate, parties } = abstract(ENGLISH);
  expect(governingLaw[0]).toMatchObject({ citation: 'Clause 6 (p. 2)', clause: '6', page: 2 });
  expect(expirationDate.note).toBe('Computed: P36M from 2025-04-01, Clause 1 (p. 1).');
  expect(parties.map(({ role }) => role)).toEqual(['Supplier', 'Customer']);
  expect(kindsOf(ENGLISH)).toEqual(
    expect.arrayContaining([
      '2.1 term',
      '2.2 renewal',
      '3 insurance',
      '4 anti-assignment',
      '5 force-majeure',
      '6 governing-law',
    ]),
  );
});

test('a French contract', () => {
  expect(valuesOf(FRENCH)).toEqual({
    title: 'CONTRAT DE MAINTENANCE DE FOURS',
    parties: "Fours du Jura; Poterie de l'Osier",
    agreementDate: '2025-02-14',
    effectiveDate: '2025-03-01',
    expirationDate: '2027-03-01',
    term: 'P2Y',
    renewalTerm: 'P1Y',
    nonRenewalNotice: 'P3M',
    governingLaw: 'France',
    forum: 'tribunal de commerce de Besançon',
  });
  expect(kindsOf(FRENCH)).toEqual(expect.arrayContaining(['1 renewal', '2 confidentiality', '3 disputes']));
});

test('an Arabic contract, whose Hijri date is converted and says so', () => {
  expect(valuesOf(ARABIC)).toEqual({
    title: 'عقد توريد أفران',
    parties: 'شركة أفران الواحة; مؤسسة فخار النخيل',
    agreementDate: '2025-01-10',
    effectiveDate: '2025-01-10',
    expirationDate: '2027-01-10',
    term: 'P2Y',
    renewalTerm: 'P2Y',
    nonRenewalNotice: 'P60D',
    governingLaw: 'Saudi Arabia',
    forum: 'محاكم الرياض',
  });
  expect(abstract(ARABIC).agreementDate.note).toContain('Hijri');
  expect(kindsOf(ARABIC)).toContain('2 force-majeure');
});

describe('a date', () => {
  test('in digits is left as printed, unless another date shows the order', () => {
    const alone = abstract(agreement('is made on 03/04/2025')).agreementDate;
    expect([alone.value, alone.note]).toEqual(['03/04/2025', expect.stringContaining('as printed')]);
    expect(valuesOf(agreement('is made on 03/04/2025', 'Fees. They are due on 28/05/2025.')).agreementDate).toBe(
      '2025-04-03',
    );
    expect(valuesOf(agreement('is made on 03/04/2025', 'Fees. They are due on 05/28/2025.')).agreementDate).toBe(
      '2025-03-04',
    );
  });

  test('is followed through terms, fields and cross-references', () => {
    const term = 'Term. This Agreement shall commence on the Commencement Date and end on the Expiry Date.';
    const text = agreement(
      'is made',
      'Definitions. "Commencement Date" means the date stated in Clause 3.',
      term,
      'Delivery. The first kiln arrives on 5 May 2025.',
      'Particulars.\n\nExpiry Date: 30 June 2026',
    );
    expect(valuesOf(text)).toMatchObject({
      agreementDate: '',
      effectiveDate: '2025-05-05',
      expirationDate: '2026-06-30',
    });
  });

  test("of another instrument is not the contract's", () => {
    expect(valuesOf(agreement('amends that certain Lease Agreement dated 2 May 2019, and is')).agreementDate).toBe('');
  });

  test('that an undertaking of secrecy bears is its start, which that of a supply is not', () => {
    const text = agreement('is made on 2 May 2025');
    expect(valuesOf(text).effectiveDate).toBe('');
    expect(abstract(text.replace('SERVICES', 'CONFIDENTIALITY')).effectiveDate).toMatchObject({
      value: '2025-05-02',
      note: expect.any(String),
    });
  });
});

describe('nothing is guessed', () => {
  test('from the blanks of a template', () => {
    const text = agreement(
      'is made on ________, 2025 (the "Effective Date")',
      'Term. This Agreement shall commence on the Effective Date and continue for [___] years.',
      'Governing Law. This Agreement is governed by the laws of [State].',
    );
    expect(valuesOf(text)).toMatchObject({
      agreementDate: '',
      effectiveDate: '',
      expirationDate: '',
      term: '',
      governingLaw: '',
    });
  });

  test('of the end of a term that runs from an event', () => {
    const text = agreement(
      'is made on 2 May 2025',
      'Term. This Agreement shall continue for two years from the first firing of the kiln.',
    );
    expect(valuesOf(text)).toMatchObject({ term: 'P2Y', expirationDate: '' });
  });

  test('from a restraint after the term, or a notice to cure a breach', () => {
    const text = agreement(
      'is made on 2 May 2025',
      'Staff. During the term of this Agreement and for one year thereafter, Osier shall not hire the staff of Marl.',
      'Breach. Either party may terminate this Agreement for a breach that is not cured within thirty days of written notice.',
    );
    expect(valuesOf(text)).toMatchObject({ term: '', renewalTerm: '', nonRenewalNotice: '' });
  });
});

test.each([
  ['This Agreement is governed by English law.', 'England', ''],
  ['This Agreement is governed by the laws of the United States and of the State of Ohio.', 'Ohio', ''],
  [
    'This Agreement is governed by the laws of Mauritius. Any dispute shall be finally settled by arbitration under the ICC Rules. The arbitration shall be held in Geneva.',
    'Mauritius',
    'Arbitration (ICC, Geneva)',
  ],
  [
    'This Agreement is governed by Irish law. Any claim may be brought in a court of competent jurisdiction.',
    'Ireland',
    '',
  ],
])('law and forum of: %s', (clause, governingLaw, forum) => {
  expect(valuesOf(agreement('is made', `Law. ${clause}`))).toMatchObject({ governingLaw, forum });
});

test('every quote is found by locate, in any selection of paragraphs', () => {
  const paragraphs = [ENGLISH, FRENCH, ARABIC].flatMap((text) => text.split('\n\n'));
  const holds = fc.property(fc.subarray(paragraphs), (chosen) => {
    const result = detectStructure(chosen.join('\n\n'));
    const { facts, provisions } = abstractRows(abstract(result));
    const quotes = [...facts, ...provisions].flatMap(({ entries }) => entries.map(({ quote }) => quote));
    expect(quotes.filter((quote) => !locate(result, quote))).toEqual([]);
  });
  fc.assert(holds, { seed: 7, numRuns: 40 });
});

test('a stored result gives the same abstract, and other input a clear error', () => {
  expect(abstract(JSON.parse(JSON.stringify(detectStructure(ENGLISH))))).toEqual(abstract(ENGLISH));
  expect(() => abstract({})).toThrow('Pass a text, or a result');
  expect(abstract('')).toMatchObject({ title: null, parties: [], provisions: [] });
});

test('rows give every fact in words', () => {
  const { facts, provisions } = abstractRows(abstract(ENGLISH));
  expect(facts.find(({ label }) => label === 'Term').entries[0].text).toBe('36 months');
  expect(provisions.map(({ label }) => label)).toContain('Anti-assignment');
});

test('reads a contract whose dates are defined by each other without end', () => {
  const chain = Array.from({ length: 4000 }, (_, step) => `"Date ${step}" means the Date ${step + 1}.`);
  const text = ['"Effective Date" means the Date 0.', ...chain, 'This Agreement is governed by the laws of Texas.'];
  expect(valuesOf(text.join('\n\n'))).toMatchObject({ effectiveDate: '', governingLaw: 'Texas' });
});
