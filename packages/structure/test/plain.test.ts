import { expect, test } from 'vitest';
import { detectStructure } from '../src/index.ts';
import { clausesOf, ENGLISH } from './samples.ts';

const summary = (text: string) => clausesOf(text).map(({ id, heading, text, page }) => ({ id, heading, text, page }));

test.each<[string, (text: string) => string]>([
  ['CRLF and a byte order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['terminal colours', (text) => text.replace('2.1 Timing.', '\x1b[32m$&\x1b[0m')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['no hard wraps', (text) => text.replace(/(?<=[a-z])\n +(?=Section)/g, ' ')],
  [
    'tabs and trailing spaces',
    (text) => text.replace(/^ +/gm, (space) => '\t'.repeat(Math.round(space.length / 3.5))).replaceAll('\n', ' \n'),
  ],
  ['no-break spaces', (text) => text.replace(/(?<=\d|Section) /g, '\u00a0')],
  ['no empty lines', (text) => text.replaceAll('\n\n', '\n')],
  [
    'page numbers and a running footer',
    (text) => `${text}\f`.replace(/\f/g, (_, at) => `\nBeehive rental, draft ${at}\n\n      - 1 -\n\f`),
  ],
])('a text with %s reads like the clean one', (_, change) => {
  expect(summary(change(ENGLISH))).toEqual(summary(ENGLISH));
});

test('a sentence runs on over a page number', () => {
  const [clause] = clausesOf(
    '1. Rent. The tenant shall pay the rent into the account that the\n\n- 1 -\n\flandlord names.',
  );
  expect(clause).toMatchObject({
    text: 'The tenant shall pay the rent into the account that the landlord names.',
    page: 1,
    endPage: 2,
    boxes: [],
  });
});

test('Markdown loses its marks and keeps its pages', () => {
  const markdown = `# Lease\n\n## 1\\. Rent\n\n**1.1 Due date** The rent is *always* due on Monday.\n\n<!-- page 4 -->\n\n- (a) In cash; or\n- (b) by transfer.\n\n## **2. Keys**\n\n> There are two.`;
  expect(summary(markdown)).toEqual([
    { id: '1', heading: 'Rent', text: '', page: 1 },
    { id: '1.1', heading: 'Due date', text: 'The rent is always due on Monday.', page: 1 },
    { id: '1.1(a)', heading: null, text: 'In cash; or', page: 4 },
    { id: '1.1(b)', heading: null, text: 'by transfer.', page: 4 },
    { id: '2', heading: 'Keys', text: 'There are two.', page: 4 },
  ]);
});

test('a text that lost all its line breaks still has its numbered clauses', () => {
  const text =
    '1. Rent. It is due on Monday. 1.1 Cash. Coins are fine. 1.2 Banks. So is a transfer. 2. Keys. There are two.';
  expect(summary(text).map(({ id, heading, text }) => `${id}|${heading}|${text}`)).toEqual([
    '1|Rent|It is due on Monday.',
    '1.1|Cash|Coins are fine.',
    '1.2|Banks|So is a transfer.',
    '2|Keys|There are two.',
  ]);
});

test('an empty text has no structure', () => {
  expect(detectStructure(' \n\f')).toMatchObject({ clauses: [], definitions: [], parties: [], blocks: [] });
});

test.each([
  [undefined, /takes a string/],
  [new Uint8Array(4), /takes a string/],
  [['1. Rent'], /each have a text/],
  ['%PDF-1.7\n', /PDF file/],
  [Buffer.from('1. Rent', 'utf16le').toString(), /UTF-16/],
])('bad input %# is refused with its cause', (input, message) => {
  expect(() => detectStructure(input)).toThrow(
    expect.objectContaining({ code: 'INVALID_TEXT', message: expect.stringMatching(message) }),
  );
});
