import { describe, expect, test } from 'vitest';
import { cite, detectStructure, findClause } from '../src/index.ts';
import { idsIn, read } from './samples.ts';

const DUTY =
  'The Keeper shall place forty hives in the orchard before the first blossoms open, and shall visit them weekly.';
const BODY = [`1. Hives. ${DUTY}`, `2. Honey. ${DUTY}`, `3. Wax. ${DUTY}`];
const SIGNED = ['IN WITNESS WHEREOF the parties have signed.', 'By: ________'];
const OPENING = Array(45).fill(DUTY);

describe('a schedule does not swallow the body', () => {
  test.each([
    ['after a mention', ['Schedule B: Prices']],
    ['after a list whose other letters were lost', ['Schedule Sites', 'Schedule B: Prices', 'Schedule Dates']],
  ])('%s', (_, mention) => {
    const result = read(...OPENING, ...mention, ...BODY, ...SIGNED);
    expect([idsIn(result), result.schedules]).toEqual(['1 2 3', []]);
  });

  test('after a title that comes again behind the signatures', () => {
    const result = read(...BODY, 'SCHEDULE A', `5. Notices. ${DUTY}`, ...SIGNED, '\f\f\f\fSCHEDULE A', `1. ${DUTY}`);
    expect(idsIn(result)).toBe('1 2 3 5 s1/1');
  });

  test('but one behind the signatures has its own clauses', () => {
    expect(idsIn(read(...OPENING, ...SIGNED, '\fSchedule B: Prices', ...BODY))).toBe('s1/1 s1/2 s1/3');
  });
});

test('a title may name the document that it is annexed to', () => {
  const body = [
    'Article 1',
    'Les ruches sont déclarées chaque année.',
    'Article 2',
    'Le registre est tenu à la mairie.',
  ];
  const titlesOf = (line: string) =>
    read(...body, `\f${line}`, 'Le modèle du registre suit.').schedules.map(({ title }) => title);
  expect(titlesOf('Annexe I à la circulaire du 4 mai 2021')).toEqual(['Annexe I à la circulaire du 4 mai 2021']);
  expect(titlesOf('Annexe I à la circulaire doit être remplie par le maire.')).toEqual([]);
});

describe('further instruments', () => {
  test('have their own ids, citations and references', () => {
    const result = read(
      'HIVE LEASE',
      ...BODY,
      '\fGUARANTY',
      'The Bank gives this guaranty.',
      `1. Promise. ${DUTY}`,
      '2. Limit. Section 1 ends in a year.',
    );
    expect(idsIn(result)).toBe('1 2 3 i2/1 i2/2');
    expect(result.clauses[2].text).toBe(DUTY);
    expect(cite(result.clauses[4])).toBe('GUARANTY, Section 2 (p. 2)');
    expect(findClause(result, 'Guaranty, Section 2')).toEqual([result.clauses[4]]);
    expect(result.references).toMatchObject([{ target: 'i2/1' }]);
    expect(result.warnings).toEqual([]);
  });

  test('end the last clause even without clauses of their own', () => {
    const result = read(
      ...BODY.map((clause) => `Section ${clause}`),
      '\fESCROW AGREEMENT',
      'This agreement is made between the Keeper and the Bank.',
    );
    expect(result.clauses[2].text).toBe(DUTY);
  });

  test('are cited by the start of an official title', () => {
    const title = 'Loi n° 12-34 du 5 mai 2021 modifiant la loi sur les ruchers et sur le transport des abeilles.';
    const { clauses } = read(
      'Article 1',
      'Les ruches sont déclarées.',
      'Article 2',
      'Le registre est tenu.',
      `\f**${title}**`,
      'Article unique',
      'Le registre est public.',
    );
    expect(cite(clauses[2])).toBe('Loi n° 12-34, Article 1 (p. 2)');
  });

  test('can have any title at the head of a page', () => {
    expect(idsIn(read(...BODY, '\fPRIVACY POLICY', ...BODY.slice(0, 2).map((clause) => `${clause} It is so.`)))).toBe(
      '1 2 3 i2/1 i2/2',
    );
  });

  test('are not a list inside a clause', () => {
    const result = read(
      ...BODY.map((clause) => `Section ${clause}`),
      '\fSERVICE LEVEL AGREEMENT',
      '1. Calls are answered.',
      '2. Hives are mended.',
      `Section 4. Notices. ${DUTY}`,
    );
    expect(idsIn(result)).toBe('1 2 3 3(1) 3(2) 4');
  });

  test('terms that follow the annex of an order form are the body', () => {
    const order = [
      'ORDER FORM',
      ...OPENING,
      ...SIGNED,
      '\fAnnex 1 - Sites',
      'The hives stand at the north gate and by the pond.',
    ];
    expect(idsIn(read(...order, '\fTERMS AND CONDITIONS', ...BODY))).toBe('1 2 3');
  });
});

