import { deflated, form, rawPdf, show, stream } from '@pdfx/fixtures/raw';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPage, readWords, using, wordsOf } from './read.ts';

const inStreams = (...parts) =>
  rawPdf('', {
    objects: {
      4: `[${parts.map((_, index) => `${10 + index} 0 R`).join(' ')}]`,
      ...Object.fromEntries(parts.map((part, index) => [10 + index, stream('', part)])),
    },
  });

describe('content', () => {
  test('reads the same wherever it is cut into streams', async () => {
    const image = 'q 9 0 0 9 300 300 cm BI /W 1 /H 1 /BPC 8 /CS /G ID_x_EI Q';
    const tokens = `${show('one')} ${image} /P << /MCID 0 >> BDC BT /H 9 Tf 72 600 Td [ (t) 5 (wo) ] TJ ET EMC`
      .split(/\s+/)
      .map((token) => token.replaceAll('_', ' '));
    const whole = await readPage(inStreams(tokens.join(' ')));
    expect(wordsOf(whole)).toEqual(['one', 'two']);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(tokens.length), { minLength: 1, maxLength: 4 }), async (cuts) => {
        const bounds = [0, ...cuts.toSorted((a, b) => a - b)];
        const parts = bounds.map((from, index) => tokens.slice(from, bounds[index + 1]).join(' '));
        expect(await readPage(inStreams(...parts))).toEqual(whole);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test.each([0, 1, 2, 3, 50])('keeps the restore after %i idle saves', async (count) => {
    expect(await readWords(rawPdf(`q 1 g${' q Q'.repeat(count)} Q ${show('black')}`))).toEqual(['black']);
  });

  test('gives one font name its own font in each form', async () => {
    const { spans } = await readPage(
      rawPdf(`${show('page')} /F Do ${show('again', 72, 500)}`, {
        resources: '/XObject <</F 10 0 R>>',
        objects: { 10: form(show('form', 72, 600), '/Resources <</Font <</C 6 0 R>>>>') },
      }),
    );
    expect(spans.map(({ style }) => style.font)).toEqual(['Courier', 'Helvetica', 'Courier']);
  });

  test('lets no form restore a state that its page saved', async () => {
    const parts = { resources: '/XObject <</F 10 0 R>>', objects: { 10: form('Q Q q q') } };
    expect(await readWords(rawPdf(`q 1 g /F Do ${show('white')} Q ${show('black', 72, 600)}`, parts))).toEqual([
      'black',
    ]);
  });

  test('may hold more glyphs than a full page, and leaves nothing for the next', async () => {
    const lines = Array.from({ length: 200 }, (_, line) => show('lease '.repeat(20), 20, 760 - line * 3.5, '/C 3 Tf'));
    const words = await readWords(rawPdf(show('hidden', 72, 20, '3 Tr') + lines.join('')));
    expect(words).toEqual(new Array(4000).fill('lease'));
    expect(await readWords(rawPdf(show('hidden', 72, 20, '3 Tr')))).toEqual([]);
    expect(await readWords(rawPdf(show('shown')))).toEqual(['shown']);
  });
});

test.each([
  ['plainly', '/CropBox [0 -10.5 500.25 780] /Rotate 90'],
  ['without spaces', '/CropBox[0 -10.5 500.25 780]/Rotate 90/X/Y'],
  ['with signs and bare points', '/CropBox [.0 -10.50 +500.25 780.] /Rotate +90'],
  ['with comments and escapes', '/Crop#42ox [0 %]\n-10.5 500.25 780\r] /#52otate 90'],
  ['with references', '/CropBox [0 10 0 R 500.25 11\n0\nR] /Rotate 12 0 R'],
])('objects read the same when they are written %s', async (_, page) => {
  const bytes = rawPdf(show('fee'), { page, objects: { 10: '-10.5', 11: '780', 12: '90' } });
  expect(await readPage(bytes)).toMatchObject({ width: 780, height: 500.25 });
});

test('short compressed streams are told apart, however often each stands', async () => {
  const parts = [
    show('rent', 72, 700),
    '1 0 0 1 0 -20 cm',
    show('rent', 72, 700),
    '1 0 0 1 0 -20 cm',
    show('rest', 72, 700),
  ];
  const objects = Object.fromEntries(parts.map((part, index) => [10 + index, deflated('', Buffer.from(part))]));
  const page = await readPage(rawPdf('', { objects: { 4: '[10 0 R 11 0 R 12 0 R 13 0 R 14 0 R]', ...objects } }));
  expect(page.spans.map(({ text, baseline }) => [text, baseline])).toEqual([
    ['rent', 92],
    ['rent', 112],
    ['rest', 132],
  ]);
});

test.each([
  ['Fm#201', 'Fm#201'],
  ['F#6d1', 'Fm1'],
  ['Fm1%a comment\n', 'Fm1'],
])('the resource /%s is found as /%s', async (declared, used) => {
  const bytes = rawPdf(`/${used} Do`, {
    resources: `/XObject <</${declared} 10 0 R>>`,
    objects: { 10: form(show('rent')) },
  });
  expect(await readWords(bytes)).toEqual(['rent']);
});

test('a file still serves after it has forgotten what it parsed', () =>
  using(rawPdf(show('rent')), async (file) => {
    await file.readPage(1);
    file.forget();
    expect(wordsOf(await file.readPage(1))).toEqual(['rent']);
  }));
