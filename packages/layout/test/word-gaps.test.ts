import { expect, test } from 'vitest';
import { buildLines } from '../src/lines/build.ts';
import { lineText } from '../src/text/write.ts';
import { span } from './read.ts';

/** "_" is a typed space, "|" a gap of `gap` points, and "~" a typed space that takes no room. */
function textOf(pieces, gap) {
  let x = 0;
  const spans = [...pieces.matchAll(/([^_|~]+)(.?)/g)].map(([, text, after], order) => {
    const piece = span(text, x, 100, { order, spaceAfter: after === '_' || after === '~' });
    x = piece.x1 + { _: 2.5, '|': gap, '~': 0, '': 0 }[after];
    return piece;
  });
  return lineText(buildLines(spans)[0]);
}

test.each([
  ['Quux|zorble|vints|grommel,_then', 'Quux zorble vints grommel, then'],
  ['the|policy,_by_post', 'the policy, by post'],
  ['over|due_rent_is_indem|nified', 'overdue rent is indemnified'],
  ['Eac|h_membe|r_shal|l_repor|t', 'Each member shall report'],
  ['Payment~._The_buyer', 'Payment. The buyer'],
])('%s is %s', (pieces, text) => {
  for (const gap of [1.3, 1.8]) expect(textOf(pieces, gap)).toBe(text);
});