describe('a title after a schedule', () => {
  const ITEMS = ['1. Forty hives of cedar.', '2. Two smokers.'];
  const after = (...rest: string[]) => read('HIVE LEASE', ...BODY, ...SIGNED, ...rest, ...BODY.slice(0, 2));

  test.each([
    'GUARANTEE AGREEMENT',
    '\fGUARANTY',
    'Deed of Guarantee',
    'GENERAL TERMS AND CONDITIONS',
    'Part B: Conditions',
  ])('opens an instrument: %j', (title) => {
    const result = after('\fSCHEDULE 1 - EQUIPMENT', ...ITEMS, title);
    expect(idsIn(result)).toBe('1 2 3 s1/1 s1/2 i2/1 i2/2');
    expect(result.clauses.at(-1).instrument).toBe(title.trim());
    expect(result.headings.filter(({ text }) => text === title.trim())).toHaveLength(1);
    expect(result.warnings).toEqual([]);
  });

  test('opens an instrument after a schedule of plain text', () => {
    expect(idsIn(after('\fSCHEDULE 1 - SITES', DUTY, 'GUARANTEE AGREEMENT'))).toBe('1 2 3 i2/1 i2/2');
  });

  test('opens an instrument after a schedule whose name only has such a word in it', () => {
    const result = after('\fSCHEDULE 1 - LICENCE FEES', ...ITEMS, 'GUARANTEE AGREEMENT');
    expect(idsIn(result)).toBe('1 2 3 s1/1 s1/2 i2/1 i2/2');
  });

  test.each([
    [['\fSCHEDULE 1', 'GUARANTEE AGREEMENT']],
    [['\fSCHEDULE 1 - SECURITY', 'GUARANTEE AGREEMENT']],
    [['\fSCHEDULE 1 - FORM OF GUARANTEE', DUTY, '\fGUARANTEE AGREEMENT']],
    [['\fSCHEDULE 1', 'The Bank shall sign the guarantee agreement that follows.', '\fGUARANTEE AGREEMENT']],
    [['\fSCHEDULE 1 - EQUIPMENT', 'Part A: Goods', ...ITEMS, 'Part B: Conditions']],
    [['\fSCHEDULE 1 - EQUIPMENT', ...ITEMS, 'LICENCE FEES']],
  ])('is the schedule’s own: %j', (rest) => {
    const result = after(...rest);
    expect(result.clauses.at(-1).id).toMatch(/^s1\//);
    expect(result.warnings).toEqual([]);
  });

  test.each([
    [['\fSCHEDULE 1 - EQUIPMENT', ...ITEMS, 'PAYMENT TERMS']],
    [['\fSCHEDULE 1 - FORM OF NOTE', ...ITEMS, 'GUARANTEE AGREEMENT']],
  ])('is reported where it could be either: %j', (rest) => {
    const result = after(...rest);
    expect(result.clauses.at(-1).id).toMatch(/^s1\//);
    expect(result.warnings).toMatchObject([{ code: 'STRUCTURE_UNCERTAIN', page: 2 }]);
  });
});

test('contents at the end are no part of the last clause', () => {
  const { blocks } = read(...BODY, '\fCONTENTS', 'Hives ........ 1');
  expect(detectStructure(blocks.with(-1, { ...blocks.at(-1), kind: 'contents' })).clauses[2].text).toBe(DUTY);
});
