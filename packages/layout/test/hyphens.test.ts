import { expect, test } from 'vitest';
import { bodyOf, drawLines, read } from './read.ts';

const ENGLISH = ['The buyer agrees that any claim of this kind is', 'and that the seller shall not be bound by it.'];
const FRENCH = ['Le preneur ne doit pas encombrer les abords du', 'et le bailleur peut visiter les lieux loués.'];

test.each([
  ['time-', 'barred', 'time-barred', ENGLISH],
  ['indem-', 'nified', 'indemnified', ENGLISH],
  ['cross-', 'ing', 'crossing', ENGLISH],
  ['over-', 'due', 'overdue', ENGLISH],
  ['usufruc-', 'tuary', 'usufructuary', ENGLISH],
  ['lying-in-', 'state', 'lying-in-state', ENGLISH],
  ['rez-', 'de-chaussée', 'rez-de-chaussée', FRENCH],
  ['rez-de-', 'chaussée', 'rez-de-chaussée', FRENCH],
  ['procès-', 'verbal', 'procès-verbal', FRENCH],
  ['bâti-', 'ment', 'bâtiment', FRENCH],
])('%s and %s give %s', async (first, second, word, [before, after]) => {
  const result = await read((pdf) => drawLines(pdf, [`${before} ${first}`, `${second} ${after}`]));
  expect(bodyOf(result)).toEqual([`${before} ${word} ${after}`]);
});
