import { createPipeline } from '@pdfx/core';
import { cffFont } from '@pdfx/fixtures/cff';
import { cmapTable, glyphOf, misnamedPdf, shape, shapeLine, words } from '@pdfx/fixtures/misnamed';
import { rawPdf, stream } from '@pdfx/fixtures/raw';
import { createLayout } from '@pdfx/layout';
import { createTesseractOcr } from '@pdfx/ocr-tesseract';
import { createReader } from '@pdfx/text-layer';
import { afterAll, describe, expect, it } from 'vitest';

const tesseract = createTesseractOcr({ workers: 1 });
afterAll(() => tesseract.close());

const run = (bytes, options = {}) =>
  createPipeline({ reader: createReader(), ocr: tesseract, layout: createLayout() }).run(bytes, options);
const textOf = ({ fullText }) => fullText.replace(/\s+/g, ' ');

const LINES = [
  'يلتزم الناقل بتحميل البضاعة من المستودع المحدد في الطلب',
  'وتسليمها خلال 17 يوما من تاريخ توقيع العقد سنة 2013',
  'ويتحمل المشتري تكاليف التخزين والتأمين والرسوم المستحقة',
  'وتختص المحكمة المختصة بالنظر في المنازعات المتعلقة بتنفيذ الاتفاق المخصص',
];
const TEXT = LINES.join(' ');
const NO_TABLES = { cmap: null, post: null, GSUB: null };

/** `lies` are by the presentation form of the glyph, or its character. */
function withLies(lies, lines = LINES) {
  const claims = new Map(Object.entries(lies).map(([form, text]) => [glyphOf(form), text]));
  return lines.map((line) => shapeLine(line).map((glyph) => ({ ...glyph, text: claims.get(glyph.id) ?? glyph.text })));
}

/** A medial teh as a waw, an initial lam as a space, a lam-alef as a lam, and digits for one another. */
const LIES = { '\ufe98': 'و', '\ufedf': ' ', '\ufefc': 'ل', 2: '3', 0: '1', 1: '0', 3: '4' };
const charactersFrom = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const cmapOf = (codes) => cmapTable(new Map(codes.map((code) => [code, glyphOf(String.fromCharCode(code))])));
const BASE_CHARACTERS = [
  32,
  ...charactersFrom(0x30, 0x39),
  ...charactersFrom(0x621, 0x63a),
  ...charactersFrom(0x640, 0x64a),
];

async function expectFromTextLayer(pdf, text = TEXT) {
  const result = await run(pdf);
  expect(textOf(result)).toBe(text);
  expect(result).toMatchObject({ pages: [{ reason: 'good-text' }], qualityRating: 'excellent', warnings: [] });
}

describe('a wrong map is put right, without OCR,', () => {
  it.each([
    ['by its table of characters', LIES, { post: null, GSUB: null }],
    ['by its substitutions', LIES, { cmap: cmapOf(BASE_CHARACTERS), post: null }],
    ["by its glyphs' names", LIES, { cmap: null, GSUB: null }],
  ])('%s', (_, lies, tables) => expectFromTextLayer(misnamedPdf(withLies(lies), tables)));

  it('by the order of the forms around a glyph', () => {
    const forms = new Map(
      charactersFrom(0xfe81, 0xfefc).map((code) => [glyphOf(String.fromCharCode(code)), String.fromCharCode(code)]),
    );
    forms.set(glyphOf('\ufee4'), 'آ');
    const lines = LINES.map((line) =>
      shapeLine(line).map((glyph) => ({ ...glyph, text: forms.get(glyph.id) ?? glyph.text })),
    );
    return expectFromTextLayer(misnamedPdf(lines, NO_TABLES));
  });

  it.each([
    ['traditional', { '\ufeb3': 0xf26d, '\ufee0': 0xf2bc, '\ufee2': 0xf2c1 }],
    ['simplified', { '\ufeb3': 0xf161, '\ufee0': 0xf17b, '\ufee2': 0xf17e }],
  ])('by the places of an old %s symbol font', (_, places) => {
    const cmap = cmapTable(new Map(Object.entries(places).map(([form, code]) => [code, glyphOf(form)])), 0);
    return expectFromTextLayer(misnamedPdf(withLies({ '\ufee0': 'ك' }, ['سلم']), { ...NO_TABLES, cmap }), 'سلم');
  });

  it('by the tables of an OpenType program', () => {
    const pdf = misnamedPdf(withLies({ '\ufe98': 'و', 2: '3' }), { glyf: null, loca: null }, 'OpenType');
    return expectFromTextLayer(pdf);
  });

  it.each([
    ['Arabic names', ['uni0645.fina', 'uniFEE0', 'afii57427'], 'سلم'],
    ['Latin names, but not by those', ['A', 'B', 'C'], 'سكم'],
  ])('by the glyphs of a CFF font that have %s', async (_, names, text) => {
    const font = '/Subtype /Type1 /BaseFont /Own /FirstChar 1 /Widths [500 500 500] /ToUnicode 11 0 R';
    const pdf = rawPdf('BT /F 14 Tf 500 700 Td <010203> Tj ET', {
      fonts: `/F <<${font} /FontDescriptor <</FontFile3 10 0 R>>>>`,
      objects: {
        10: stream('/Subtype /Type1C', cffFont({ 1: names[0], 2: names[1], 3: names[2] })),
        11: stream('', '3 beginbfchar <01> <0645> <02> <0643> <03> <0633> endbfchar'),
      },
    });
    await expectFromTextLayer(pdf, text);
  });

  it('when dots are called a digit, and have a name', () => {
    const [dot, dotless] = ['\u0323', '\ufe91'].map(glyphOf);
    const names = Buffer.from('\x08dotbelow\x0cuni0649.init');
    const indices = Array.from({ length: dotless + 1 }, (_, id) => ({ [dot]: 258, [dotless]: 259 })[id] ?? 0);
    const post = Buffer.concat([words(2, ...Array(15).fill(0), indices.length, ...indices), names]);
    const word = [...shape('بحر').slice(0, -1), { id: dotless, text: 'ى' }, { id: dot, text: '0', width: 0 }];
    return expectFromTextLayer(misnamedPdf([word], { ...NO_TABLES, post }), 'بحر');
  });

  it.each([
    ['is its first half', 'سلم مسك', 200, 'سلم مسك'],
    ['is no half of a whole one', 'سلم', 800, '\ufffdسلم'],
  ])('when a nameless glyph before every seen %s', async (_, line, width, text) => {
    const start = { id: glyphOf('\ufe92'), text: '', width: 400 };
    const glyphs = shapeLine(line).flatMap((glyph) => (glyph.text === 'س' ? [{ ...glyph, width }, start] : glyph));
    expect(textOf(await run(misnamedPdf([glyphs], NO_TABLES), { ocr: 'off' }))).toBe(text);
  });

  it.each([
    ['\ufe8d', 'أ', 'أب'],
    ['\ufeed', 'ؤ', 'ؤب'],
    ['\ufefb', 'إ', 'لإب'],
  ])('when a hamza over %s is called %s', (seat, text, word) => {
    const hamza = { id: glyphOf('\u0654'), text, width: 0 };
    return expectFromTextLayer(misnamedPdf([[...shape('ب'), hamza, ...shape(seat)]], NO_TABLES), word);
  });

  it('when a kashida is called a letter', () => {
    const [end, ...start] = shape('عقد');
    const kashida = { id: glyphOf('ـ'), text: 'س' };
    return expectFromTextLayer(misnamedPdf([[end, kashida, kashida, ...start]]), 'عقد');
  });

  it('when a font has only the digits', () =>
    expectFromTextLayer(misnamedPdf(withLies(LIES, ['20133102'])), '20133102'));

  it('when a letter is drawn as a dotless shape and its dot', () => {
    const [khah, hah, dot] = ['\ufea7', '\ufea3', '\u0307'].map(glyphOf);
    // One lookup, which takes the initial khah apart.
    const GSUB = words(1, 0, 0, 0, 10, 1, 4, 2, 0, 1, 8, 1, 8, 1, 14, 1, 1, khah, 2, hah, dot);
    const cmap = cmapOf([32, ...charactersFrom(0xfe81, 0xfefc)]);
    const dotted = [...shape('خبر').slice(0, -1), { id: hah, text: 'ح' }, { id: dot, text: 'ر', width: 0 }];
    return expectFromTextLayer(
      misnamedPdf([[...shape('حبر'), ...shape(' '), ...dotted]], { GSUB, cmap, post: null }),
      'خبر حبر',
    );
  });
});

