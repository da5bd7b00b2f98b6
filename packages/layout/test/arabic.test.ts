import { describe, expect, test } from 'vitest';
import { buildLines } from '../src/lines/build.ts';
import { tableBlock } from '../src/table-block.ts';
import { isRightToLeft } from '../src/text/direction.ts';
import { lineText } from '../src/text/write.ts';
import { bodyOf, drawFromRight, read, span } from './read.ts';

/** Glyphs from left to right, as a text layer gives them. A space parts words. */
function glyphs(...texts) {
  return texts.flatMap((text, order) =>
    text === ' ' ? [] : span(text, order * 5, 20, { x1: order * 5 + 5, order, spaceAfter: texts[order + 1] === ' ' }),
  );
}
const shown = (word) => [...word].reverse();
const textOf = (spans) => buildLines(spans).map(lineText).join('\n');

describe('an Arabic page', () => {
  test.each([
    [['لا', 'يجوز', 'للمستأجر', 'إجراء', 'الإصلاحات'], 'لا يجوز للمستأجر إجراء الإصلاحات'],
    [
      ['تدفع', 'شركة', 'Orla Freight 24', 'مبلغ', '1,250.75', 'قبل', '2026/03/15'],
      'تدفع شركة Orla Freight 24 مبلغ 1,250.75 قبل 2026/03/15',
    ],
    [['وفق', 'المادة', '(12)', 'بنسبة', '50%', 'فقط'], 'وفق المادة (12) بنسبة 50% فقط'],
    [['الطرف', 'Orla (UK)', 'وحده'], 'الطرف Orla (UK) وحده'],
    [['يلـــتزم', 'البائـــع', 'بالتسليم'], 'يلتزم البائع بالتسليم'],
  ])('is read in logical order: %s', async (words, expected) => {
    const result = await read((pdf) => drawFromRight(pdf, words));
    expect(bodyOf(result)).toEqual([expected]);
    expect(result.blocks[0].language).toBe('ar');
  });

  test('gets Arabic letters for Persian codes, and a Persian page keeps its own', async () => {
    const arabic = 'یلتزم الوکیل بتسلیم البضاعة في المکان المتفق علیه';
    const persian = 'این قرارداد بین شرکت و پیمانکار برای انجام کارهای ساختمانی بسته شده است';
    expect(bodyOf(await read((pdf) => drawFromRight(pdf, arabic.split(' '))))).toEqual([
      'يلتزم الوكيل بتسليم البضاعة في المكان المتفق عليه',
    ]);
    const { blocks } = await read((pdf) => drawFromRight(pdf, persian.split(' ')));
    expect(blocks).toMatchObject([{ text: persian, language: 'fa' }]);
  });
});

describe('glyphs', () => {
  test('in presentation forms become letters', () => {
    expect(textOf(glyphs('\ufee1', '\ufefc', '\ufeb3'))).toBe('سلام');
  });

  test('of a font that writes its ligatures backwards are turned round', () => {
    expect(textOf(glyphs('م', 'ال', 'س', ' ', 'يف'))).toBe('في سلام');
    expect(textOf(glyphs('م', 'لا', 'س', ' ', 'في'))).toBe('في سلام');
  });

  test('take their vowel marks by place, whenever those are painted', () => {
    const mark = (text, x) => span(text, x, 15, { x1: x, order: 9 });
    expect(textOf([...glyphs(...shown('كتب')), mark('ُ', 9.5), mark('ِ', 5.5)])).toBe('كُتِب');
  });

  test('with no code are kashidas when they only roughly fill a gap, and stay otherwise', () => {
    const word = (width) => [span('د', 0, 20), span('\ufffd', 5, 20, { x1: 5 + width }), span('ح', 7.5, 20)];
    expect(textOf(word(2))).toBe('حد');
    expect(textOf(word(2.5))).toBe('ح\ufffdد');
  });

  test('keep the stroke of a Hijri year', () => {
    expect(textOf(glyphs('ـ', 'ه', '١٤٤٥', ' ', ...shown('عام')))).toBe('عام ١٤٤٥هـ');
  });

  test.each([
    ['their shape', '(', ')'],
    ['their meaning', ')', '('],
  ])('give right brackets whether they are coded by %s', (_, left, right) => {
    expect(textOf(glyphs(left, 'ب', right, ' ', ...shown('الملحق')))).toBe('الملحق (ب)');
    expect(textOf(glyphs(...shown('الثمن'), ' ', left, 'أ'))).toBe('أ) الثمن');
  });

  test('inside an English sentence read from right to left, and the sentence does not', () => {
    const line = glyphs('by', ' ', ...shown('دار النور للنشر'), ' ', 'today');
    expect(textOf(line)).toBe('by دار النور للنشر today');
  });
});

test('words from OCR are put in order and left as they are inside', () => {
  const words = ['(3)', 'البند', 'Orla', 'Ltd', 'تنفذ'].map((text, index) =>
    span(text, index * 24, 20, { x1: index * 24 + 20, visual: false, spaceAfter: true }),
  );
  const lines = buildLines(words);
  expect(isRightToLeft(lines)).toBe(true);
  expect(lineText(lines[0])).toBe('تنفذ Orla Ltd البند (3)');
});

test('an amount is read before its currency, and a number after a name', () => {
  const sentence = (latin) => textOf(glyphs(...shown('فقط'), ' ', ...latin, ' ', ...'500', ' ', ...shown('يدفع')));
  expect(sentence('USD')).toBe('يدفع 500 USD فقط');
  expect(sentence('ISO')).toBe('يدفع ISO 500 فقط');
});

test.each([
  ['42-', '-42'],
  ['3.5%-', '-3.5%'],
  ['١٢٠-', '-١٢٠'],
  ['-7', '-7'],
  ['10-12', '10-12'],
])('a cell of an Arabic table that shows %s reads %s', (printed, expected) => {
  const cell = (words, column) => ({ ...words[0], words, row: 0, column, rowSpan: 1, columnSpan: 1 });
  const cells = [cell([span(printed, 0, 20)], 0), cell([span('الربح', 100, 20, { visual: false })], 1)];
  expect(tableBlock({ cells, rows: 1, columns: 2, headerRows: 0 }, 1).text).toBe(`الربح\t${expected}`);
});

test.each([
  [1.5, ['بعد', 'من']],
  [0.5, ['منبعد']],
])('words painted from the right with their spaces in front, %d points apart, are %j', (gap, expected) => {
  const paint = (word, right, first) =>
    [...word].reverse().map((text, index) =>
      span(text, right - 5 * (word.length - index), 300, {
        order: first + index,
        spaceAfter: index === word.length - 1,
      }),
    );
  const [line] = buildLines([...paint('من', 400, 0), ...paint('بعد', 390 - gap, 3)]);
  expect(line.words.map(({ text }) => text)).toEqual(expected);
});
