import { describe, expect, it } from 'vitest';
import { findPii } from '../src/index.ts';
import { found } from './found.ts';
import { ALL_SAMPLES, INNOCENT } from './samples.ts';

it.each(ALL_SAMPLES)('finds $kind in $text', async ({ kind, text, value }) => {
  expect(await found(text)).toEqual([`${kind} ${value}`]);
});

it.each(INNOCENT)('leaves %s', async (text) => {
  expect(await found(text)).toEqual([]);
});

describe('a value that was found once', () => {
  it('is found without its label, however it is spaced', async () => {
    expect(await found('Passport: X1234567. The form shows x 123 4567 too.')).toEqual([
      'PASSPORT X1234567',
      'PASSPORT x 123 4567',
    ]);
  });

  it('is found by the surname alone, in any case', async () => {
    expect(await found('Dr Ilse Brandvold agreed. See the BRANDVOLD file and brandvold.pdf.')).toEqual([
      'PERSON Ilse Brandvold',
      'PERSON BRANDVOLD',
      'PERSON brandvold',
    ]);
  });

  it('is not the word that the surname also is', async () => {
    expect(await found('Mr Jack Price sold it. Price set the price, and the Purchase Price.')).toEqual([
      'PERSON Jack Price',
      'PERSON Price',
    ]);
  });

  it('is a defined term only where that stands for the person', async () => {
    expect(await found('Mr Jack Price ("Price") sells. Price signs.')).toHaveLength(3);
    expect(await found('Mr Jack Price sells.\n"Price" means ten. Price is due.')).toHaveLength(1);
  });

  it('is found after Arabic prefixes, but not as an adjective', async () => {
    expect(await found('حضر السيد يوسف الحداثي. دفعت للحداثي أتعابه. هذا هو الفكر الحداثي.')).toEqual([
      'PERSON يوسف الحداثي',
      'PERSON لحداثي',
    ]);
  });
});

describe('options', () => {
  it('adds and keeps terms', async () => {
    const options = { terms: ['Project Héron'], keep: ['Hannah Lindqvist', 'quill'] };
    expect(await found('Hannah Lindqvist (h@quill.example) leads PROJECT\nHERON.', options)).toEqual([
      'EMAIL h@quill.example',
      'TERM PROJECT\nHERON',
    ]);
  });

  it('finds companies on request', async () => {
    const text =
      'The seller is Zentrix Tools, Inc. and Zentrix delivers. Blue Water Ltd buys. وقعت شركة النور للتجارة في دبي';
    expect(await found(text)).toEqual([]);
    expect(await found(text, { companies: true })).toEqual([
      'COMPANY Zentrix Tools, Inc',
      'COMPANY Zentrix',
      'COMPANY Blue Water Ltd',
      'COMPANY شركة النور للتجارة',
    ]);
  });

  it('takes a recogniser that holds by its context or its checksum', async () => {
    const recognisers = [{ kind: 'STAFF_ID', pattern: '\\b\\d{4}\\b', context: ['badge'], checksum: 'luhn' }];
    expect(await found('Rooms 1235 and 1230. Badge ٧٧٧١.', { recognisers })).toEqual([
      'STAFF_ID 1230',
      'STAFF_ID ٧٧٧١',
    ]);
  });

  it("spreads a detector's names", async () => {
    const detector = async (text) => [{ kind: 'PERSON', start: text.indexOf('qux'), end: text.indexOf(' left') }];
    expect(await found('\u200eso qux zorbl left, and zorbl came back', { detectors: [detector] })).toEqual([
      'PERSON qux zorbl',
      'PERSON zorbl',
    ]);
  });

  it.each([
    () => Promise.reject(new Error('cannot read secret')),
    () => [{ kind: 'PERSON', start: 2, end: 99 }],
    () => [{ kind: 'per son', start: 0, end: 1 }],
  ])('fails, without quoting the text, when a detector does', async (detector) => {
    const error = await findPii('secret', { detectors: [detector] }).catch((error) => error);
    expect(error.code).toBe('REDACTION_FAILED');
    expect(error.message).not.toContain('secret');
  });

  it.each([
    { terms: 'one' },
    { recognisers: [{ kind: 'id', pattern: 'a' }] },
    { recognisers: [{ kind: 'ID', pattern: '(' }] },
    { recognisers: [{ kind: 'ID', pattern: 'a', checksum: 'crc' }] },
  ])('refuses %j', async (options) => {
    await expect(findPii('text', options)).rejects.toMatchObject({ code: 'INVALID_OPTIONS' });
  });
});

it.each([
  ['Passports X1234567 and Y7654321, 12345 copies', ['PASSPORT X1234567', 'PASSPORT Y7654321']],
  ['Account numbers 43218765, 43218766 and 120000 shares', ['ACCOUNT 43218765', 'ACCOUNT 43218766']],
  ['born on the 3rd day of May, 1980', ['BIRTH_DATE 3rd day of May, 1980']],
  ['Date et lieu de naissance : 03/02/1990', ['BIRTH_DATE 03/02/1990']],
  ['iban: gb82 west 1234 5698 7654 32 from now', ['IBAN gb82 west 1234 5698 7654 32']],
])('reads the label in %s', async (text, expected) => {
  expect(await found(text)).toEqual(expected);
});
