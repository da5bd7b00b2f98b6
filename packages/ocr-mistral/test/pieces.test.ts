import { expect, test } from 'vitest';
import { piecesOf } from '../src/pieces.ts';

test.each([
  ['R&amp;D is **not** _due_ &lt; 5', 'R&D is not due < 5'],
  ['7. Term\n9. Fees', '7. Term\n9. Fees'],
  ['* one\n* two', '• one\n• two'],
  ['    (a) indented', '(a) indented'],
  ['[1]: Reserved', '[1]: Reserved'],
  ['<Name of Supplier> agrees', '<Name of Supplier> agrees'],
  ['See ![img-0.jpeg](img-0.jpeg)[the site](https://example.com)', 'See the site'],
  ['$5 \\%$ on the $1^{\\text {st }}$, $\\$ 1,000$, $\\mathrm{n}^{\\circ} 4$', '5% on the 1st, $1,000, n° 4'],
  ['Clause 10$^{2}$', 'Clause 10²'],
  ['Clause 10<sup>2</sup>', 'Clause 10²'],
  ['US$5 or US$10, $3-$4, 5$/6$', 'US$5 or US$10, $3-$4, 5$/6$'],
  ['$\\frac{a_1}{b_2}$', '$\\frac{a_1}{b_2}$'],
])('reads %j as it was printed', (markdown, text) => {
  expect(piecesOf(markdown)).toEqual([{ role: 'P', text }]);
});

test('reads headings and pipe tables', () => {
  const pieces = piecesOf('## Fees\n\n| Item | Price |\n|---|---|\n| A\\|B | 5<br>net |');
  expect(pieces.map(({ role, text }) => `${role} ${text}`)).toEqual([
    'H2 Fees',
    'TH Item',
    'TH Price',
    'TD A|B',
    'TD 5\nnet',
  ]);
});

test.each([
  '<table><tr><td><p>10</p><p>20</p></td></tr></table>',
  '<table><tr><td>10<div>20</div></td></tr></table>',
  '<table><tr><td><ul><li>10</li> <li><b>2</b>0</li></ul></td></tr></table>',
  '<table><tr><td><table><tr><td>10</td></tr><tr><td>20</td></tr></table></td></tr></table>',
  '| <p>10</p><p>20</p> |\n|---|',
])('keeps the lines of a cell apart in %s', (markdown) => {
  expect(piecesOf(markdown).map(({ text }) => text)).toEqual(['10\n20']);
});

test('places cells past those that span', () => {
  const html = '<table><tr><td rowspan="9">a</td><td colspan="2">b</td></tr><tr><td>c</td><td>d</td></tr></table>';
  expect(piecesOf(html).map(({ cell }) => Object.values(cell))).toEqual([
    [0, 0, 2, 1],
    [0, 1, 1, 2],
    [1, 1, 1, 1],
    [1, 2, 1, 1],
  ]);
});
