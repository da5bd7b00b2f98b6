import { describe, expect, it } from 'vitest';
import { redact } from '../src/index.ts';
import { searchText } from '../src/search-text.ts';
import { found } from './found.ts';

const HEADER = 'Name,Birth date,Passport,Remarks';
const [FIRST, SECOND, THIRD] = [
  'Qarth Ullo,05/06/1971,771204938,none',
  'hope vesk,17/12/1988,640981275,none',
  'Ixa Dwem,29/01/1994,305718462,none',
];
const VALUES = [FIRST, SECOND, THIRD].flatMap((row) => {
  const [name, born, passport] = row.split(',');
  return [`PERSON ${name}`, `BIRTH_DATE ${born}`, `PASSPORT ${passport}`];
});
const remarked = (row, remark) => row.replace('none', remark);
const PLAIN = [HEADER, FIRST, SECOND, THIRD].join('\n');

describe('every labelled cell goes, and nothing else', () => {
  it.each([
    ['commas', PLAIN],
    ['semicolons', `sep=;\n${PLAIN.replaceAll(',', ';')}`],
    ['tabs and carriage returns', PLAIN.replaceAll(',', '\t').replaceAll('\n', '\r')],
    ['spaces after commas', PLAIN.replaceAll(',', ', ')],
    ['spaces and quotes', PLAIN.replaceAll(',', ', ').replace('none', '"late, again"')],
    ['quotes and a byte order mark', `\ufeff${PLAIN.replace(/[^,\n]+/g, '"$&"')}`],
    ['Markdown', PLAIN.replace(/^|$|,/gm, ' | ').replace('\n', '\n|---|---|---|---|---|\n')],
    ['an index column', PLAIN.replace(/\n/g, '\n7,').replace(/^/, ',')],
    ['blank lines', PLAIN.replaceAll('\n', '\r\n \r\n')],
    ['trailing commas', PLAIN.replaceAll('none', 'none,,')],
  ])('with %s', async (_, text) => {
    expect(await found(text)).toEqual(VALUES);
  });

  it.each([
    'Name,Birth date,Passport,Status on 31/03/2031',
    'Name,Birth date,Passport,2031-03-31',
    'full_name,DateOfBirth,passport_no,remarks',
    'Name of the tenant,Date of birth (day and month first as on the form),Passport*,2031 review',
    'Nom et prénom,Date de naissance,N° de passeport,Accepte de recevoir nos offres par courrier chaque mois',
    'اسم الموظف,تاريخ الميلاد,رقم الجواز,ملاحظات',
    `Salary review,,,\nDraft,second,,\n,,,\nInternal\n\nFor the board,,,\n${HEADER}`,
    `Employee,,Papers,\n${HEADER}`,
  ])('under %j', async (header) => {
    expect(await found([header, FIRST, SECOND, THIRD].join('\n'))).toEqual(VALUES);
  });

  it.each([
    ['an extra cell', remarked(FIRST, 'none,more')],
    ['a missing cell', FIRST.replace(',none', '')],
    ['a section after it', `${FIRST}\n\nSeasonal staff\n,,,`],
    ['the header after it', `${FIRST}\n${HEADER}`],
    ['doubled quotes', remarked(FIRST, '"a ""firm"",late reply"')],
    ['a quote that stays open', remarked(FIRST, '"late')],
    ['text after a quote', remarked(FIRST, '"late" again')],
    ['a long cell of many lines', remarked(FIRST, `"${'one more line, with a comma\n'.repeat(300)}"`)],
  ])('when a row has %s', async (_, first) => {
    expect(await found([HEADER, first, SECOND, THIRD].join('\n'))).toEqual(VALUES);
  });

  it('between two stray quotes', async () => {
    expect(await found([HEADER, remarked(FIRST, '"tall'), SECOND, remarked(THIRD, '6"')].join('\n'))).toEqual(VALUES);
  });
});

it('follows the cells that an unquoted comma has moved', async () => {
  const { text } = await redact(`Team,Passport,Remarks\nSales,771204938,none\nSales,North,640981275,none`);
  expect(text).not.toMatch(/\d{9}/);
});

it('takes no row of roles for a header', async () => {
  const rows = ['Name,Status,Grade', 'Qarth Ullo,Employee,Manager', 'Ixa Dwem,Tenant,none', 'hope vesk,none,none'];
  expect(await found(rows.join('\n'))).toEqual(['PERSON Qarth Ullo', 'PERSON Ixa Dwem', 'PERSON hope vesk']);
});

it('takes a column of names or addresses whole, but not a company or an empty entry', async () => {
  const rows = ['Client,Address', 'Young,the old forge', 'Young Tools Ltd,n/a', 'Total,'];
  expect((await found(rows.join('\n'))).slice(0, 2)).toEqual(['PERSON Young', 'ADDRESS the old forge']);
  expect(await found('Client,Address\nVesk Tools Ltd,n/a\nTotal,')).toEqual([]);
  expect(await found('Name\nqarth\nixa dwem\n')).toEqual(['PERSON qarth', 'PERSON ixa dwem']);
});

it.each([
  'Bank name,Product name,Tenant number\nharbour,widget,four',
  '3) le nom et le prénom du garant , au besoin ;\n4) la durée du bail, en mois ;\n5) le loyer, en euros.',
  '1.\tTenant\n2.\tRent\n3.\tRepairs',
  'Name:\t\nOccupation:\tnurse\nHobby:\tchess',
])('finds no column of names in %j', async (text) => {
  expect(await found(text)).toEqual([]);
});

it('takes no row of labels with their values for a header', async () => {
  expect(await found('Passport,771204938,Born,05/06/1971\nPassport,640981275,Born,17/12/1988')).toHaveLength(4);
});

it('reads labels that run down the side', async () => {
  expect(await found('Name,Ilse Brandvold\nCity,Leeds\nPassport,771204938')).toEqual([
    'PERSON Ilse Brandvold',
    'PASSPORT 771204938',
  ]);
});

it('ends a header at the next table, and leaves the prose between', async () => {
  const text = '| Name | Team |\n|-|-|\n| qarth | red |\n\nThen, goods.\n\n| Item | Shelf |\n|-|-|\n| bolts | top |';
  expect(await found(text)).toEqual(['PERSON qarth']);
  expect(await found('Name,Team\nqarth,red\n\nThanks, all.\nThe rent is 1,200 a month')).toEqual(['PERSON qarth']);
});

describe('a text of several passages', () => {
  async function foundInPassages(text, length) {
    const values = [];
    for await (const { start, matches } of searchText(text, {}, length))
      values.push(...matches.map((match) => `${match.kind} ${text.slice(start + match.start, start + match.end)}`));
    return values;
  }

  it('keeps the labels of a table', async () => {
    expect(await foundInPassages(PLAIN, 20)).toEqual(VALUES);
  });

  it('finds a value that only a far passage gives away', async () => {
    const filler = 'Nothing happened on that day.\n'.repeat(200);
    const text = `Brandvold showed x 123 4567.\n${filler}Ms Ilse Brandvold has passport X1234567.\n${filler}`;
    expect(await foundInPassages(text, 1000)).toEqual(await found(text));
    expect(await found(text)).toHaveLength(4);
  });

  it('finds a value whose label is before the cut', async () => {
    expect(await foundInPassages('It was lost. Passport No.:\nX1234567\nThat is all.', 20)).toEqual([
      'PASSPORT X1234567',
    ]);
  });
});
