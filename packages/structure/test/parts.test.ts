import { describe, expect, test } from 'vitest';
import { detectStructure } from '../src/index.ts';
import { ARABIC, ENGLISH, FRENCH } from './samples.ts';

const [english, french, arabic] = [ENGLISH, FRENCH, ARABIC].map((text) => detectStructure(text));
const termsOf = (text: string) => detectStructure(text).definitions.map(({ term }) => term);

describe('definitions', () => {
  test('have their text, page and clause', () => {
    expect(english.definitions.map(({ term }) => term)).toEqual([
      'Agreement',
      'Keeper',
      'Grower',
      'Bloom',
      'Hive',
      'Colony',
      'Orchard',
      'Rent',
    ]);
    expect(english.definitions[1].definition).toBe('Larkspur Apiaries, Inc., an Oregon corporation');
    expect(english.definitions[5]).toEqual({
      term: 'Colony',
      definition: 'means a box of bees that has:\n(a) a laying queen; and\n(b) eight frames of brood.',
      page: 1,
      clause: '1',
    });
    expect(english.definitions[7]).toEqual({
      term: 'Rent',
      definition: 'The rent is $1.50 a day for each Hive',
      page: 2,
      clause: '3.1(a)',
    });
  });

  test('in French and Arabic', () => {
    expect(french.definitions.map(({ term }) => term)).toEqual(['Apiculteur', 'Producteur', 'Floraison', 'Ruche']);
    expect(arabic.definitions.map(({ term }) => term)).toEqual(['المؤجر', 'المستأجر', 'الخلية', 'موسم الإزهار']);
  });

  test.each([
    ['Ann and Bo are referred to singly as a "Tenant" and together as the "Tenants."', ['Tenant', 'Tenants']],
    ['The rooms (each, a “Room” and together, the “Flat”) are let.', ['Room', 'Flat']],
    ['“Owner” of any flat means the person on the register.', ['Owner']],
    ["The cellar (the 'Store') is dry, and it's the tenant's.", ['Store']],
    ['Quiet Hours means the hours after ten.', ['Quiet Hours']],
    ['1. Definitions\n\n**Flat** the rooms on the top floor.\n\n**Rent** the monthly sum.', ['Flat', 'Rent']],
    ['1. Definitions\n\n: means nothing.', []],
    ['On entend par « logement » tout local habité.', ['logement']],
    ['The flat is let "as is", and letters marked "Private" stay shut (e.g., "Personal").', []],
    ['The tenant may pay by any means.\n\nNote: the bank is shut on Sundays.', []],
  ])('%s', (text, terms) => {
    expect(termsOf(text)).toEqual(terms);
  });
});

describe('schedules', () => {
  const body = `1. ${'The tenant shall keep the garden tidy. '.repeat(10)}`;
  const titlesOf = (text: string) => detectStructure(text).schedules.map(({ title, page }) => `${title} @${page}`);

  test('have their title and page', () => {
    expect(english.schedules).toEqual([{ title: 'SCHEDULE 1 - THE ORCHARD', page: 3 }]);
    expect(
      titlesOf(
        `${body}\fExhibit A-1\n\nFloor Plan\n\nIt is drawn to scale.\fPARKING ADDENDUM\n\nOne car.\fالملحق رقم (٢)\n\nجدول`,
      ),
    ).toEqual(['Exhibit A-1 Floor Plan @2', 'PARKING ADDENDUM @3', 'الملحق رقم (٢) جدول @4']);
  });

  test('a title in the front matter or between two clauses does not swallow the body', () => {
    const front = `${'This lease is made on the first of May. '.repeat(10)}\fAppendix A Keys\f`;
    const { schedules, clauses } = detectStructure(
      `${front}${body}\n\nSchedule 2: Rates\n\n2. The rent is due.\f\fAppendix A Keys`,
    );
    expect(schedules).toEqual([{ title: 'Appendix A Keys', page: 5 }]);
    expect(clauses.map(({ id }) => id)).toEqual(['1', '2']);
  });

  test("after a legend, an exhibit's number is the document's own; after a signed letter, it starts a schedule", () => {
    const legend = 'Parts of this document have been withheld. '.repeat(10);
    expect(titlesOf(`${legend}\n\nEXHIBIT 10.2\n\n${body}`)).toEqual([]);
    expect(titlesOf(`${legend}\n\nYours truly,\n\nAnn Quill\fEXHIBIT A\n\n${body}`)).toEqual(['EXHIBIT A @2']);
  });

  test("a filing's own number, a list of schedules, a mention and a running title start none", () => {
    const list = 'Exhibit A - Plan\nExhibit B - Keys';
    const mention = 'Exhibit B lists the keys that the tenant has.';
    expect(
      titlesOf(
        `Exhibit 10.4\n\n${body}\n\n${list}\n\n${mention}\fExhibit A\n\nIt is a plan.\fExhibit A\n\nIt goes on.`,
      ),
    ).toEqual(['Exhibit A @2']);
  });
});

