import { rawPdf, show } from '@pdfx/fixtures/raw';
import { describe, expect, test } from 'vitest';
import { codesOf, readPage, readWords, wordsOf } from './read.ts';
import { BARRED, COVERED, graphicsPdf, HIDDEN, STILL_SEEN } from './samples.ts';

async function expectWithheld(bytes, code, ...marks) {
  const page = await readPage(bytes);
  expect(wordsOf(page)).toEqual(['kept', ...marks]);
  expect(codesOf(page)).toEqual([code]);
  expect(JSON.stringify(page)).not.toContain('secret');
}

test.each(Object.entries(HIDDEN))('withholds text that is hidden %s', (_, bytes) =>
  expectWithheld(bytes, 'HIDDEN_TEXT'),
);

test.each(Object.entries(COVERED))('withholds text under %s', (_, bytes) => expectWithheld(bytes, 'COVERED_TEXT'));

test.each(Object.entries(BARRED))('gives a bar for text under %s', (_, bytes) =>
  expectWithheld(bytes, 'COVERED_TEXT', '█'),
);

test.each(Object.entries(STILL_SEEN))('keeps text %s', async (_, bytes) => {
  const page = await readPage(bytes);
  expect(wordsOf(page)).toEqual(['kept', 'secret']);
  expect(page.warnings).toEqual([]);
});

describe('a reader that does not render', () => {
  const read = async (bytes) => {
    const page = await readPage(bytes, { render: false });
    return [wordsOf(page).includes('secret'), codesOf(page).includes('VISIBILITY_UNCHECKED')];
  };

  test.each([
    'white on a photograph',
    'black on a white photograph',
    'under an image with a soft mask',
    'white on a black blot',
    'inside a broad ring',
  ])('needs no look at text %s', async (name) => {
    expect(await read(STILL_SEEN[name])).toEqual([true, false]);
  });

  test('needs no look at text that differs from every tone of its gradient', async () => {
    expect(await read(graphicsPdf(`q 70 695 60 15 re W n /Blue sh Q ${show('secret', 72, 700, '1 1 0 rg')}`))).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ['black', '0 g', false],
    ['grey', '0.4 g', true],
  ])(
    'on half-transparent paint of unknown colour, needs a look only at text that it may match: %s',
    async (_, ink, asks) => {
      const bytes = graphicsPdf(
        `q /Half gs /Unmasked gs 70 695 60 15 re W n /Blue sh Q ${show('secret', 72, 700, ink)}`,
      );
      expect(await read(bytes)).toEqual([true, asks]);
    },
  );

  test.each(Object.entries({ ...COVERED, ...BARRED }))('withholds text under %s', async (_, bytes) => {
    expect((await read(bytes))[0]).toBe(false);
  });

  test.each([
    ['withholds masked text', HIDDEN['by a soft mask'], false],
    ['withholds text that is lost in a photograph', HIDDEN['in white on a white photograph'], false],
    ['withholds text under a pattern', STILL_SEEN['under hatching'], false],
    ['keeps text in a gradient', STILL_SEEN['in a gradient'], true],
  ])('%s, and says that it could not look', async (_, bytes, kept) => {
    expect(await read(bytes)).toEqual([kept, true]);
  });
});

test('an image that is past a limit does not cost the text on it', async () => {
  const page = await readPage(STILL_SEEN['white on a photograph'], { limits: { maxPixels: 1 } });
  expect([wordsOf(page), codesOf(page)]).toEqual([['kept', 'secret'], ['VISIBILITY_UNCHECKED']]);
});

test('judges squeezed text apart from the text beside it', async () => {
  const content = 'BT /C 10 Tf 72 700 Td 1 Tz ( ) Tj 100 Tz (plain ) Tj 1 Tz (secret) Tj ET';
  expect(await readWords(rawPdf(content))).toEqual(['plain']);
});

test('withholds just the covered part of a word', async () => {
  expect(await readWords(rawPdf(`${show('AB123456CD')} 84 695 36 15 re f`))).toEqual(['AB', 'CD', '█']);
});

test('drops the link of covered text', async () => {
  const link = '/Annots [<</Subtype /Link /Rect [72 697 108 709] /A <</URI (mailto:secret@example.org)>>>>]';
  await expectWithheld(graphicsPdf(`${show('secret')} 70 695 60 15 re f`, link), 'COVERED_TEXT', '█');
});

test('gives no warning for text that is painted again on top of its cover', async () => {
  const page = await readPage(rawPdf(`${show('twice')} q 1 g 70 695 60 15 re f Q ${show('twice')}`));
  expect(page).toMatchObject({ spans: [{ text: 'twice', style: { bold: false } }], warnings: [] });
});

test('keeps a white numeral on a black disc that is a glyph', async () => {
  const fonts = '/Z <</Subtype /Type1 /BaseFont /ZapfDingbats>>';
  expect(await readWords(rawPdf(`BT /Z 16 Tf 69 698 Td (l) Tj ET ${show('7', 72, 700, '1 g')}`, { fonts }))).toEqual([
    '●',
    '7',
  ]);
});