describe('a sound map is left as it is', () => {
  it.each([
    ['with all of its font', {}],
    ['with no tables in its font', NO_TABLES],
    [
      'when its font has a made-up table',
      { ...NO_TABLES, cmap: cmapTable(new Map(shapeLine(TEXT).map(({ id }) => [0x21 + (id % 90), id]))) },
    ],
  ])('%s', (_, tables) => expectFromTextLayer(misnamedPdf(withLies({}), tables)));

  it('when it gives Western digits for Arabic-Indic ones', () =>
    expectFromTextLayer(misnamedPdf(withLies({ '١': '1', '٧': '7' }, ['خلال ١٧ يوما'])), 'خلال 17 يوما'));
});

describe('a wrong map that its font cannot put right', () => {
  it.each([
    ['a letter that is called a space', { '\ufedf': ' ' }],
    ['a letter that stands in three words', { '\ufea8': 'ظ' }],
    ['digits that are out of order', { 2: '3', 3: '2' }],
    ['letters that make no words', { '\ufe98': 'ظ', '\ufee4': 'غ' }],
  ])('is mended by OCR, or rated low without it: %s', async (_, lies) => {
    const pdf = misnamedPdf(withLies(lies), NO_TABLES);
    const mended = await run(pdf);
    expect(textOf(mended)).toBe(TEXT);
    expect(mended).toMatchObject({
      extractionMode: 'hybrid',
      pages: [{ source: 'text-layer', reason: 'doubtful-words' }],
    });
    const unmended = await run(pdf, { ocr: 'off' });
    expect(unmended.qualityRating).toBe('marginal');
    expect(unmended.warnings.map(({ code }) => code)).toContain('GARBLED_TEXT');
  });
});

describe('a Latin ligature', () => {
  const read = async (line, claim) => {
    const glyphs = shape(line).map((glyph) => (glyph.text.length > 1 ? { ...glyph, text: claim } : glyph));
    return textOf(await run(misnamedPdf([glyphs], NO_TABLES), { ocr: 'off' }));
  };

  it.each([
    ['nothing', ''],
    ['an unseen mark', '\u200b'],
    ['a private code', '\ue001'],
    ['its first letter', 'f'],
    ['a space', ' '],
    ['the number of its glyph', 'Ɵ'],
  ])('that is mapped to %s gets the letters that make words', async (_, claim) => {
    const line = 'The officer files a conflict notice in the first notification.';
    expect(await read(line, claim)).toBe(line);
  });

  it('is not guessed for a glyph that makes no words', async () => {
    const glyphs = shape('Résumé déposé').map((glyph) => (glyph.text === 'é' ? { ...glyph, text: '' } : glyph));
    expect(textOf(await run(misnamedPdf([glyphs], NO_TABLES), { ocr: 'off' }))).toBe(
      'R\ufffdsum\ufffd d\ufffdpos\ufffd',
    );
  });
});
