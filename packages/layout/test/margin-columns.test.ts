import { describe, expect, test } from 'vitest';
import { bodyOf, drawLines, read, textsOf } from './read.ts';

const textOf = (name, lines) => [
  `${name} are loaded at the quay and stowed with the care that their nature calls for, so`,
  ...Array(lines - 2).fill('that each crate bears the mark of the shipper and the master may refuse any one'),
  'that has no mark.',
];
const NAMES = ['Bales', 'Casks', 'Sacks'];
const topOf = (index) => 120 + 90 * index;
const startsOf = (result, words) => bodyOf(result).map((text) => text.split(' ', words).join(' '));

/** Three paragraphs at `x`, and whatever `drawBeside` puts beside each, before it or after them all. */
const page = (x, lines, drawBeside, paintedLast) =>
  read((pdf) => {
    for (const [index, name] of NAMES.entries()) {
      if (!paintedLast) drawBeside(pdf, index);
      drawLines(pdf.font('Helvetica').fontSize(10), textOf(name, lines), x, topOf(index), 12);
    }
    if (paintedLast) for (const index of NAMES.keys()) drawBeside(pdf, index);
  });

describe('a label that is centred beside its paragraph', () => {
  test.each([3, 4, 5])('of %d lines starts it', async (lines) => {
    const result = await page(105, lines, (pdf, index) =>
      drawLines(pdf.fontSize(10), [`4.${index + 1}`], 72, topOf(index) + 6 * (lines - 1)),
    );
    expect(startsOf(result, 2)).toEqual(['4.1 Bales', '4.2 Casks', '4.3 Sacks']);
  });

  test('is not one that stands under a heading', async () => {
    const result = await read((pdf) => {
      for (const [index, name] of NAMES.entries()) {
        drawLines(pdf.font('Helvetica-Bold').fontSize(10), [`Of ${name}`], 105, topOf(index));
        drawLines(pdf.font('Helvetica'), [`4.${index + 1}`], 72, topOf(index) + 12);
        drawLines(pdf, textOf(name, 2), 105, topOf(index) + 12, 12);
      }
    });
    expect(startsOf(result, 2).slice(0, 4)).toEqual(['Of Bales', '4.1 Bales', 'Of Casks', '4.2 Casks']);
  });

  test('starts a cell of several paragraphs', async () => {
    const result = await read((pdf) => {
      for (const [index, name] of NAMES.entries()) {
        drawLines(pdf.fontSize(10), [`Cargo${index}`], 72, topOf(index) + 21);
        drawLines(pdf, textOf(name, 2), 160, topOf(index), 12);
        drawLines(pdf, textOf('Others', 2), 160, topOf(index) + 30, 12);
      }
    });
    expect(startsOf(result, 2).slice(0, 3)).toEqual(['Cargo0 Bales', 'Others are', 'Cargo1 Casks']);
  });
});

describe('notes in the margin', () => {
  const note = (x, drop, lines) => (pdf, index) => drawLines(pdf.fontSize(8), lines(index), x, topOf(index) + drop, 9);
  const title = (index) => ['Duty as to', `cargo${index}.`];
  const expected = ['Duty', 'Bales', 'Duty', 'Casks', 'Duty', 'Sacks'];

  test.each([
    ['left', 140, 72, 1, false],
    ['left, painted last', 140, 72, 1, true],
    ['right', 72, 450, 1, true],
    ['left, beside the middle of a sentence', 140, 72, 25.5, false],
  ])('at the %s come whole before their paragraphs', async (_, x, noteX, drop, paintedLast) => {
    const result = await page(x, 5, note(noteX, drop, title), paintedLast);
    expect(startsOf(result, 1)).toEqual(expected);
    expect(bodyOf(result)[0]).toBe('Duty as to cargo0.');
  });

  test('are not a side bar, which follows the text', async () => {
    const result = await page(
      72,
      5,
      note(450, 1, () => Array(8).fill('of the harbour')),
      true,
    );
    expect(startsOf(result, 1).slice(0, 3)).toEqual(NAMES);
  });
});

describe('a list in two columns that is painted row by row', () => {
  const listOf = async (left, right) =>
    bodyOf(
      await read((pdf) => {
        for (const row of left.keys()) {
          drawLines(pdf.fontSize(10), [`${left[row]} Barley`], 72, 200 + 14 * row);
          drawLines(pdf, [`${right[row]} Timber`], 320, 200 + 14 * row);
        }
      }),
    )
      .join(' ')
      .replace(/[^(]*\((.)\)[^(]*/g, '$1');

  test('is read as it is numbered: down', async () => {
    expect(await listOf(['(a)', '(b)', '(c)'], ['(d)', '(e)', '(f)'])).toBe('abcdef');
  });

  test('or across', async () => {
    expect(await listOf(['(a)', '(c)', '(e)'], ['(b)', '(d)', '(f)'])).toBe('abcdef');
  });
});

test.each([
  [1.5, ['• Barley', '• Timber', '• Salt']],
  [4, []],
])('discs of radius %d before lines give the items %j', async (radius, items) => {
  const result = await read((pdf) => {
    for (const [row, text] of ['Barley', 'Timber', 'Salt'].entries()) {
      pdf.circle(86, 204 + 14 * row, radius).fill();
      drawLines(pdf.fontSize(10), [text], 96, 200 + 14 * row);
    }
  });
  expect(textsOf(result, 'list-item')).toEqual(items);
});

test.each([
  ['4. Loading and Stowage.', 1],
  ['4. Loading.', 2],
])('the bold caption "%s" over narrow text makes %d blocks', async (caption, blocks) => {
  const result = await read((pdf) => {
    drawLines(pdf.font('Helvetica-Bold').fontSize(10), [caption], 72, 200);
    drawLines(
      pdf.font('Helvetica'),
      ['The carrier shall load all of', 'the goods at the quay and', 'stow them.'],
      72,
      212,
      12,
    );
  });
  expect(bodyOf(result)).toHaveLength(blocks);
});

describe('letters down the margin', () => {
  const lettered = (yOf) =>
    read((pdf) => {
      for (let index = 0; index < 7; index++) {
        drawLines(pdf.fontSize(10), ['ABCDEFG'[index]], 72, yOf(index));
        drawLines(pdf, textOf('Bales', 5), 110, topOf(index), 12);
      }
    });

  test('are the scale of a law report when they stand at even steps, beside any line', async () => {
    const result = await lettered((index) => 132 + 93 * index);
    expect(textsOf(result, 'footer')).toEqual(['A B C D E F G']);
    expect(startsOf(result, 1)).toEqual(Array(7).fill('Bales'));
  });

  test('are labels when they start paragraphs', async () => {
    expect(startsOf(await lettered(topOf), 2).slice(0, 2)).toEqual(['A Bales', 'B Bales']);
  });
});

test.each([
  ['starts where the lines around it do', 0, 'Loading Harbour means'],
  ['starts anywhere else', 1, 'Loading means'],
])('a term all but touches a text that %s', async (_, shift, start) => {
  const result = await read((pdf) => {
    const stop = 72 + pdf.font('Helvetica-Bold').fontSize(10).widthOfString('Harbour') + 3;
    drawLines(pdf, ['Loading'], 72, 200);
    drawLines(pdf, ['Harbour'], 72, 212);
    for (const [row, line] of textOf('means goods that', 6).entries())
      drawLines(pdf.font('Helvetica'), [line], stop + (row < 2 ? shift : 0), 200 + 12 * row);
  });
  expect(bodyOf(result)[0].slice(0, start.length)).toBe(start);
});
