import { emptyGeometry } from '@pdfx/core/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLayout } from '../src/index.ts';
import { span } from './read.ts';

const RUNS = { seed: 7, numRuns: 80 };
const WORDS = [
  'the',
  'barge',
  'Toll',
  'is',
  'due.',
  '1.2',
  '(a)',
  '•',
  'Article',
  '4',
  'Name:',
  'Figure',
  'and',
  'شرط',
];

const frame = fc.record({
  x: fc.integer({ min: 20, max: 420 }),
  y: fc.integer({ min: 30, max: 700 }),
  size: fc.constantFrom(8, 10, 10, 10, 16),
  bold: fc.boolean(),
  lines: fc.array(fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 7 }), { minLength: 1, maxLength: 8 }),
});

/** Frames of text anywhere on a page, on top of each other too. */
function pageOf(frames, pageNum = 1, scale = 1) {
  const page = emptyGeometry(pageNum, 612 * scale, 792 * scale);
  for (const { x, y, size, bold, lines } of frames) {
    const style = { ...span('', 0, 0).style, size: size * scale, bold };
    for (const [index, words] of lines.entries()) {
      const baseline = (y + 1.25 * size * index) * scale;
      let x0 = x * scale;
      for (const text of words) {
        const x1 = x0 + (style.size * text.length) / 2;
        const box = { x1, y0: baseline - 0.75 * style.size, y1: baseline + 0.25 * style.size };
        page.spans.push(
          span(text, x0, baseline, { ...box, style, order: page.spans.length, spaceAfter: true, visual: false }),
        );
        x0 = x1 + style.size / 4;
      }
    }
  }
  return page;
}

function blocksOf(pages) {
  const layout = createLayout();
  return layout.joinPages(
    pages.map((page) => structuredClone(layout.layOutPage(page))),
    { bookmarks: [], pageLabels: [] },
  ).blocks;
}

/** Raised digits are written as such, and brackets are mirrored in Arabic. */
const charactersOf = (items) =>
  [
    ...items
      .map((item) => item.text)
      .join('')
      .normalize('NFKC')
      .replaceAll(')', '(')
      .replace(/\s/g, ''),
  ]
    .sort()
    .join('');

test('layout neither loses nor doubles a character', () => {
  const document = fc.array(fc.array(frame, { maxLength: 10 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(document, (frames) => {
      const pages = frames.map((onPage, index) => pageOf(onPage, index + 1));
      expect(charactersOf(blocksOf(pages))).toBe(charactersOf(pages.flatMap((page) => page.spans)));
    }),
    RUNS,
  );
});

const column = fc.array(fc.integer({ min: 3, max: 7 }), { minLength: 2, maxLength: 4 });

/** Columns of paragraphs, each line known by its first word, in reading order. */
function columnFrames(columns) {
  return columns.flatMap((lengths, across) => {
    let y = 150;
    return lengths.map((length, down) => {
      const lines = Array.from({ length }, (_, line) => [
        `w${across}${down}${line}`,
        'barges',
        'wait',
        'for',
        'the',
        'gates',
      ]);
      const top = y;
      y += 12.5 * length + 10;
      return { x: 60 + 170 * across, y: top, size: 10, bold: false, lines };
    });
  });
}
const marksOf = (items) => items.flatMap((item) => item.text.match(/w\d+/g) ?? []);
const columns = fc.array(column, { minLength: 1, maxLength: 3 }).map(columnFrames);

test('scaling a page keeps its order', () => {
  fc.assert(
    fc.property(columns, fc.double({ min: 0.3, max: 6, noNaN: true }), (frames, scale) => {
      expect(marksOf(blocksOf([pageOf(frames, 1, scale)]))).toEqual(marksOf(pageOf(frames).spans));
    }),
    RUNS,
  );
});

test('the order in which lines are painted does not change that of columns', () => {
  const shuffled = columns.chain((frames) => {
    const lines = frames.flatMap((one) =>
      one.lines.map((words, index) => ({ ...one, y: one.y + 12.5 * index, lines: [words] })),
    );
    return fc.tuple(fc.constant(frames), fc.shuffledSubarray(lines, { minLength: lines.length }));
  });
  fc.assert(
    fc.property(shuffled, ([frames, lines]) => {
      expect(marksOf(blocksOf([pageOf(lines)]))).toEqual(marksOf(pageOf(frames).spans));
    }),
    RUNS,
  );
});

test('a block that OCR read has the mean confidence of its words, and one from a text layer has none', () => {
  const page = pageOf([{ x: 72, y: 300, size: 10, bold: false, lines: [['toll', 'due']] }]);
  expect(blocksOf([page])[0].confidence).toBeUndefined();
  page.spans = page.spans.map((span, index) => ({
    ...span,
    confidence: [60, 90][index],
    style: { ...span.style, recognized: true },
  }));
  expect(blocksOf([page])[0]).toMatchObject({ confidence: 75, size: 10 });
});
