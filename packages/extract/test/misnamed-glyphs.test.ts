import { createPipeline } from '@pdfx/core';
import { cmapTable, glyphOf, misnamedPdf, shape, shapeLine, words } from '@pdfx/fixtures/misnamed';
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
  'وتختص المحكمة بالنظر في المنازعات المتعلقة بتنفيذ الاتفاق',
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

  it('by the places of an old symbol font', () => {
    const places = { '\ufeb3': 0xf26d, '\ufee0': 0xf2bc, '\ufee2': 0xf2c1 };
    const cmap = cmapTable(new Map(Object.entries(places).map(([form, code]) => [code, glyphOf(form)])), 0);
    return expectFromTextLayer(misnamedPdf(withLies({ '\ufee0': 'ك' }, ['سلم']), { ...NO_TABLES, cmap }), 'سلم');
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
