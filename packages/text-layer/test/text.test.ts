import { FONTS, makePdf } from '@pdfx/fixtures';
import { rawPdf, show, unicode } from '@pdfx/fixtures/raw';
import { describe, expect, test } from 'vitest';
import { codesOf, readPage, readWords, wordsOf } from './read.ts';
import { japanesePdf, mappedPdf, toUnicode, type3Pdf, VISIBLE } from './samples.ts';

const firstSpan = async (bytes) => (await readPage(bytes)).spans[0];
const near = (numbers) =>
  Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, expect.closeTo(value, 1)]));

test.each(Object.entries(VISIBLE))('reads %s', async (_, [bytes, words]) => {
  const page = await readPage(bytes);
  expect(wordsOf(page)).toEqual(words);
  expect(page.warnings).toEqual([]);
});

describe('words', () => {
  test('have boxes from the top left, and know of the space after them', async () => {
    const { spans } = await readPage(rawPdf(show('net fee')));
    expect(spans).toMatchObject([
      {
        ...near({ x0: 72, x1: 90, y0: 84, y1: 94, baseline: 92 }),
        spaceAfter: true,
        style: { size: 10, monospace: true },
      },
      { ...near({ x0: 96, x1: 114 }), spaceAfter: false },
    ]);
  });

  test.each([
    ['tracked letters', show('LEASE TERMS', 72, 700, '4 Tc'), ['LEASE', 'TERMS']],
    [
      'a word gap made of character spacing',
      'BT /C 10 Tf 72 700 Td (th) Tj 3 Tc (ef) Tj 0 Tc 21 0 Td 6 0 Td (ee) Tj ET',
      ['the', 'fee'],
    ],
    ['cells made of character spacing', show('123', 72, 700, '8 Tc'), ['1', '2', '3']],
    ['a space that kerning takes back', 'BT /C 10 Tf 72 700 Td [(pay ) 600 (ment)] TJ ET', ['payment']],
    ['a word that is shown letter by letter', show('d') + show('u', 78) + show('e', 84), ['due']],
  ])('are whole with %s', async (_, content, words) => {
    const { spans } = await readPage(rawPdf(content));
    const touching = (span, index) => index > 0 && Math.abs(span.x0 - spans[index - 1].x1) < 0.5;
    expect(
      spans
        .map((span, index) => (touching(span, index) ? '' : ' ') + span.text)
        .join('')
        .trim()
        .split(' '),
    ).toEqual(words);
  });
});

describe('characters', () => {
  test.each([
    ['Latin ligatures', ['e', 'ﬃ', 'c', 'a', 'c', 'y'], 'Plain', ['efficacy']],
    ['a semicolon that is mapped to the Greek question mark', ['a', '\u037e'], 'Plain', ['a;']],
    ['Arabic forms, a glyph a span, a ligature in reading order', ['ﻡ', 'ﻼ', 'ﺳ'], 'Plain', ['م', 'لا', 'س']],
    ['Arabic digits, as one span', ['١', '٤'], 'Plain', ['١٤']],
    ['Wingdings', ['\uf0fc', ' ', '\uf0fe', ' ', '\uf0a7'], 'Wingdings', ['✓', '☑', '▪']],
    ['Symbol', ['\uf0b7', ' ', '\uf0b3'], 'SymbolMT', ['•', '≥']],
    ['unseen format marks', ['a', '\u200b', '\u{e0041}', 'b'], 'Plain', ['ab']],
    ['a glyph that stands for nothing', ['a', '\0', 'b'], 'Plain', ['a\ufffdb']],
  ])('%s', async (_, texts, font, words) => {
    expect(await readWords(mappedPdf(texts, font))).toEqual(words);
  });

  test('a detached accent joins its letter, and a caret beside one does not', async () => {
    expect(await readWords(rawPdf('BT /C 10 Tf 72 700 Td [(caf\\264) 600 (e x^y)] TJ ET'))).toEqual(['café', 'x^y']);
  });

  test.each([
    ['replaces a sign', 'C', '€', ['€']],
    ['mends a passage word by word', 'Lodz and Krakow', 'Łodz and Kraków', ['Łodz', 'and', 'Kraków']],
    ['leaves a line-end hyphen', '-', '\u00ad', ['-']],
    ['cannot smuggle a sentence in', 'a', 'pay the bearer everything', ['a']],
  ])('ActualText %s', async (_, drawn, actual, words) => {
    expect(await readWords(rawPdf(`/Span <</ActualText ${unicode(actual)}>> BDC ${show(drawn)} EMC`))).toEqual(words);
  });

  test('a CMap that cannot be found is reported', async () => {
    const assets = () => {
      throw new Error('ENOENT');
    };
    const page = await readPage(japanesePdf('90ms-RKSJ-H', '<8C5F>'), { assets });
    expect(page.warnings).toEqual([{ code: 'GARBLED_TEXT', message: expect.stringContaining('pdfjs-dist'), page: 1 }]);
  });
});