describe('references', () => {
  const summary = ({ references }) =>
    references.map(
      ({ text, target, schedule, resolved }) => `${text} > ${resolved ? (target ?? schedule) : 'nowhere'}`,
    );

  test('point to a clause, to a schedule or nowhere, and those to a statute are left out', () => {
    expect(summary(english)).toEqual([
      'Schedule 1 > SCHEDULE 1 - THE ORCHARD',
      'Section 3.2 > 3.2',
      'Sections 2.1 > 2.1',
      '2.2(a) > 2.2(a)',
      'Section 7.4 > nowhere',
      'paragraph 1 > s1/1',
    ]);
    expect(english.references[1]).toMatchObject({ clause: '2.1', page: 1 });
    expect(summary(french)).toEqual(['annexe 1 > ANNEXE 1 : TARIF', 'article 2.2 > 2.2']);
    expect(summary(arabic)).toEqual(['للمادة (٢) > 2']);
  });

  test.each([
    ['Sections 1 through 3', ['1', '3']],
    ['Sections 1-3', ['1', '3']],
    ['Sections 2.1–2.2', ['2.1', '2.2']],
    ['Section 2.2(a) and (b)', ['2.2(a)', '2.2(b)']],
    ['Article II', ['2']],
    ['paragraph 2 of Schedule 1', ['s1/2']],
    ['Section 2.1, 30 days later,', ['2.1']],
    ['Section 1 and Section 2 of the Bee Act', []],
    ['7 U.S.C. § 2', []],
  ])('%s', (mention, targets) => {
    const { references } = detectStructure(ENGLISH.replace('Section 7.4', mention));
    expect(
      references.filter(({ clause, text }) => clause === '3.2' && text !== 'Schedule 1').map(({ target }) => target),
    ).toEqual(targets);
  });
});

describe('signature blocks', () => {
  test('run from the closing formula, and are no part of the last clause', () => {
    expect(english.signatureBlocks).toHaveLength(1);
    expect(english.signatureBlocks[0].text).toMatch(/^IN WITNESS.*President$/s);
    expect(french.signatureBlocks[0].text).toMatch(/^Fait à Die.*_$/s);
  });

  test('are found by their fields too, which an address is not', () => {
    const clause = '1. Notices go to the landlord.\n\nQuill Homes\n\n';
    expect(detectStructure(`${clause}By: ________\nName: Ann Quill`).signatureBlocks[0].text).toMatch(/^Quill Homes/);
    expect(detectStructure(`${clause}Name: Ann Quill\nTitle: Manager`).signatureBlocks).toEqual([]);
    expect(detectStructure(`${clause}By: ________\nName: ______\n\n2. The rent is due.`).signatureBlocks).toEqual([]);
  });
});

test.each([
  ['section 7 Bribery Act 2010', []],
  ['Schedule 2 to the Data Protection Act 2018', []],
  ['the Companies Act 2006, section 17', []],
  ['Section 13(d) under the Exchange Act', []],
  ['Article 8 ECHR', []],
  ["l'article 12 C. civ", []],
  ['les articles 1 et suivants de la loi du 6 juillet 1989', []],
  ["l'article 15, alinéa 2, de la loi", []],
  ["l'article 14-1, 2° du décret", []],
  ['المادة (٧) فقرة (٢) من قانون الإيجار', []],
  ['Section 1 Governing Law', [true]],
  ['Section 9 under this Agreement', [false]],
  ["l'article 9, alinéa 2, du présent contrat", [false]],
])('tells a reference to a statute from one to a clause in: %s', (mention, resolved) => {
  const { references } = detectStructure(`1. Law. English law applies.\n\n2. Duties. Each party obeys ${mention}.`);
  expect(references.map((reference) => reference.resolved)).toEqual(resolved);
});

test('a range of repealed articles is a clause of its own, and a sentence about articles is not', () => {
  const text = [
    'Article 1\nLe bail dure neuf ans.\nArticles 1 et 5 restent applicables.',
    'Articles 2 à 4\n(Abrogés)',
    'Article 5\nLe loyer est payé chaque mois.',
  ].join('\n\n');
  const { clauses, references } = detectStructure(text);
  expect(clauses.map(({ path, label }) => [path, label])).toEqual([
    ['1', 'Article 1'],
    ['2', 'Articles 2 à 4'],
    ['5', 'Article 5'],
  ]);
  expect(references.filter(({ resolved }) => !resolved)).toEqual([]);
});

test("text between a chapter's title and its first article is that heading's intro", () => {
  const { headings, clauses } = detectStructure(
    [
      'CHAPITRE I - OBJET',
      'Article 1\nLe bail dure neuf ans.',
      'Article 2\nLe loyer est payé chaque mois.',
      'CHAPITRE II - FIN',
      'Les parties conviennent de ce qui suit.',
      'Article 3\nLe congé est donné par écrit.',
    ].join('\n\n'),
  );
  expect(headings.map(({ intro }) => intro)).toEqual([undefined, 'Les parties conviennent de ce qui suit.']);
  expect(clauses.map(({ text }) => text).join()).not.toContain('conviennent');
});