describe('decorations', () => {
  const marks = async (drawing, page) =>
    (await readPage(rawPdf(show('within ten days') + drawing, { page }))).spans
      .map(({ text, struck, underlined }) => (struck ? `-${text}` : underlined ? `_${text}` : text))
      .join(' ');

  test.each([
    ['a line through a word', '114 703 m 132 703 l S', 'within -ten days'],
    ['a thin box through part of a word', '72 702.5 24 0.6 re f', '-with in ten days'],
    ['a line under two words', '114 698.5 48 0.5 re f', 'within _ten _days'],
    ['a grid line through the text', '20 703 m 400 703 l S', 'within ten days'],
    ['the border of a cell', '66 698 m 168 698 l S', 'within ten days'],
    ['a tight frame', '71 698 92 11 re S', 'within ten days'],
    ['a fraction bar', `114 698 m 132 698 l S ${show('two', 114, 691)}`, 'within ten days two'],
  ])('%s', async (_, drawing, expected) => {
    expect(await marks(drawing)).toBe(expected);
  });

  test('a StrikeOut annotation', async () => {
    expect(await marks('', '/Annots [<</Subtype /StrikeOut /Rect [114 697 132 709]>>]')).toBe('within -ten days');
  });

  test('on a page that is turned', async () => {
    expect(await marks('114 703 m 132 703 l S', '/Rotate 90')).toBe('within -ten days');
  });
});

describe('graphics', () => {
  test('lines, thin boxes, the sides of a frame and thin images are rules', async () => {
    const { rules, fills, images } = await readPage(
      graphicsPdf('10 20 m 110 20 l S 10 40 1 50 re f 200 200 50 50 re S q 100 0 0 1 10 300 cm /Photo Do Q'),
    );
    expect(rules.map(({ horizontal }) => horizontal)).toEqual([true, false, true, false, true, false, true]);
    expect(rules[0]).toEqual({ x0: 10, x1: 110, y0: 771.5, y1: 772.5, horizontal: true });
    expect([fills, images]).toEqual([[], []]);
  });

  test('fills, images and drawings keep their place and order', async () => {
    const page = await readPage(
      graphicsPdf('1 0 0 rg 10 10 50 20 re f q 72 0 0 36 100 100 cm /Photo Do Q 200 200 m 220 260 260 260 280 200 c S'),
    );
    expect(page.fills).toMatchObject([{ x0: 10, y0: 762, x1: 60, y1: 782, color: 0xff0000 }]);
    expect(page.images).toMatchObject([{ x0: 100, x1: 172, dpi: 2 }]);
    expect(page.drawings).toHaveLength(1);
    expect(page.spans[0].order).toBeLessThan(page.fills[0].order);
    expect(page.fills[0].order).toBeLessThan(page.images[0].order);
  });

  test('an inline image has its box and resolution', async () => {
    const { images } = await readPage(rawPdf('72 0 0 72 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G ID abcd EI'));
    expect(images).toMatchObject([{ x0: 0, y0: 720, x1: 72, y1: 792, dpi: 2 }]);
  });
});

describe('strikes of other kinds', () => {
  const WAVE = 'q /Pattern cs /Wave scn 72 701 24 4 re f Q';
  const marked = async (content) => (await readPage(rawPdf(content))).spans.map(({ text, struck }) => [text, struck]);

  test.each([
    ['a low line', '72 700.9 24 0.8 re f'],
    ['a heavy line', '72 701.6 24 2.8 re f'],
    ['a line drawn by hand', '72 702.4 m 84 703.6 l 96 702.8 l S'],
    ['a band of a wavy pattern', WAVE],
    ['crosses', show('XXXX')],
    ['slashes', show('////')],
  ])('%s', async (_, strike) => {
    expect(await marked(`${show('five days')} ${strike}`)).toEqual([
      ['five', true],
      ['days', false],
    ]);
  });

  test('a band of a pattern behind the text strikes nothing', async () => {
    expect(await marked(`${WAVE} ${show('five')}`)).toEqual([['five', false]]);
  });

  test('the drawn bar of a letter strikes nothing', async () => {
    expect(await marked(`${show('L')} 0.5 w 72 702 m 77 704 l S`)).toEqual([['L', false]]);
  });

  test('crosses on a blank, or in fake bold, strike nothing', async () => {
    expect(await marked(show('____') + show('XXXX'))).toEqual([['XXXX', false]]);
    expect(await marked(show('XXXX') + show('XXXX', 72.3))).toEqual([['XXXX', false]]);
  });
});

test('keeps a page that is all shrunk to two points', async () => {
  expect(await readWords(rawPdf(show('whole ledger', 72, 700, '/C 2 Tf')))).toEqual(['whole', 'ledger']);
});