describe('style', () => {
  const styleOfFont = async (name, descriptor = '') => {
    const font = `/F <</Subtype /Type1 /BaseFont /${name} /FontDescriptor <<${descriptor}>>>>`;
    return (await firstSpan(rawPdf('BT /F 10 Tf 72 700 Td (a) Tj ET', { fonts: font }))).style;
  };

  test.each([
    ['ABCDEF+Garamond-BoldItalic', '', true, true],
    ['CMBX10', '', true, false],
    ['MinionPro-It', '', false, true],
    ['Plain', '/FontWeight 700 /Flags 64', true, true],
    ['Roboto-Medium', '/FontWeight 500', false, false],
  ])('of %s %s', async (name, descriptor, bold, italic) => {
    expect(await styleOfFont(name, descriptor)).toMatchObject({ bold, italic });
  });

  test('of a font with a made-up name comes from its program', async () => {
    const pdf = await makePdf((page) => page.font(FONTS.sansBold).text('Term'), { compress: false });
    const renamed = Buffer.from(
      Buffer.from(pdf).toString('latin1').replaceAll('+DejaVuSans-Bold', '+F1'.padEnd(16, '0')),
      'latin1',
    );
    expect((await firstSpan(renamed)).style).toMatchObject({ font: expect.stringMatching(/^F1/), bold: true });
  });

  test('is bold when stroked, and italic when skewed', async () => {
    expect((await firstSpan(rawPdf(show('a', 72, 700, '2 Tr')))).style.bold).toBe(true);
    expect((await firstSpan(rawPdf(show('a', 0, 0, '1 0 0.25 1 72 700 Tm')))).style).toMatchObject({
      italic: true,
      size: 10,
      angle: 0,
    });
  });

  test.each([
    ['line by line', show('all fees') + show('all fees', 72.3, 700.2)],
    [
      'letter by letter',
      `BT /C 10 Tf 72 700 Td [${[...'all fees'].map((letter) => `(${letter}) 570 (${letter}) 30`).join(' ')}] TJ ET`,
    ],
  ])('text that is overprinted %s is read once, as bold', async (_, content) => {
    expect((await readPage(rawPdf(content))).spans).toMatchObject([
      { text: 'all', style: { bold: true } },
      { text: 'fees', style: { bold: true } },
    ]);
  });

  test('a Type 3 font has its true size, whatever its unit', async () => {
    expect((await firstSpan(type3Pdf(1, 0.1))).style.size).toBeCloseTo(10);
  });

  test('vertical text runs down the page', async () => {
    expect(await firstSpan(japanesePdf('UniJIS-UCS2-V', '<59517D04>'))).toMatchObject({
      ...near({ x0: 67, x1: 77, y0: 92, y1: 112 }),
      style: { angle: 90 },
    });
  });
});

describe('the page as it is displayed', () => {
  test.each([
    ['/Rotate 90', { width: 792, height: 612 }, { x0: 698, y0: 72 }, 90],
    ['/Rotate 180', { width: 612, height: 792 }, { x1: 540, y0: 698 }, 180],
    ['/Rotate -90', { width: 792, height: 612 }, { x1: 94, y1: 540 }, 270],
    ['/CropBox [50 400 350 750]', { width: 300, height: 350 }, { x0: 22, baseline: 50 }, 0],
    ['/UserUnit 2', { width: 1224, height: 1584 }, { x0: 144, baseline: 184 }, 0],
  ])('%s', async (page, size, place, angle) => {
    expect(await readPage(rawPdf(show('word'), { page }))).toMatchObject({
      ...size,
      spans: [{ ...near(place), style: { angle } }],
    });
  });
});

test('tags come from artifacts and from the tag tree', async () => {
  const marked = (mcid, text, y) => `/X <</MCID ${mcid}>> BDC ${show(text, 72, y)} EMC `;
  const page = await readPage(
    rawPdf(
      `${marked(0, 'Big title', 700) + marked(1, 'cell', 680)}/Artifact <</Subtype /Watermark>> BDC ${show('DRAFT', 72, 400)} EMC ${show('plain', 72, 300)}`,
      {
        page: '/StructParents 0',
        catalog: '/StructTreeRoot <</RoleMap <</Titre /H1>> /ParentTree <</Nums [0 [10 0 R 11 0 R]]>>>>',
        objects: { 10: '<</S /Span /P <</S /Titre>>>>', 11: '<</S /P /P <</S /TD>>>>' },
      },
    ),
  );
  expect(page.spans.map(({ tag }) => tag?.role)).toEqual(['H1', 'H1', 'TD', 'Watermark', undefined]);
  expect(page.spans[0].tag).toBe(page.spans[1].tag);
  expect(codesOf(page)).toEqual([]);
});

test("mends the ligatures of Ghostscript's maps, and no others", async () => {
  expect(await readWords(mappedPdf(['\u0644\u4427']))).toEqual(['لا']);
  expect(await readWords(mappedPdf(['f\u6669', 'A社']))).toEqual(['fiA社']);
});

test.each(['0069', ''])('a ligature that is mapped to <%s> takes all its letters from its name', async (mapped) => {
  const bytes = rawPdf('BT /F 10 Tf 72 700 Td <0102> Tj ET', {
    fonts: '/F <</Subtype /Type1 /BaseFont /Times-Roman /Encoding <</Differences [1 /f_i /one]>> /ToUnicode 10 0 R>>',
    objects: { 10: toUnicode(`2 beginbfchar <01> <${mapped}> <02> <006e> endbfchar`) },
  });
  expect(await readWords(bytes)).toEqual(['fin']);
});
