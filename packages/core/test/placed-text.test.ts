import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  columnBoxes,
  editBlock,
  editDocument,
  emptyOutline,
  joinTexts,
  lineBoxes,
  pageAt,
  pageRuns,
  rangeText,
  sliceText,
  TextBuilder,
  WordFlag,
  wordBox,
  wordConfidence,
  wordCount,
  wordEnd,
  wordFlags,
  wordStart,
} from '../src/internal.ts';

/** Each line is [page, top, text]; a word is 50 points from the last. */
function place(lines) {
  const builder = new TextBuilder();
  for (const [page, y0, text] of lines) {
    for (const [index, word] of text.split(' ').entries()) {
      if (builder.length > 0) builder.separator(' ');
      builder.word(
        word,
        page,
        { x0: 50 * index, y0, x1: 50 * index + 40, y1: y0 + 10 },
        index ? 0 : WordFlag.LineStart,
      );
    }
  }
  return { kind: 'paragraph', page: lines[0][0], language: 'en', ...builder.build() };
}

const paragraph = place([
  [7, 700, 'paid by Ada'],
  [7, 712, 'Quill within'],
  [8, 72, 'ten days'],
]);
const rangeOf = (placed, text) => [placed.text.indexOf(text), placed.text.indexOf(text) + text.length];

test('a word keeps its offset, page, box, flags and confidence', () => {
  const tenths = fc.integer({ min: 0, max: 144_000 }).map((value) => value / 10);
  const word = fc.record({
    text: fc.stringMatching(/^[a-zé]{1,9}$/),
    page: fc.integer({ min: 1, max: 10_000 }),
    x0: tenths,
    y0: tenths,
    x1: tenths,
    y1: tenths,
    flags: fc.nat(127),
    confidence: fc.nat(100),
  });
  fc.assert(
    fc.property(fc.array(word, { maxLength: 200, size: 'max' }), (words) => {
      const builder = new TextBuilder();
      for (const { text, page, flags, confidence, ...box } of words) {
        builder.word(text, page, box, flags, confidence);
        builder.separator(' ');
      }
      const placed = JSON.parse(JSON.stringify(builder.build()));
      const read = Array.from({ length: wordCount(placed) }, (_, index) => ({
        text: placed.text.slice(wordStart(placed, index), wordEnd(placed, index)),
        ...wordBox(placed, index),
        flags: wordFlags(placed, index),
        confidence: wordConfidence(placed, index),
      }));
      expect(read).toEqual(words);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a range maps to a box on each line and page that it stands on', () => {
  expect(lineBoxes(paragraph, ...rangeOf(paragraph, 'Ada Quill within ten'))).toEqual([
    { page: 7, x0: 100, y0: 700, x1: 140, y1: 710 },
    { page: 7, x0: 0, y0: 712, x1: 90, y1: 722 },
    { page: 8, x0: 0, y0: 72, x1: 40, y1: 82 },
  ]);
  expect(columnBoxes(lineBoxes(paragraph)).map(({ page, y0, y1 }) => [page, y0, y1])).toEqual([
    [7, 700, 722],
    [8, 72, 82],
  ]);
  expect(pageRuns(paragraph).map(({ start, end }) => paragraph.text.slice(start, end))).toEqual([
    'paid by Ada Quill within ',
    'ten days',
  ]);
});

test('text that is cut and joined again is the same', () => {
  const [start] = rangeOf(paragraph, 'within');
  const joined = joinTexts([sliceText(paragraph, 0, start - 1), sliceText(paragraph, start)], ' ');
  expect(joined).toEqual({ text: paragraph.text, words: paragraph.words });
});

test('a replacement keeps the boxes of what it replaced, and later words keep theirs', () => {
  const [start, end] = rangeOf(paragraph, 'Ada Quill');
  const edited = editBlock(paragraph, [{ start, end, text: '[PERSON_1]' }]);
  expect(edited.text).toBe('paid by [PERSON_1] within ten days');
  expect(lineBoxes(edited, ...rangeOf(edited, '[PERSON_1]'))).toEqual(lineBoxes(paragraph, start, end));
  expect(pageAt(edited, edited.text.indexOf('ten'))).toBe(8);
  expect(pageAt(edited, edited.text.indexOf('ten') - 2)).toBe(7);
});

test('ranges follow an edit, and one that cuts into it takes the whole replacement', () => {
  const range = (text) => {
    const [start, end] = rangeOf(paragraph, text);
    return { block: 0, start, end };
  };
  const outline = { ...emptyOutline(), parties: [{ name: range('Quill within'), role: range('ten days') }] };
  const document = { blocks: [paragraph], outline, pii: { findings: [{ kind: 'PERSON', range: range('Ada Quill') }] } };
  const edited = editDocument(document, new Map([[0, [{ ...range('Ada Quill'), text: '[P]' }]]]));
  const { name, role } = edited.outline.parties[0];
  expect([name, role, edited.pii.findings[0].range].map((moved) => rangeText(edited.blocks, moved))).toEqual([
    '[P] within',
    'ten days',
    '[P]',
  ]);
});
