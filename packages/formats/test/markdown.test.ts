import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { toMarkdown, toText } from '../src/index.ts';
import { block, documentOf, table } from './blocks.ts';

const renderer = new MarkdownIt({ html: true });
const html = (blocks, options) =>
  renderer
    .render(toMarkdown(documentOf(blocks), options))
    .replace('<!-- page 1 -->', '')
    .replaceAll('\n', '');

const PIECES = [
  '*',
  '**',
  '_',
  '__',
  '~~',
  '~~~',
  '`',
  '```',
  '\\',
  '[',
  ']',
  '(x)',
  ':',
  '<b>',
  '<!--',
  '-->',
  '<a@b.c>',
  '&amp;',
  '&#60;',
  '#',
  '>',
  '-',
  '+',
  '1.',
  '2)',
  '|',
  '!',
  '=',
  ' ',
  ' ',
  'a',
  'é',
];
const awkwardText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 9 })
  .map((pieces) => pieces.join('').replace(/ +/g, ' ').trim())
  .filter(Boolean);

test.each([
  ['a paragraph', (text) => block('paragraph', text), (text) => `<p>${text}</p>`],
  ['a heading', (text) => block('heading', text, { level: 2 }), (text) => `<h2>${text}</h2>`],
  ['a list item', (text) => block('list-item', `• ${text}`), (text) => `<ul><li>${text}</li></ul>`],
  ['a cell', (text) => table([[text]]), (text) => `<table><thead><tr><th>${text}</th></tr></thead></table>`],
])('the text of %s never turns into markup', (_, make, expected) => {
  for (const emphasis of [false, true]) {
    fc.assert(
      fc.property(awkwardText, (text) => {
        expect(html([make(text)], { emphasis })).toBe(expected(renderer.utils.escapeHtml(text)));
      }),
      { seed: 3, numRuns: 1500 },
    );
  }
});

test('ordinary legal text is not escaped', () => {
  const text = 'Fees < $5 * 2 for R&D [PERSON_1] and [EMAIL_2], see 3(a). By: ______';
  expect(toMarkdown(documentOf([block('paragraph', text)]))).toContain(text);
});

test('a placeholder stays whole, so that it can be restored', () => {
  const markdown = toMarkdown(documentOf([block('paragraph', '[PERSON_1](buyer) and [PERSON_2] \fagree')], 2));
  expect(markdown.match(/\[PERSON_\d\]/g)).toHaveLength(2);
});

test('a renderer cannot renumber a list', () => {
  const items = ['3. three', '4. four', '7. seven', '(a) letter'].map((text) => block('list-item', text));
  expect(html(items)).toBe(
    '<ol start="3"><li><p>three</p></li><li><p>four</p></li></ol><p>7. seven</p><p>(a) letter</p>',
  );
});

test('numbered footnotes are a list, with their printed numbers', () => {
  const notes = ['8. eight', '9. nine', '2. two'].map((text) => block('footnote', text));
  expect(html(notes)).toBe('<ol start="8"><li><p>eight</p></li><li><p>nine</p></li></ol><p>2. two</p>');
});

test('every piece of text follows the mark of its page', () => {
  const blocks = [
    block('paragraph', 'runs on\fward here'),
    block('footnote', 'A note.'),
    block('footer', 'Draft'),
    block('paragraph', 'Last', { page: 4 }),
  ];
  expect(toMarkdown(documentOf(blocks, 5)).split('\n\n')).toEqual([
    '<!-- page 1 -->',
    'runs onward <!-- page 2 --> here',
    '<!-- page 1 -->',
    'A note.',
    '<!-- page 3 -->',
    '<!-- page 4 -->',
    'Last',
    '<!-- page 5 -->\n',
  ]);
  expect(toText(documentOf(blocks, 5)).split('\f')).toEqual([
    'runs on\n\nA note.\n',
    'ward here\n',
    '\n',
    'Last\n',
    '\n',
  ]);
});

test('a table marks the row that starts a page, and is HTML where cells span', () => {
  const overPages = table(
    [
      ['Item', 'Fee'],
      ['Van', '4'],
      ['Crate', ''],
    ],
    { pageOf: (row) => (row < 2 ? 1 : 2) },
  );
  expect(toMarkdown(documentOf([overPages], 2))).toContain(
    '| Item | Fee |\n| --- | --- |\n| Van | 4 |\n| <!-- page 2 --> Crate |  |\n',
  );
  expect(html([table([[{ text: 'A <i>', columnSpan: 2 }], ['1', '2']])])).toBe(
    '<table><tr><th colspan="2">A &lt;i&gt;</th></tr><tr><td>1</td><td>2</td></tr></table>',
  );
});

test('emphasis and redline marks appear only when asked for', () => {
  const flags = { Pay: 'Bold', forty: 'Inserted' };
  const blocks = [
    block('paragraph', 'Pay within forty days', { flags, deletions: [11] }),
    block('struck', 'ninety'),
    block('struck', 'No refund.'),
  ];
  expect(html(blocks)).toBe('<p>Pay within forty days</p>');
  expect(html(blocks, { redline: true, emphasis: true })).toBe(
    '<p><strong>Pay</strong> within <del>ninety</del> <ins>forty</ins> days</p><p><del>No refund.</del></p>',
  );
  expect(toText(documentOf(blocks), { redline: true })).toBe(
    'Pay within [-ninety-] {+forty+} days\n\n[-No refund.-]\n',
  );
});

test('one language can be asked for', () => {
  const blocks = [block('paragraph', 'The price'), block('paragraph', 'Le prix', { language: 'fr' })];
  expect(html(blocks, { language: 'fr' })).toBe('<p>Le prix</p>');
});

test('a language that the document lacks is refused', () => {
  expect(() => html([block('paragraph', 'The price')], { language: 'fr' })).toThrow('no text in fr, only in en');
});
